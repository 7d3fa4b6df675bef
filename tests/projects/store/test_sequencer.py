"""The queue in front of the log."""

import asyncio
from dataclasses import replace

import pytest
from django.db import DataError, OperationalError

from editor.commands import CreateAsset
from editor.model.refusals import Refusal
from projects.store import sequencer as sequencer_module
from projects.store.sequencer import Sequencer


def settle(store, names):
    """Submit a new scene for each name. Gives the answers, and the `seq`s of each announcement."""
    announced = []

    async def run():
        sequencer = Sequencer(store.id, lambda events: announced.append([logged.event.seq for logged in events]))
        answers = [asyncio.get_running_loop().create_future() for _ in names]
        for name, answer in zip(names, answers, strict=True):
            sequencer.submit(store.submission(CreateAsset("scene", name)), answer.set_result)
        return await asyncio.gather(*answers)

    return asyncio.run(run()), announced


def test_a_queue_that_is_full_takes_no_more_until_it_has_been_answered(store, settings):
    settings.LIMITS = replace(settings.LIMITS, queue_bytes=50_000)

    async def run():
        sequencer, answers = Sequencer(store.id, lambda events: None), asyncio.Queue()

        def submit(size):
            sequencer.submit(store.submission(CreateAsset("scene", "Yard")), answers.put_nowait, size)

        submit(20_000)
        submit(20_000)
        with pytest.raises(Refusal, match="limit of 50,000 bytes") as refused:
            submit(20_000)
        seqs = [(await answers.get()).seq for _ in range(2)]
        submit(60_000)  # Alone, any command fits.
        return refused.value.code, [*seqs, (await answers.get()).seq]

    assert asyncio.run(run()) == ("rate_limited", [1, 2, 3])


def test_commands_that_wait_together_are_committed_together(store):
    answers, announced = settle(store, "abc")

    assert [answer.seq for answer in answers] == [1, 2, 3]
    assert announced == [[1, 2, 3]]


def test_a_commit_whose_outcome_is_unknown_is_stored_exactly_once(store, monkeypatch):
    commit = sequencer_module.commit
    outcomes = iter(["lost before", "lost after", "lost before", "fine"])

    def unreliable(*arguments):
        outcome = next(outcomes)
        committed = None if outcome == "lost before" else commit(*arguments)
        if outcome != "fine":
            raise OperationalError(outcome)
        return committed

    monkeypatch.setattr(sequencer_module, "commit", unreliable)
    answers, _ = settle(store, "ab")

    assert [(answer.seq, answer.repeat) for answer in answers] == [(1, True), (2, True)]
    assert store.seq == 2


def test_a_command_that_the_database_will_never_take_does_not_block_the_project(store, monkeypatch):
    commit = sequencer_module.commit

    def picky(project_id, submissions):
        if any(submission.request.command.name == "b" for submission in submissions):
            raise DataError("not this one")
        return commit(project_id, submissions)

    monkeypatch.setattr(sequencer_module, "commit", picky)
    (first, poisoned, last), _ = settle(store, "abc")

    assert (first.seq, poisoned.code, last.seq) == (1, "server_error", 2)
