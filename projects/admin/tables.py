"""What the admin's tables share: rows are only shown, and change through actions that keep the rules."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import BadRequest, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode

from editor.model.refusals import Refusal
from projects.teams.access_entries import Agent
from projects.teams.models import User

_NAMED = 50


def agent_of(request: HttpRequest) -> Agent:
    assert isinstance(request.user, User)
    return Agent(str(request.user.actor_id), "admin")


class Table(admin.ModelAdmin):  # type: ignore[type-arg]
    show_facets = admin.ShowFacets.NEVER
    change_form_template = "admin/diorama_row.html"
    narrowed_by: tuple[str, ...] = ()
    """The relations by which links from other tables narrow this one."""

    class Media:
        css = {"all": ["diorama.css"]}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Django's deletion would load every event of a project, to list it."""
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django allows any field, by which a hash could be read out a letter at a time."""
        return lookup in self.narrowed_by or lookup.partition("__")[0] in self.list_filter

    def response_action(self, request: HttpRequest, queryset: QuerySet[Any], *more: Any, **options: Any) -> Any:
        try:
            queryset.filter(pk__in=request.POST.getlist("_selected_action"))
        except (ValidationError, ValueError):
            raise BadRequest("one of the chosen ids is not an id") from None
        return super().response_action(request, queryset, *more, **options)

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        """The access log has it. Django's own log would keep the names of erased accounts."""

    log_change = log_addition

    def page(self, request: HttpRequest, title: str, **content: Any) -> HttpResponse:
        context = {**self.admin_site.each_context(request), "title": title, "opts": self.opts, **content}
        return TemplateResponse(request, "admin/diorama_page.html", context)


def action(name: str, label: str, change: Callable[[Any, Agent], object], warning: str | None = None) -> Any:
    """Makes a change to each chosen row, and tells why some were refused. With a `warning`, it asks first."""

    def run(table: Table, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
        if warning is not None and "confirmed" not in request.POST:
            ids = list(rows.values_list("pk", flat=True))
            return table.page(request, label, text=warning, rows=rows[:_NAMED], ids=ids, action=name)
        done = 0
        for row in rows:
            try:
                change(row, agent_of(request))
                done += 1
            except Refusal as refusal:
                table.message_user(request, f"{row}: {refusal.message}", messages.ERROR)
        if done:
            table.message_user(request, f"{label}: done for {done:,}.", messages.SUCCESS)
        return None

    run.__name__ = name
    return admin.action(description=label if warning is None else f"{label}…")(run)


def link_to(table: str, text: str, **narrowing: object) -> str:
    return format_html('<a href="{}?{}">{}</a>', reverse(f"admin:{table}_changelist"), urlencode(narrowing), text)  # type: ignore[arg-type]
