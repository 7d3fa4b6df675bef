"""The manual says what the service does."""

import re
import subprocess
import sys
from dataclasses import asdict
from typing import get_args

from editor.model.refusals import Code, Refusal
from projects.config.environment import ServiceLimits
from projects.live.statuses import status_of
from tests.harness.images import RED, pixels, solid_png
from tests.harness.levels import unzipped, written, yard
from tests.harness.manual import examples, page
from tests.harness.server import shared_environment


def test_the_scripts_draw_crates_take_a_level_in_and_out_and_ask_about_the_past(server, person, tmp_path):
    script = "".join(examples("api.md", "python") + examples("history-api.md", "python"))
    written(tmp_path / "levels", yard())
    (tmp_path / "crate.png").write_bytes(solid_png(RED, 10, 10))
    environment = {"DIORAMA_URL": server.url, "DIORAMA_TOKEN": person("alice").token, "NO_PROXY": "127.0.0.1"}

    command = [sys.executable, "-c", script]
    printed = subprocess.check_output(command, cwd=tmp_path, env=shared_environment() | environment, text=True)

    picture = pixels((tmp_path / "yard.png").read_bytes())
    assert (picture.shape, (picture == RED).all(axis=2).sum()) == ((10, 210, 4), 300)
    assert unzipped((tmp_path / "level.zip").read_bytes()).keys() == {"maps/yard.tmj", "art/sheet.png"}
    assert re.fullmatch(r"alice-\w+ \S+ Move Barrel\nchanged Barrel .*'x', 'after': 16.*\n", printed)
    assert pixels((tmp_path / "then.png").read_bytes()).shape == (10, 210, 4)


def test_every_limit_is_listed_with_its_default():
    listed = dict(re.findall(r"\| `DIORAMA_MAX_(\w+)` \| ([\d,]+) \|", page("limits.md")))

    assert listed == {name.upper(): f"{value:,}" for name, value in asdict(ServiceLimits()).items()}


def test_every_error_code_is_listed_under_its_status():
    rows = re.findall(r"^\| (\d{3}) \| ([^:\n]*)", page("api.md"), re.MULTILINE)

    listed = {code: int(status) for status, codes in rows for code in re.findall(r"`(\w+)`", codes)}
    assert listed == {code: status_of(Refusal(code, "")) for code in get_args(Code)}
