"""The admin site, under the same sign-in rules and Content-Security-Policy as the rest of the server."""

from collections.abc import Callable
from functools import wraps
from itertools import chain
from typing import Any

from django.contrib.admin import AdminSite
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.messages.middleware import MessageMiddleware
from django.core.exceptions import BadRequest, SuspiciousOperation, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.decorators import decorator_from_middleware, method_decorator

from editor.model.refusals import Refusal
from projects.api.pages import CONTENT_SECURITY_POLICY
from projects.api.signing_in import sender_of
from projects.teams.accounts import check_password

# As a middleware of the whole server, it would cost every API request two more hops between threads.
_with_messages = decorator_from_middleware(MessageMiddleware)


def _as_page(view: Callable[..., HttpResponse]) -> Any:
    @wraps(view)
    def page(request: HttpRequest, *arguments: Any, **options: Any) -> HttpResponse:
        sent = chain([request.path], *(values for _, values in chain(request.GET.lists(), request.POST.lists())))
        if any("\0" in text for text in sent):  # PostgreSQL cannot even compare with one.
            raise BadRequest("it holds a NUL character")
        try:
            response = view(request, *arguments, **options)
        except SuspiciousOperation as error:
            raise BadRequest(str(error)) from None
        response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        return response

    return _with_messages(page)


class _SignInForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        if self.request is not None and not self.errors:
            given = self.cleaned_data
            try:
                self.user_cache = check_password(given["username"], given["password"], sender_of(self.request))
            except Refusal as refusal:
                raise ValidationError(refusal.message) from None
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


class Site(AdminSite):
    site_header = site_title = "Diorama admin"
    index_title = "This server"
    index_template = "admin/diorama_index.html"
    login_form = _SignInForm
    enable_nav_sidebar = False  # The tables need its room.

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active and request.user.is_superuser

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return _as_page(super().admin_view(view, cacheable))

    @method_decorator(_as_page)
    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().login(request, extra_context)

    def password_change(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        """Django's own form would check the old password without throttling."""
        return redirect("/account")
