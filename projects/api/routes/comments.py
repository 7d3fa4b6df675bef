"""Routes for threads of comments. They are no events, and no undo steps."""

from collections import defaultdict
from datetime import datetime
from uuid import UUID, uuid4

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from msgspec import Struct, field
from ninja import Router

from editor.model.records import Id
from projects.api.announcing import changing
from projects.api.indexing import name_of
from projects.api.shapes import answer, body, route
from projects.api.signing_in import access_of
from projects.notes import comments
from projects.notes.models import Comment, Thread
from projects.notes.pins import Pin, stick
from projects.teams.access import Access, no_such
from projects.teams.models import Project

router = Router(tags=["comments"])

_THREADS = "/projects/{project}/threads"
_THREAD = f"{_THREADS}/{{thread}}"
_COMMENT = f"{_THREAD}/comments/{{comment}}"


class CommentText(Struct, forbid_unknown_fields=True):
    text: str


class NewComment(CommentText):
    id: UUID = field(default_factory=uuid4)
    """Choose one, and the request is safe to send again."""


class NewThread(Pin, kw_only=True):
    text: str
    id: UUID = field(default_factory=uuid4)
    """Of the thread and of its first comment. Choose one, and the request is safe to send again."""


class ThreadChange(Struct, forbid_unknown_fields=True):
    resolved: bool | None = None
    pin: Pin | None = None


class CommentInfo(Struct):
    id: UUID
    actor: str
    actor_id: UUID
    color: int | None
    """As in presence. Null for somebody who is not a member."""
    text: str
    created_at: datetime
    edited_at: datetime | None


class ThreadInfo(Struct):
    id: UUID
    scene: UUID
    object: Id | None
    x: float
    y: float
    """Where in the world it was pinned. It stands there while it has no object, or that is gone."""
    local_x: float
    local_y: float
    """Where it is on its object, in that object's own coordinates."""
    resolved_by: str | None
    resolved_at: datetime | None
    comments: list[CommentInfo]
    """The oldest first. There is at least one."""


class ThreadList(Struct):
    threads: list[ThreadInfo]
    """The oldest first."""


@route(router, "GET", _THREADS, gives=ThreadList)
def list_threads(
    request: HttpRequest, project: str, scene: UUID | None = None, resolved: bool | None = None
) -> HttpResponse:
    row = access_of(request, project).project
    threads = row.threads.all() if scene is None else row.threads.filter(scene=scene)
    if resolved is not None:
        threads = threads.filter(resolved_at__isnull=not resolved)
    return answer(ThreadList(_infos(row, threads)))


@route(router, "POST", _THREADS, takes=NewThread, gives=ThreadInfo, status=201)
def start_thread(request: HttpRequest, project: str) -> HttpResponse:
    access, asked = _commenter(request, project), body(request, NewThread)
    row, text = access.project, comments.clean_text(asked.text)
    # A repeat is answered even if its object has gone since.
    if not comments.is_repeat(access, asked.id, asked.id, text):
        thread = Thread(id=asked.id, project=row)
        stick(thread, row, asked)
        with changing(row, "comments"):
            comments.start(access, thread, text)
    return answer(_info(row, asked.id), 201)


@route(router, "PATCH", _THREAD, takes=ThreadChange, gives=ThreadInfo)
def change_thread(request: HttpRequest, project: str, thread: str) -> HttpResponse:
    """Resolve or reopen it, or move its pin."""
    access, asked = _commenter(request, project), body(request, ThreadChange)
    row, moved = access.project, comments.find_thread(access, thread)
    if asked.pin is not None:
        stick(moved, row, asked.pin)
    with changing(row, "comments"):
        found = comments.find_thread(access, thread)
        if asked.pin is not None:
            comments.move(access, found, moved)
        if asked.resolved is not None:
            comments.set_resolved(access, found, asked.resolved)
    return answer(_info(row, found.id))


@route(router, "DELETE", _THREAD, status=204)
def delete_thread(request: HttpRequest, project: str, thread: str) -> HttpResponse:
    """For an owner, or for whoever wrote all of it."""
    access = _commenter(request, project)
    with changing(access.project, "comments"):
        comments.delete(access, comments.find_thread(access, thread))
    return answer()


@route(router, "POST", f"{_THREAD}/comments", takes=NewComment, gives=ThreadInfo, status=201)
def reply_to_thread(request: HttpRequest, project: str, thread: str) -> HttpResponse:
    """That reopens a resolved thread."""
    access, asked = _commenter(request, project), body(request, NewComment)
    text = comments.clean_text(asked.text)
    with changing(access.project, "comments"):
        found = comments.find_thread(access, thread)
        comments.reply(access, found, asked.id, text)
    return answer(_info(access.project, found.id), 201)


@route(router, "PATCH", _COMMENT, takes=CommentText, gives=ThreadInfo)
def edit_comment(request: HttpRequest, project: str, thread: str, comment: str) -> HttpResponse:
    access, text = _commenter(request, project), comments.clean_text(body(request, CommentText).text)
    with changing(access.project, "comments"):
        found = comments.find_thread(access, thread)
        comments.edit(access, comments.find_comment(found, comment), text)
    return answer(_info(access.project, found.id))


@route(router, "DELETE", _COMMENT, status=204)
def delete_comment(request: HttpRequest, project: str, thread: str, comment: str) -> HttpResponse:
    """For its author or an owner. A thread goes with its last comment."""
    access = _commenter(request, project)
    with changing(access.project, "comments"):
        found = comments.find_thread(access, thread)
        comments.delete(access, found, comments.find_comment(found, comment))
    return answer()


def _commenter(request: HttpRequest, project: str) -> Access:
    access = access_of(request, project)
    access.caller.refuse_read_only()
    return access


def _info(project: Project, thread_id: UUID) -> ThreadInfo:
    found = _infos(project, project.threads.filter(id=thread_id))
    if not found:
        raise no_such("thread")
    return found[0]


def _infos(project: Project, threads: QuerySet[Thread]) -> list[ThreadInfo]:
    members = project.members.order_by("id").values_list("user__actor_id", flat=True)
    colors = {actor_id: color for color, actor_id in enumerate(members)}
    said: dict[UUID, list[CommentInfo]] = defaultdict(list)
    for one in Comment.objects.filter(thread__in=threads).order_by(*comments.IN_ORDER):
        author = (name_of(project, str(one.actor_id)), one.actor_id, colors.get(one.actor_id))
        said[one.thread_id].append(CommentInfo(one.id, *author, one.text, one.created_at, one.edited_at))
    # One that was started between the two queries is left for the fetch that its announcement brings.
    infos = [_thread_info(project, thread, said[thread.id]) for thread in threads if thread.id in said]
    return sorted(infos, key=lambda info: (info.comments[0].created_at, info.id))


def _thread_info(project: Project, thread: Thread, said: list[CommentInfo]) -> ThreadInfo:
    resolver = None if thread.resolved_by is None else name_of(project, str(thread.resolved_by))
    place = (thread.scene, thread.object or None, thread.x, thread.y, thread.local_x, thread.local_y)
    return ThreadInfo(thread.id, *place, resolver, thread.resolved_at, said)
