"""The queue in front of a project's log. While one batch commits, the next gathers."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import chain, repeat
from uuid import UUID

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection

from editor.model.refusals import Refusal
from projects.monitoring.metrics import COMMANDS, COMMIT_SECONDS
from projects.store.answers import Answer, failure
from projects.store.commit import Submission, commit
from projects.store.damage import DamagedLog
from projects.store.log import Logged
from projects.store.threads import in_database, with_care

logger = logging.getLogger(__name__)

_LARGEST_BATCH = 256
_A_CROWD = 6
_GATHER_SECONDS = 0.003
_RETRY_SECONDS = (0.1, 0.2, 0.5, 1)
_SECONDS_ON_A_THREAD = 0.05
"""Then other projects get their turn."""
_BYTES_AROUND_A_COMMAND = 1000
_ACCEPTED, _REFUSED = COMMANDS.labels("accepted"), COMMANDS.labels("refused")

Reply = Callable[[Answer], None]
_Batch = list[tuple[Submission, Reply]]


class Sequencer:
    """One per open project in each web process. Commands are answered in the order of their arrival."""

    def __init__(self, project_id: UUID, announce: Callable[[list[Logged]], None]) -> None:
        """`announce` gets the events of each commit, on a database thread, before their commands are answered."""
        self.stalled = False
        """The database is not taking the waiting commands."""
        self._project_id = project_id
        self._announce = announce
        self._waiting: deque[tuple[Submission, Reply]] = deque()
        self._waiting_bytes = 0
        self._task: asyncio.Task[None] | None = None
        self._awaited = 0
        self._gathered = threading.Event()

    @property
    def busy(self) -> bool:
        return self._task is not None

    def submit(self, submission: Submission, reply: Reply, size: int = 0) -> None:
        """Raises `Refusal` if too much is waiting, as when people keep sending a stalled project the same again."""
        size, most = size + _BYTES_AROUND_A_COMMAND, settings.LIMITS.queue_bytes
        if self._waiting_bytes and self._waiting_bytes + size > most:
            message = f"This project's waiting commands are at the limit of {most:,} bytes; send it again shortly"
            raise Refusal("rate_limited", message)
        self._waiting_bytes += size
        self._waiting.append((submission, partial(self._answered, size, reply)))
        if len(self._waiting) == self._awaited:
            self._gathered.set()
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    def _answered(self, size: int, reply: Reply, answer: Answer) -> None:
        self._waiting_bytes -= size
        reply(answer)

    async def _drain(self) -> None:
        try:
            while self._waiting:
                if batch := await in_database(self._commit_in_a_row, asyncio.get_running_loop()):
                    _reply(batch, await self._settle([submission for submission, _ in batch]))
        finally:
            self._task = None

    def _commit_in_a_row(self, loop: asyncio.AbstractEventLoop) -> _Batch:
        """The next batch starts while the loop sends the last. Gives one that has failed, to be tried with care."""
        end = time.monotonic() + _SECONDS_ON_A_THREAD
        while self._waiting and time.monotonic() < end:
            batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), _LARGEST_BATCH))]
            try:
                answers = self._commit([submission for submission, _ in batch])
            except Exception:
                connection.close()
                return batch
            loop.call_soon_threadsafe(_reply, batch, answers)
            self._gather(len(batch) + len(self._waiting))
        return []

    def _gather(self, writers: int) -> None:
        """Wait a moment for those just answered. Else busy writers split into two groups, and each pays for a batch."""
        if _A_CROWD <= writers <= _LARGEST_BATCH:
            self._gathered.clear()
            self._awaited = writers
            if len(self._waiting) < writers:
                self._gathered.wait(_GATHER_SECONDS)

    async def _settle(self, submissions: list[Submission]) -> list[Answer]:
        try:
            return await self._commit_until_known(submissions)
        except Exception:
            logger.exception("A batch of project %s failed; trying its commands one by one", self._project_id)
        answers: list[Answer] = []
        for submission in submissions:
            try:
                answers += await self._commit_until_known([submission])
            except Exception:
                logger.exception("Command %s of project %s failed", submission.command_id, self._project_id)
                answers.append(failure())
        return answers

    async def _commit_until_known(self, submissions: list[Submission]) -> list[Answer]:
        """A lost connection may have committed or not, so it is neither acknowledged nor refused."""
        pauses = chain(_RETRY_SECONDS, repeat(_RETRY_SECONDS[-1]))
        try:
            while True:
                try:
                    return await with_care(self._commit, submissions)
                except DamagedLog as damage:
                    return [damage] * len(submissions)
                except (OperationalError, InterfaceError) as error:
                    if not self.stalled:
                        logger.warning("Edits of project %s are waiting for the database: %s", self._project_id, error)
                    self.stalled = True
                    await asyncio.sleep(next(pauses))
        finally:
            self.stalled = False

    def _commit(self, submissions: list[Submission]) -> list[Answer]:
        start = time.monotonic()
        answers, events = commit(self._project_id, submissions)
        COMMIT_SECONDS.observe(time.monotonic() - start)
        try:
            if events:
                self._announce(events)
        except Exception:
            # They are stored, and that is the answer. Listeners find them in the log at the next heartbeat.
            logger.exception("Events of project %s could not be announced", self._project_id)
            connection.close()
        return answers


def _reply(batch: _Batch, answers: list[Answer]) -> None:
    refused = sum(isinstance(answer, Refusal) for answer in answers)
    _ACCEPTED.inc(len(answers) - refused)
    _REFUSED.inc(refused)
    for (_, reply), answer in zip(batch, answers, strict=True):
        reply(answer)
