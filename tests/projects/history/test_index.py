"""The index gives the answers that a walk through the log gives."""

import itertools
import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from msgspec import UNSET

from editor.history.edit import alters
from editor.history.state import State
from editor.model.changes import SetValue
from editor.model.tiles import EMPTY
from projects.history import activity, blame, index, timeline
from projects.history.entries import entry_of
from projects.history.models import Indexed, Posting, Summary
from tests.editor.seeded.seeds import seeds
from tests.editor.seeded.test_three_people import PEOPLE, ROOMY, play
from tests.projects.history.conftest import at_minute, store_events

pytestmark = pytest.mark.usefixtures("small_blocks")


@cache
def played(seed):
    return play(seed * 2, ROOMY, 130, history=0.3)[0].events


def stored(project_id, seed=0, minutes=None):
    events = store_events(project_id, played(seed), minutes or itertools.count())
    for seq in (5, 40, len(events)):
        index.catch_up(project_id, seq)
    return events


def everything(project_id, wanted, first, last, folded):
    """Three at a time."""
    runs = []
    while some := timeline.page(project_id, wanted, first, runs[-1].first - 1 if runs else last, 3, folded=folded):
        runs += some
    return runs


@pytest.mark.parametrize("seed", seeds(1))
def test_any_filters_give_the_events_that_match_them_all(project_id, seed):
    rng = random.Random(seed)
    minutes = list(itertools.accumulate(rng.choice([0, 1, 1, 1, 30, 31]) for _ in range(200)))
    events = stored(project_id, seed, minutes)

    def facts(event):
        records = [change.id for change in event.changes if alters(change)]
        return [event.actor_id], event.owners, records, entry_of(event).kinds, [event.type]

    pools = [[value for values in column for value in values] for column in zip(*map(facts, events), strict=True)]
    found = 0
    for _ in range(40):
        wanted = timeline.Filter(*(rng.sample(pool, rng.choice([0, 0, 0, 0, 1, 3])) for pool in pools))
        first, last = rng.choice([1, 20]), rng.choice([len(events), 70])
        matches = [
            event
            for event in events[first - 1 : last]
            if all(not asked or set(asked) & set(has) for asked, has in zip(wanted, facts(event), strict=True))
        ]
        runs = []
        for earlier, event in zip([None, *matches], matches, strict=False):
            paused = earlier and any(minutes[at] - minutes[at - 1] > 30 for at in range(earlier.seq, event.seq))
            if earlier and earlier.actor_id == event.actor_id and not paused:
                runs[-1] = (runs[-1][0], event.seq, runs[-1][2] + 1)
            else:
                runs.append((event.seq, event.seq, 1))

        assert everything(project_id, wanted, first, last, False) == [(one.seq, one.seq, 1) for one in matches[::-1]]
        assert everything(project_id, wanted, first, last, True) == runs[::-1]
        found += len(matches)
    assert found > 200


