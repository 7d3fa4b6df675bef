"""Schemathesis makes up requests from the OpenAPI document. None may make the server fail.

`DIORAMA_TEST_SEEDS=50` makes up fifty times as many, and `DIORAMA_FAULT_SEED` others.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import pytest

from tests.browser.person import join
from tests.harness.clients import ProjectClient
from tests.harness.server import Server, shared_environment

EXAMPLES = 5 * int(os.environ.get("DIORAMA_TEST_SEEDS", "1"))
PHASES = "coverage,fuzzing" if EXAMPLES > 5 else "fuzzing"
"""The first tries every boundary of every schema, which takes minutes."""

_SPOILING = {
    "DELETE /api/v1/session": "it would sign the rest out",
    "DELETE /api/v1/projects/{project}": "it would leave the rest no project",
}
_MORE_COMMANDS = f"""[[operations]]
include-name = "POST /api/v1/projects/{{project}}/commands"
generation.max-examples = {20 * EXAMPLES}
"""


def real_values(ada, folder):
    """So that most requests get past "not found"."""
    project = ProjectClient(ada, ada.json("POST", "/sample-projects")["id"])
    records = ada.json("GET", f"{project.path}/document")["records"]
    ids = defaultdict(list)
    for record in records:
        ids[record["kind"] if record["type"] == "asset" else record["type"]].append(record["id"])
    ids["asset"] = [record["id"] for record in records if record["type"] == "asset"]
    (folder / "ids.json").write_text(json.dumps(ids))
    scene = ids["scene"][0]
    thread = ada.json("POST", f"{project.path}/threads", {"scene": scene, "x": 0, "y": 0, "text": "Look"})
    return {
        "project": project.id,
        "scene": scene,
        "layer": ids["layer"][0],
        "seq": "3",
        "file": next(record["props"]["file"] for record in records if record["kind"] == "texture"),
        "thread": thread["id"],
        "comment": thread["comments"][0]["id"],
        "version": ada.json("POST", f"{project.path}/versions", {"name": "Playtest"})["id"],
        "job": project.export(scene, "json")["id"],
        "username": "ben",
    }


@pytest.mark.timeout(120 * EXAMPLES)
def test_no_request_that_the_schema_allows_or_forbids_makes_the_server_fail(with_ada, tmp_path):
    environment = with_ada(DIORAMA_MAX_BENCHMARK_SECONDS="1", DIORAMA_MAX_RECORDING_SECONDS="1")
    with Server(environment) as server, closing(join(server, server.first_account_link, "cy")) as owner:
        server.token("ben")
        values = "".join(f'"path.{name}" = "{value}"\n' for name, value in real_values(owner, tmp_path).items())
        left_out = "".join(f'[[operations]]\ninclude-name = "{name}"\nenabled = false\n' for name in _SPOILING)
        (tmp_path / "schemathesis.toml").write_text(
            f"generation.max-examples = {EXAMPLES}\n[parameters]\n{values}{left_out}{_MORE_COMMANDS}"
        )
        cookies = "; ".join(f"{name}={value}" for name, value in owner.cookies.items())
        run = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/v1/openapi.json"]
        run += ["--checks", "not_a_server_error", "--phases", PHASES, "--mode", "all", "--no-color"]
        run += ["--seed", os.environ.get("DIORAMA_FAULT_SEED", "1")]
        run += ["--generation-with-security-parameters", "false", "--suppress-health-check", "all"]
        run += ["-H", f"Cookie: {cookies}", "-H", f"X-CSRFToken: {owner.cookies['diorama_csrf']}"]
        run += ["--request-timeout", "120", "--report", "har", "--report-har-path", "requests.har"]

        hooks = {"SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("schema_hooks.py")), "NO_PROXY": "127.0.0.1"}
        done = subprocess.run(run, cwd=tmp_path, env=shared_environment() | hooks)

        assert (done.returncode, "Traceback" in server.output) == (0, False)
    entries = json.loads((tmp_path / "requests.har").read_text())["log"]["entries"]
    statuses = [entry["response"]["status"] for entry in entries]
    print({status: statuses.count(status) for status in sorted(set(statuses))})
    assert sum(status < 300 for status in statuses) > 50
