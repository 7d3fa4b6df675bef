"""What is sent of a game, and to whom."""

import json

import pytest

from editor.model.refusals import Refusal
from editor.project import Project
from editor.runtime import Game
from projects.play.audience import MOST_UNSEEN, Audience, Viewer
from projects.play.shots import NO_SHOT, Shots, difference
from tests.harness.players import Screen, X
from tests.harness.waiting import eventually
from tests.parity.shots import FILMS, film, frame

pytestmark = pytest.mark.storeless


def test_each_shot_laid_over_the_last_gives_its_frame():
    for seed in range(FILMS):
        screen = Screen()
        for shot, shown in film(seed):
            screen.take(shot)
            quads = [[*quad[:16], screen.sources[quad[16]], quad[17]] for quad in screen.quads]
            got = screen.setting | {"tick": screen.tick, "cut": screen.cut, "quads": quads}
            assert {key: got[key] for key in shown} == json.loads(json.dumps(shown))


def test_a_shot_is_as_large_as_what_changed_and_not_as_the_screen():
    def thing(key, x):
        return key, "solid", (8, 0, 0, 8, x, 0), (1, 1, 1, 1)

    tiles, crowd = [thing(0, x) for x in range(1001)], [thing(key, key) for key in range(1, 1001)]
    shots = Shots()
    shots.take(frame(tiles[:-1] + crowd))
    before = shots.latest
    shots.take(frame(tiles[:-1] + crowd, tick=2))
    assert shots.latest is before

    shots.take(frame([*tiles[1:], thing(1000, 0.5), *crowd[:-1]], center=(1, 0)))

    assert len(difference(before, shots.latest, 4)) < 150 < 100_000 < len(difference(NO_SHOT, before, 0))


@pytest.fixture
def yard():
    project = Project()
    scene = project.create({"type": "create_asset", "kind": "scene", "name": "Yard"})
    crate = project.create({"type": "create_asset", "kind": "sprite", "name": "Crate"})
    for _ in range(300):
        project.run({"type": "place", "into": scene, "asset": crate})
    return Game(project.document, scene), crate


def test_a_late_player_is_passed_over_and_then_gets_the_present(yard):
    game, _ = yard
    screens = {"prompt": Screen(), "late": Screen()}
    audience = Audience(game, 1000, lambda shown: screens[shown.seat].take(shown.shot))
    audience.viewers = {seat: Viewer() for seat in screens}
    for _ in range(20):
        game.find("Crate").x += 1
        audience.look(cut=False)
        audience.serve()
        audience.viewers["prompt"].has_seen(screens["prompt"].shots)
    assert [screen.shots for screen in screens.values()] == [20, MOST_UNSEEN]
    assert screens["prompt"].quads[0][X] - screens["late"].quads[0][X] == 20 - MOST_UNSEEN

    audience.viewers["late"].has_seen(MOST_UNSEEN)
    audience.look(cut=False)
    audience.serve()

    assert [screen.shots for screen in screens.values()] == [20, MOST_UNSEEN + 1]
    assert screens["late"].quads == screens["prompt"].quads


def test_a_screen_with_too_much_on_it_is_refused(yard):
    with pytest.raises(Refusal, match=r"shows 300 .* limit of 299"):
        Audience(yard[0], 299, print).look(cut=False)


def test_the_hierarchy_is_sent_as_what_changed(yard):
    (game, crate), said = yard, []
    audience = Audience(game, 1000, said.append)
    audience.viewers = {"watching": Viewer(watches_rows=True), "other": Viewer()}
    audience.serve()
    game.spawn(crate)

    eventually(lambda: audience.serve() or len(said) > 1)

    first, second = (json.loads(one.text)["parts"] for one in said)
    assert ({one.seat for one in said}, len(first), second[0]) == ({"watching"}, 300, [0, 300])
    assert [(row["group"], row["object"]) for row in second[1:]] == [("Crate", None)]
