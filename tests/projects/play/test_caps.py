"""The limits on runs, and a lost message. Each test is its own web process."""

import asyncio
import dataclasses
import os
import resource
import signal
import sys
import uuid

import pytest

from editor.model.refusals import Refusal
from projects.live.relay import Relay
from projects.live.room import room_of
from projects.play.frames import StartFrame
from projects.play.intake import Intake
from projects.play.remote import FarRun
from projects.play.run import Person, Run
from projects.play.slots import take_slot
from projects.teams.models import Project
from tests.harness.players import Player, graph, run_processes


@pytest.fixture
def limit(settings, monkeypatch):
    """Sets a limit here, and for the runs that are started from here."""
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "projects.config.settings")
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}

    def set_to(**values):
        settings.LIMITS = dataclasses.replace(settings.LIMITS, **values)
        for name, value in values.items():
            monkeypatch.setenv(f"DIORAMA_MAX_{name.upper()}", str(value))

    return set_to


class Seat:
    def __init__(self):
        self.id, self.person = uuid.uuid4().hex, Person("ada", "", 0)
        self.heard, self.stopped = asyncio.Event(), None

    def put(self, frame):
        self.heard.set()

    def stop(self, stopped):
        self.stopped = stopped


def ending(project, scene, meanwhile=None):
    """Why a run ends by itself. `meanwhile` is called once it has loaded."""
    row, seat = Project.objects.get(id=project.id), Seat()

    async def play():
        run = Run(room_of(row), StartFrame(scene), seat)
        if meanwhile:
            await seat.heard.wait()
            meanwhile(run)
        await run.task

    asyncio.run(play())
    assert run_processes(project) == []
    return seat.stopped.cause, seat.stopped.message


def test_runs_are_counted_by_project_and_across_processes(project, scene, limit):
    limit(play_runs=2, play_runs_per_project=1)
    ours, others = uuid.UUID(project.id), [uuid.uuid4(), uuid.uuid4()]
    with Player(project, scene=scene, paused=True) as player, take_slot(others[0]):
        for refused, whose in [(ours, "project"), (others[0], "project"), (others[1], "server")]:
            with pytest.raises(Refusal, match=f"This {whose} is at its limit"):
                take_slot(refused)

        player.control("stop")
        player.ending()
        take_slot(ours).close()
        take_slot(others[1]).close()


def test_a_run_takes_few_players_and_is_ended_when_it_hangs(project, scene, limit):
    def crowd_and_freeze(run):
        limit(play_players=2, play_stall_seconds=1)
        run.enter(Seat())
        with pytest.raises(Refusal, match="limit of 2 players"):
            run.enter(Seat())
        os.kill(*run_processes(project), signal.SIGSTOP)

    assert ending(project, scene, crowd_and_freeze) == ("limit", "A tick took longer than the limit of 1 seconds")


def test_a_run_is_ended_when_its_time_is_up(project, scene, limit):
    limit(play_seconds=0)

    assert ending(project, scene) == ("limit", "The run has reached the limit of 0 seconds")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to its limit")
def test_a_run_is_ended_when_it_needs_more_memory(project, scene, limit):
    asset = project.create("sprite", "Coin")
    nodes = {"tick": ("on_tick", {}), "many": ("repeat", {"times": 20}), "spawn": ("spawn", {"asset": asset})}
    project.place(scene, graph(project, "Mint", nodes, "tick.next many.in", "many.each spawn.in")[0])
    limit(play_memory_bytes=2**30)

    def leave_no_room(run):
        """Sooner than the game could fill a gigabyte."""
        assert resource.prlimit(*run_processes(project), resource.RLIMIT_DATA, (1, 1)) == (2**30, 2**30)

    assert "memory" in ending(project, scene, leave_no_room)[1]


@pytest.mark.usefixtures("limit")
def test_a_player_whose_message_from_another_process_was_lost_is_told_so():
    project_id, run_id, seat = uuid.uuid4(), str(uuid.uuid4()), Seat()

    async def play():
        def answer(message):
            if message["type"] == "knock":
                host.publish({"type": "open"}, f"seat.{seat.id}")
            elif message["type"] == "enter":
                host.publish({"type": "frame", "number": 2, "body": b"the second shot"}, f"seat.{seat.id}")

        host = Relay(f"run.{project_id.hex}.{run_id}", answer)
        chores = asyncio.gather(host.run(), FarRun(project_id, run_id, seat).keep())
        while seat.stopped is None and not seat.heard.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        chores.cancel()
        await asyncio.wait([chores])
        chores.exception()

    asyncio.run(play())

    assert ("was lost" in seat.stopped.message, seat.heard.is_set()) == (True, False)


def test_a_flood_of_input_is_refused(limit):
    limit(play_inputs_per_second=10)
    intake, flood = Intake(), b'{"type": "input", "events": [%s]}' % b",".join([b'{"type": "leave"}'] * 45)
    intake.read(flood)

    with pytest.raises(Refusal, match="limit of 10 frames and input events a second"):
        intake.read(flood)