@pytest.mark.parametrize("seed", seeds(2))
def test_blame_names_the_last_event_that_changed_each_stored_value_and_cell(project_id, seed):
    state, values, cells, checked = State(), {}, {}, 0
    for event in stored(project_id, seed):
        old_records, old_cells = state.document.content()
        old_ids = {record.id for record in old_records}
        state.advance(event)
        document = state.document
        # What comes back is blamed as it was before it went, unless a restore brings it.
        for change in (one for one in event.changes if isinstance(one, SetValue) and alters(one)):
            values[change.id, change.key] = (event.seq, change.id, change.before, change.after)
        for layer in old_cells.keys() & document.cells.keys():
            before, _ = old_cells[layer].differences(document.cells[layer])
            for x, y in zip(before.xs.tolist(), before.ys.tolist(), strict=True):
                cells[layer, x, y] = (event.seq, old_cells[layer][x, y])
        for new in (record for record in document.records.values() if record.id not in old_ids):
            if new.stamp == event.seq:
                values = {slot: write for slot, write in values.items() if slot[0] != new.id}
                values |= {(new.id, key): (event.seq, new.id, UNSET, value) for key, value in new.props.items()}
                cells = {spot: write for spot, write in cells.items() if spot[0] != new.id}
                xs, ys = document.cells[new.id].within()[:2] if new.type == "layer" else ([], [])
                cells |= {(new.id, int(x), int(y)): (event.seq, EMPTY) for x, y in zip(xs, ys, strict=True)}
        if event.seq % 25:
            continue
        for record in document.records.values():
            fields = blame.blame(project_id, blame.subject_of(document, record.id), event.seq).fields
            for key in fields.keys() & record.props.keys():
                assert fields[key] == values[record.id, key]
                checked += 1
        for (layer, x, y), write in list(cells.items())[-40:]:
            if layer in document:
                assert blame.cell_blame(project_id, layer, document.cells[layer], x, y, event.seq) == write
    assert checked > 100
    assert cells


def test_a_time_leads_to_the_last_event_before_it_even_if_a_clock_stepped_back(project_id):
    store_events(project_id, played(0), [0, 10, 5, 20, 20])
    index.catch_up(project_id, 5)

    moments = [timeline.moment_before(project_id, at_minute(minute)) for minute in (0, 1, 7, 11, 20, 21)]

    assert moments == [0, 1, 1, 3, 3, 5]


def test_activity_counts_by_the_calendar_of_a_time_zone(project_id):
    # New York's 10 March 2024 begins at 05:00 UTC, and has 23 hours.
    midnight = (5 * 24 + 20) * 60
    events = store_events(project_id, played(0)[:40], [0] * 36 + [midnight + one for one in (-1, 0, 1379, 1380)])
    index.catch_up(project_id, 40)

    days = activity.activity(project_id, 40, "day", 3, at_minute(midnight + 1380), ZoneInfo("America/New_York"))

    assert [(day.seq, sum(day.counts.values())) for day in days] == [(37, 1), (39, 2), (40, 1)]
    assert (days[1].start, days[2].counts) == (at_minute(midnight), {events[39].actor_id: 1})
    [week] = activity.activity(project_id, 40, "week", 1, at_minute(60), ZoneInfo("UTC"))
    assert (week.start, week.seq) == (at_minute(-9 * 60), 38)
    assert activity.people(project_id, 1, 40).keys() & set(PEOPLE)


@pytest.mark.parametrize("loss", [{"format": 0}, {"hash": b"of another log"}, {"seq": 10**6}, None])
def test_an_index_that_is_of_no_use_is_built_again(project_id, loss):
    last = len(stored(project_id))
    Posting.objects.filter(project_id=project_id, block=1).delete()
    mark = Indexed.objects.filter(project_id=project_id)
    mark.update(**loss) if loss else mark.delete()

    assert index.reached(project_id) == 0
    index.catch_up(project_id, last)
    assert (index.reached(project_id), index.first_wrong(project_id, last)) == (last, None)


def test_several_can_build_it_at_once(project_id):
    last = len(store_events(project_id, played(0), itertools.count()))

    def build(_):
        index.catch_up(project_id, last)
        connection.close()

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(build, range(3)))

    assert (index.reached(project_id), index.first_wrong(project_id, last)) == (last, None)


def test_an_index_that_was_tampered_with_is_found_out(project_id):
    last = len(stored(project_id))
    summaries, filed = Summary.objects.filter(project_id=project_id), Posting.objects.filter(project_id=project_id)

    summaries.filter(seq=70).update(body=summaries.get(seq=69).body)
    assert index.first_wrong(project_id, last) == 70
    filed.filter(block=2).delete()
    assert index.first_wrong(project_id, last) == 32
    filed.filter(block=1).update(seqs=b"no bitmap")
    assert index.first_wrong(project_id, last) == 16
