"""The admin's tables of projects, and of who can open them."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat
from django.utils.html import format_html

from editor.model.properties import clean_name
from editor.model.refusals import Refusal
from projects.admin.tables import Table, action, agent_of, link_to
from projects.store.quota import own_quota, set_quota, usage
from projects.teams import binning
from projects.teams.invitations import revoke_invitation
from projects.teams.members import change_role, rename_project
from projects.teams.models import Member, Project, Role
from projects.teams.share_links import revoke_link

_MB = 2**20


class _ProjectForm(forms.ModelForm):  # type: ignore[type-arg]
    name = forms.CharField(widget=forms.TextInput({"class": "vTextField"}))
    quota = forms.IntegerField(
        min_value=1,
        max_value=2**40,
        required=False,
        label="Quota in MB",
        help_text="For its images and its log together. Leave it empty for the server's quota.",
    )

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if own := own_quota(self.instance.id):
            self.initial["quota"] = own // _MB

    def clean_name(self) -> str:
        try:
            return clean_name(self.cleaned_data["name"], settings.LIMITS)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


class _InBin(admin.SimpleListFilter):
    title, parameter_name = "place", "bin"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("no", "In use"), ("yes", "In the bin")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset if self.value() is None else queryset.filter(deleted_at__isnull=self.value() != "yes")


class Projects(Table):
    form = _ProjectForm
    list_display = ("name", "seq", "edited_at", "deleted_at", "see")
    readonly_fields = ("storage", "id", "created_at", "edited_at", "deleted_at", "seq", "head", "see")
    fields = ("name", "quota", *readonly_fields)
    list_filter = (_InBin,)
    narrowed_by = (_InBin.parameter_name,)
    search_fields = ("name",)
    ordering = ("-edited_at",)
    actions = (
        action("bin", "Move to the bin", lambda project, by: binning.move_to_bin(project.id, by)),
        action("bring_back", "Bring back from the bin", lambda project, by: binning.bring_back(project.id, by)),
        action(
            "purge",
            "Delete from the bin for good",
            lambda project, by: binning.expire(project.id),
            "Their scenes, images, history and comments are removed from the server. Nobody can bring them back.",
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Project]:
        return super().get_queryset(request).exclude(id__in=binning.expired())

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def save_model(self, request: HttpRequest, obj: Project, form: Any, change: bool) -> None:
        """Saving the whole row would put back the head of the log as it was when the form was read."""
        rename_project(obj, obj.name, agent_of(request))
        set_quota(obj.id, form.cleaned_data["quota"] and form.cleaned_data["quota"] * _MB)

    def storage(self, project: Project) -> str:
        return "{} of images and {} of log, out of {}".format(*map(filesizeformat, usage(project.id)))

    @admin.display(description="Head hash")
    def head(self, project: Project) -> str:
        return bytes(project.head_hash).hex()

    def see(self, project: Project) -> str:
        tables = {"teams_member": "Members", "store_eventrow": "Events", "teams_accessrow": "Access log"}
        return format_html("{} · {} · {}", *(link_to(*table, project=project.id) for table in tables.items()))


def _giving(role: Role | None) -> Any:
    label = "Remove from the project" if role is None else f"Make {role}"
    return action(role or "remove", label, lambda member, by: change_role(member.project, member.user, role, by))


class Members(Table):
    list_display = ("user", "project", "role")
    fields = list_display
    autocomplete_fields = ("user", "project")
    list_filter = ("role",)
    narrowed_by = ("user", "project")
    search_fields = ("user__username", "project__name")
    actions = (*map(_giving, Role), _giving(None))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return True

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        change_role(obj.project, obj.user, Role(obj.role), agent_of(request))
        obj.pk = obj.project.members.get(user=obj.user).pk


class Invitations(Table):
    list_display = ("__str__", "role", "invited_by", "expires_at")
    list_select_related = ("project", "invited_by")
    fields = ("id", "project", "role", "invited_by", "expires_at")
    search_fields = ("project__name",)
    ordering = ("-expires_at",)
    actions = (action("revoke", "Revoke", revoke_invitation),)


class ShareLinks(Table):
    list_display = ("name", "project", "created_at")
    fields = ("id", *list_display)
    search_fields = ("name", "project__name")
    ordering = ("-created_at",)
    actions = (action("revoke", "Revoke", revoke_link),)
