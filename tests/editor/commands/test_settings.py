"""The project's settings, and those of them that stay outside undo."""

import pytest

from editor.commands import Delete, Rename, Reset, Set, SetSettings, SetViewSettings
from editor.model.kinds import SETTINGS_IDS

SETTINGS, VIEW = SETTINGS_IDS["settings"], SETTINGS_IDS["view_settings"]


def test_the_eye_and_the_game_scale_enter_no_undo_stack_and_leave_redo_alone(project):
    crate = project.place()
    project.set(crate, x=1)
    project.set(crate, x=2)
    project.undo()

    project.run(SetViewSettings({"camera_symbol": False}))
    project.redo()
    assert project.local(crate, "x") == 2

    project.run(SetViewSettings({"game_scale": "3"}))
    project.undo()
    assert project.local(crate, "x") == 1
    assert project.local(VIEW, "camera_symbol", "camera_name", "game_scale") == (False, True, "3")


def test_the_symbol_scale_is_undone_whatever_the_eye_has_done_since(project):
    project.run(SetSettings({"symbol_scale": 2}))
    project.run(SetViewSettings({"sprite_name": True}), "bob")

    assert project.undo().skipped == []
    assert SETTINGS not in project.document
    assert project.local(VIEW, "sprite_name")


def test_a_redo_leaves_the_symbol_scale_that_a_teammate_has_set_since(project):
    project.run(SetSettings({"symbol_scale": 2}))
    project.undo()
    project.run(SetSettings({"symbol_scale": 3}), "bob")

    project.redo()

    assert project.local(SETTINGS, "symbol_scale") == 3


def test_setting_a_default_writes_no_event(project):
    assert project.run(SetViewSettings({"game_scale": "auto", "sprite_name": False})).seq is None


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (SetSettings({"symbol_scale": 0.05}), "invalid_value"),
        (SetSettings({"symbol_scale": 4.5}), "invalid_value"),
        (SetSettings({"game_scale": "fit"}), "unknown_property"),
        (SetViewSettings({"game_scale": "7"}), "invalid_value"),
        (SetViewSettings({"sprite_symbol": True}), "unknown_property"),
        (SetViewSettings({"name": "Mine"}), "unknown_property"),
        (Set([VIEW], {"game_scale": "2"}), "wrong_kind"),
        (Reset([VIEW], ["game_scale"]), "wrong_kind"),
        (Rename([VIEW], "Mine"), "wrong_kind"),
        (Delete([VIEW]), "wrong_kind"),
        ({"type": "batch", "commands": [{"type": "set_view_settings", "props": {}}]}, "malformed"),
    ],
)
def test_settings_take_only_their_own_values_through_their_own_commands(project, command, code):
    project.run(SetViewSettings({"game_scale": "fit"}))

    project.refused(command, code)
