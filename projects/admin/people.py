"""The admin's tables of accounts and API tokens."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from editor.model.refusals import Refusal
from projects.admin.tables import Table, action, agent_of, link_to
from projects.api.pages import address_of
from projects.teams.access_entries import Agent
from projects.teams.accounts import find_user, new_user
from projects.teams.callers import revoke_token
from projects.teams.closing import erase_account, set_active
from projects.teams.models import User
from projects.teams.passwords import RESET_HOURS, reset_path


def _another(user: User, by: Agent) -> User:
    """So the server is never left without somebody who can open the admin."""
    if str(user.actor_id) == by.actor_id:
        raise Refusal("forbidden", "You cannot do that to your own account here")
    return user


def _set_admin(user: User, is_admin: bool) -> None:
    user.is_staff = user.is_superuser = is_admin
    user.save(update_fields=["is_staff", "is_superuser"])


class _NewUserForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_username(self) -> str:
        try:
            username = new_user(self.cleaned_data["username"], None).username
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None
        if find_user(username):
            raise forms.ValidationError(f"The username {username} is taken")
        return username


class Users(Table):
    form = _NewUserForm
    list_display = ("username", "is_active", "is_superuser", "last_login", "date_joined", "projects", "tokens")
    list_filter = ("is_active", "is_superuser")
    search_fields = ("username",)
    ordering = ("folded_name",)
    actions = (
        "make_reset_link",
        action("disable", "Disable", lambda user, by: set_active(_another(user, by), False, by)),
        action("enable", "Enable", lambda user, by: set_active(user, True, by)),
        action(
            "promote",
            "Make an admin",
            lambda user, by: _set_admin(user, True),
            "An admin can enter every project, and take over every account.",
        ),
        action("demote", "Make an ordinary user", lambda user, by: _set_admin(_another(user, by), False)),
        action(
            "erase",
            "Erase for good",
            lambda user, by: erase_account(_another(user, by), by),
            "Their names, roles and tokens go for good. Their edits and comments stay, as those of former members.",
        ),
    )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return True

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        return ("username",) if obj is None else ("username", "actor_id", *self.list_display[1:])

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.set_unusable_password()
        obj.save()

    def response_add(self, request: HttpRequest, obj: User, post_url_continue: str | None = None) -> HttpResponse:
        return self._reset_page(request, obj)

    @admin.action(description="Make a password reset link")
    def make_reset_link(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse | None:
        try:
            if users.count() != 1:
                raise Refusal("invalid_value", "Choose one account")
            return self._reset_page(request, users.get())
        except Refusal as refusal:
            self.message_user(request, refusal.message, messages.ERROR)
            return None

    def projects(self, user: User) -> str:
        return link_to("teams_member", "Projects", user=user.pk)

    def tokens(self, user: User) -> str:
        return link_to("teams_token", "Tokens", user=user.pk)

    def _reset_page(self, request: HttpRequest, user: User) -> HttpResponse:
        text = f"Give this link to {user.username}. It sets their password once, within {RESET_HOURS} hours."
        return self.page(
            request, "Password link", text=text, link=address_of(request, reset_path(user, agent_of(request)))
        )


class Tokens(Table):
    list_display = ("name", "user", "read_only", "created_at")
    fields = ("id", *list_display)
    list_filter = ("read_only",)
    narrowed_by = ("user",)
    search_fields = ("name", "user__username")
    ordering = ("-created_at",)
    actions = (action("revoke", "Revoke", revoke_token),)
