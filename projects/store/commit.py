"""The one write path: a batch of commands becomes events, in one transaction under the project's lock."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import Error, IntegrityError, transaction
from django.utils import timezone

from editor.commands.catalog import Prepared
from editor.commands.decide import Request, decide
from editor.history.edit import Context
from editor.history.past import MemoryPast
from editor.history.state import State
from editor.model.events import chain_hash, encode_event
from editor.model.refusals import Refusal
from projects.store import log
from projects.store.answers import Accepted, Answer, accepted, failure
from projects.store.cache import CachedProject, cached
from projects.store.damage import DamagedLog
from projects.store.files import image_size
from projects.store.quick_append import append_after, can_append_after
from projects.store.quota import Usage, usage
from projects.teams.access import Access, no_such, renewed
from projects.teams.callers import Caller
from projects.teams.models import Role

logger = logging.getLogger(__name__)


class Submission(NamedTuple):
    command_id: UUID
    request: Request
    access: Access


class Committed(NamedTuple):
    answers: list[Answer]
    """One for each submission."""
    events: list[log.Logged]


def commit(project_id: UUID, submissions: Sequence[Submission]) -> Committed:
    """Decide and store commands in order.

    A database error leaves it unknown whether they were stored. Calling again with the same ones is safe, and tells.
    """
    project = cached(project_id)
    with project.lock:
        # Loading a large project takes a while, which nobody should spend waiting for its lock.
        if project.state is None and (head := log.head(project_id)):
            project.caught_up(head.seq)
        elif committed := _on_the_cached_head(project, submissions):
            return committed
    return _under_the_lock(project, submissions)


def _on_the_cached_head(project: CachedProject, submissions: Sequence[Submission]) -> Committed | None:
    """For the usual case, in which nobody else appends and every command is new and makes an event."""
    state, epoch, project.epoch = project.state, project.epoch, None
    if state is None or epoch is None or not can_append_after():
        return None
    if any(isinstance(submission.request.command, Prepared) for submission in submissions):
        return None  # Too heavy to risk deciding twice.
    head = log.Head(state.seq, project.hash, epoch)
    batch = _Batch(project.project_id, state, head, project.base)
    try:
        answers = batch.run_after(head, submissions)
    except Error:
        batch.take_back()
        raise
    except BaseException:
        project.state = None
        raise
    if answers is None:
        batch.take_back()
        return None
    project.hash, project.epoch = batch.hash, epoch
    return Committed(answers, batch.logged)


def _under_the_lock(project: CachedProject, submissions: Sequence[Submission]) -> Committed:
    project_id, batch = project.project_id, None
    with ExitStack() as after_transaction:
        try:
            with transaction.atomic():
                head = log.head(project_id, lock=True)
                if head is None:
                    return Committed([no_such("project")] * len(submissions), [])
                after_transaction.enter_context(project.lock)
                alone = project.hash == head.hash
                batch = _Batch(project_id, project.caught_up(head.seq, head.hash), head, project.base)
                answers = batch.run(submissions)
        except Error as error:
            if batch is not None:
                batch.take_back()
            if isinstance(error, IntegrityError) and (inserted := log.beyond_head(project_id)):
                raise DamagedLog(inserted, "was inserted after the project's last event") from error
            raise
        except BaseException:
            if batch is not None:
                project.state = None
            raise
        project.hash, project.epoch = batch.hash, head.access_epoch if alone else None
    return Committed(answers, batch.logged)


class _Batch:
    def __init__(self, project_id: UUID, state: State, head: log.Head, base: int) -> None:
        self.logged: list[log.Logged] = []
        self.hash = head.hash
        self._project_id = project_id
        self._state = state
        self._stacks = dict(state.stacks)
        self._epoch = head.access_epoch
        self._past = MemoryPast(log.StoredPast(project_id))
        self._context = Context(self._past, partial(image_size, project_id), settings.LIMITS, base=base)
        self._time = timezone.now()
        self._answered: dict[UUID, int | str] = {}
        self._renewed: dict[Caller, Access] = {}
        self._rows: list[tuple[UUID, log.Row]] = []
        self._receipts: list[tuple[UUID, str]] = []
        self._usage: Usage | None = None
        """Without the lock, the statement that appends sees to the quota."""
        self._size = 0

    def run(self, submissions: Sequence[Submission]) -> list[Answer]:
        self._answered = log.answered(self._project_id, [submission.command_id for submission in submissions])
        self._usage = usage(self._project_id)
        answers = [self._answer(submission) for submission in submissions]
        if self._rows:
            log.append(self._project_id, self._rows)
        log.add_removals(self._project_id, self._past.removals.items())
        log.add_receipts(self._project_id, self._receipts)
        return answers

    def run_after(self, head: log.Head, submissions: Sequence[Submission]) -> list[Answer] | None:
        """Without the lock. Only a stored event proves an answer right, so with any other answer it gives None."""
        answers = []
        for submission in submissions:
            answers.append(self._answer(submission))
            if len(self._rows) < len(answers):
                return None
        return answers if append_after(self._project_id, head, self._rows, self._past.removals) else None

    def take_back(self) -> None:
        self._state.rewind([logged.event for logged in self.logged], self._stacks)

    def _answer(self, submission: Submission) -> Answer:
        command_id, request, access = submission
        try:
            self._current(access).require(Role.EDITOR)
            if command_id in self._answered:
                return self._first_answer(submission)
            event = decide(self._state, request, self._context, self._time)
            body = b"" if event is None else encode_event(event)
            if body and self._usage is not None:
                stored = self._usage._replace(log=self._usage.log + self._size)
                stored.refuse_more(len(body), grace=True)
        except Refusal as refusal:
            return refusal
        except Error:
            raise
        except Exception:
            # `decide` has put the document back, so one command's failure need not hold up the others.
            logger.exception("Command %s of project %s failed", command_id, self._project_id)
            return failure()
        if event is None:
            self._answered[command_id] = request.digest
            self._receipts.append((command_id, request.digest))
            return accepted(self._project_id, None)
        self._state.advance(event)
        self._past.add(event)
        self._size += len(body)
        self.hash = chain_hash(self.hash, body)
        self._answered[command_id] = event.seq
        self._rows.append((command_id, log.Row(event.seq, self.hash, body)))
        self.logged.append(log.Logged(event, self.hash, len(body), body))
        return accepted(self._project_id, event)

    def _current(self, access: Access) -> Access:
        if access.project.access_epoch == self._epoch:
            return access
        if access.caller not in self._renewed:
            self._renewed[access.caller] = renewed(access)
        return self._renewed[access.caller]

    def _first_answer(self, submission: Submission) -> Accepted:
        first = self._answered[submission.command_id]
        event = self._past.event(first) if isinstance(first, int) else None
        if submission.request.digest != (first if event is None else event.digest):
            raise Refusal(
                "id_reused", f"The id {submission.command_id} belongs to an earlier command with other content"
            )
        return accepted(self._project_id, event, repeat=True)
