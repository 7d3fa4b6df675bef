"""The inputs that a run notes for a recording."""

from dataclasses import replace

import pytest

from editor.runtime import Key
from projects.play.frames import StartFrame
from projects.play.journal import Journal
from rendering.take import TimedKey, TimedSeat

pytestmark = pytest.mark.storeless


def test_each_player_is_told_all_of_it_once_and_where_it_ends(settings):
    settings.LIMITS = replace(settings.LIMITS, recording_inputs=2, recording_ticks=100)
    journal = Journal(StartFrame("yard", seed=7), 12)
    seat, key = TimedSeat(tick=0, controller=1), TimedKey("KeyD", tick=4, controller=1)

    journal.seated(0, 1, taken=True)
    first = journal.news("ada")
    assert (first.seed, first.seq, first.until, first.inputs, journal.news("ada")) == (7, 12, 100, [seat], None)
    journal.fed(4, [Key("KeyD", controller=1)])
    assert (journal.news("ada").inputs, journal.news("ben").inputs) == ([key], [seat, key])
    for tick in (9, 10):
        journal.fed(tick, [Key("KeyA")])
    last = journal.news("ada")
    assert (last.until, last.inputs) == (9, [])
