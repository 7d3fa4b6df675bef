"""The admin's read-only tables of events and of the access log. A page costs the same however long a log is."""

from functools import cached_property, partial
from typing import Any

import msgspec
from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import BinaryField, QuerySet
from django.db.models.functions import Length, Substr
from django.http import HttpRequest

from editor.model.refusals import Refusal
from projects.admin.tables import Table
from projects.teams.access_entries import actor_of, label_of
from projects.teams.access_log import Stored
from projects.teams.actors import actor_name

_REACHABLE = 10_000
_SHOWN_BYTES = 16 * 1024


class _Latest(Paginator):  # type: ignore[type-arg]
    """Counting a long log takes seconds. Older rows are found by their number."""

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:_REACHABLE].count())


class _EventStart(msgspec.Struct):
    actor_id: str
    time: str
    label: str


class _Log(Table):
    list_display = ("seq", "project", "summary")
    fields = ("project", "seq", "summary", "hash_in_hex", "stored_bytes")
    narrowed_by = ("project",)
    search_fields = ("seq",)
    search_help_text = "Open a project's log from its row, then give a number to start there. The latest come first."
    sortable_by = ()
    paginator = _Latest
    show_full_result_count = False
    list_max_show_all = 0
    list_select_related = ()
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        """One event may be many megabytes long, so only its start is read."""
        start = Substr("body", 1, _SHOWN_BYTES, output_field=BinaryField())
        rows = super().get_queryset(request).defer("body").prefetch_related("project")
        return rows.annotate(start=start, size=Length("body"))  # type: ignore[no-any-return]

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        query = request.GET.copy()
        query.pop("o", None)  # Only the orders below have an index.
        request.GET = query  # type: ignore[assignment]
        return super().get_changelist_instance(request)

    def get_ordering(self, request: HttpRequest) -> tuple[str, ...]:
        # Django adds the id to an order that it cannot tell is total, which would sort the whole log.
        return ("project_id", "-seq") if "project" in request.GET else ("-id",)

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Any], search_term: str) -> Any:
        number = search_term.strip()
        if not number:
            return queryset, False
        usable = "project" in request.GET and number.isdecimal() and len(number) < 18
        return queryset.filter(seq__lte=int(number)) if usable else queryset.none(), False

    @admin.display(description="Hash")
    def hash_in_hex(self, row: Any) -> str:
        return bytes(row.hash).hex()

    def stored_bytes(self, row: Any) -> str:
        rest = f"… ({row.size:,} bytes in all)" if row.size > _SHOWN_BYTES else ""
        return bytes(row.start).decode(errors="replace") + rest


class Events(_Log):
    def summary(self, row: Any) -> str:
        # The fields that follow may be cut off.
        try:
            event = msgspec.json.decode(bytes(row.start).partition(b',"step":')[0] + b"}", type=_EventStart)
        except (msgspec.DecodeError, UnicodeError):
            return "It cannot be read; run diorama verify"
        return f"{event.time[:19]} · {actor_name(row.project_id, event.actor_id, row.seq)} · {event.label}"


class AccessEntries(_Log):
    def summary(self, row: Any) -> str:
        try:
            entry = Stored(row.seq, b"", bytes(row.start)).entry
        except Refusal as refusal:
            return refusal.message
        name_of = partial(actor_name, row.project_id)
        return f"{entry.time:%Y-%m-%dT%H:%M:%S} · {actor_of(entry, name_of)} · {label_of(entry, name_of)}"
