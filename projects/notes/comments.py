"""Who may write, change and delete which comments. Whatever changes one runs inside `revising`."""

from dataclasses import replace
from uuid import UUID

from django.conf import settings
from django.db import IntegrityError
from django.utils import timezone

from editor.model.properties import Property, clean
from editor.model.refusals import Refusal
from projects.notes.models import Comment, Thread
from projects.teams.access import Access, no_such, parse_id
from projects.teams.models import Role

IN_ORDER = ("created_at", "id")

_TEXT = Property("A comment", "Comment", "text", "")


def clean_text(text: str) -> str:
    limits = replace(settings.LIMITS, text_length=settings.LIMITS.comment_length)
    cleaned: str = clean(_TEXT, text, limits).strip()
    if not cleaned:
        raise Refusal("invalid_value", "A comment cannot be empty")
    return cleaned


def find_thread(access: Access, thread_id: str) -> Thread:
    thread = access.project.threads.filter(id=parse_id(thread_id, "thread")).first()
    if thread is None:
        raise no_such("thread")
    return thread


def find_comment(thread: Thread, comment_id: str) -> Comment:
    comment = thread.comments.filter(id=parse_id(comment_id, "comment")).first()
    if comment is None:
        raise no_such("comment")
    return comment


def is_repeat(access: Access, thread_id: UUID, comment_id: UUID, text: str) -> bool:
    """Whether this very comment has been stored already."""
    earlier = Comment.objects.select_related("thread").filter(id=comment_id).first()
    if earlier is None:
        return False
    place = (earlier.thread.project_id, earlier.thread_id, earlier.actor_id)
    if place != (access.project.id, thread_id, _actor(access)) or (earlier.text != text and not earlier.edited_at):
        raise _id_reused()
    return True


def start(access: Access, thread: Thread, text: str) -> None:
    """The first comment has the id of its thread."""
    if not is_repeat(access, thread.id, thread.id, text):
        _insert(thread)
        _add(access, thread, thread.id, text)


def reply(access: Access, thread: Thread, comment_id: UUID, text: str) -> None:
    """A reply reopens its thread, or nobody would see it."""
    if not is_repeat(access, thread.id, comment_id, text):
        _add(access, thread, comment_id, text)
        set_resolved(access, thread, False)


def set_resolved(access: Access, thread: Thread, resolved: bool) -> None:
    if resolved != (thread.resolved_at is not None):
        thread.resolved_by, thread.resolved_at = (_actor(access), timezone.now()) if resolved else (None, None)
        thread.save(update_fields=["resolved_by", "resolved_at"])


def move(access: Access, thread: Thread, moved: Thread) -> None:
    """`moved` is the same thread, with its pin stuck elsewhere."""
    if access.role == Role.VIEWER and thread.comments.earliest(*IN_ORDER).actor_id != _actor(access):
        raise Refusal("forbidden", "A viewer can move only the pins of their own threads")
    moved.save(update_fields=["scene", "object", "x", "y", "local_x", "local_y"])


def edit(access: Access, comment: Comment, text: str) -> None:
    if comment.actor_id != _actor(access):
        raise Refusal("forbidden", "Only its author can edit a comment")
    if text != comment.text:
        comment.text, comment.edited_at = text, timezone.now()
        comment.save(update_fields=["text", "edited_at"])


def delete(access: Access, thread: Thread, comment: Comment | None = None) -> None:
    """One comment, or all. A thread goes with its last."""
    doomed = thread.comments.all() if comment is None else thread.comments.filter(id=comment.id)
    if access.role != Role.OWNER and doomed.exclude(actor_id=_actor(access)).exists():
        raise Refusal("forbidden", "Only an owner can delete other people's comments")
    doomed.delete()
    if not thread.comments.exists():
        thread.delete()


def _add(access: Access, thread: Thread, comment_id: UUID, text: str) -> None:
    most = settings.LIMITS.comments
    if Comment.objects.filter(thread__project=access.project).count() >= most:
        raise Refusal("too_large", f"This project has reached the limit of {most:,} comments. Delete old threads.")
    _insert(Comment(id=comment_id, thread=thread, actor_id=_actor(access), text=text))


def _insert(row: Thread | Comment) -> None:
    try:
        row.save(force_insert=True)
    except IntegrityError:
        raise _id_reused() from None


def _actor(access: Access) -> UUID:
    return UUID(access.caller.author.actor_id)


def _id_reused() -> Refusal:
    return Refusal("id_reused", "That id was used for another comment. Give each one a new UUID.")
