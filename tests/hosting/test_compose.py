"""The compose file, as far as it can be checked without a Docker engine. The fault tests run its commands."""

import re
import shutil
import subprocess

import pytest
import yaml

from tests.harness.compose import CHECKOUT
from tests.harness.programs import docker_compose
from tests.harness.server import shared_environment

NEEDED = {"DIORAMA_URL": "https://levels.example.com", "DIORAMA_SECRET_KEY": "k" * 50, "POSTGRES_PASSWORD": "p@ss/word"}


def configured(folder, settings):
    shutil.copy(CHECKOUT / "docker-compose.yml", folder)
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    bare = {name: value for name, value in shared_environment().items() if name in ("PATH", "HOME")}
    return subprocess.run([docker_compose(), "config"], cwd=folder, env=bare, capture_output=True, text=True)


def test_it_is_valid_and_scales_by_count(tmp_path):
    done = configured(tmp_path, NEEDED | {"WEB_COUNT": 3, "WORKER_COUNT": 4, "DIORAMA_MAX_DEPTH": 9})

    assert done.returncode == 0, done.stderr
    services = yaml.safe_load(done.stdout)["services"]
    assert [int(services[name]["deploy"]["replicas"]) for name in ("web", "worker")] == [3, 4]
    assert [name for name, service in services.items() if "healthcheck" not in service] == []
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    assert services["worker"]["environment"]["DIORAMA_MAX_DEPTH"] == "9"
    assert services["web"]["environment"]["PGPASSWORD"] == services["postgres"]["environment"]["POSTGRES_PASSWORD"]


@pytest.mark.parametrize("lacking", NEEDED)
def test_no_secret_has_a_default(tmp_path, lacking):
    done = configured(tmp_path, {name: value for name, value in NEEDED.items() if name != lacking})

    assert (done.returncode != 0, "Set it in .env" in done.stderr) == (True, True)


def test_the_dockerfile_copies_only_what_is_there_and_let_through():
    copied = re.findall(r"^COPY (?!--from)(.+) \S+$", (CHECKOUT / "Dockerfile").read_text(), re.MULTILINE)
    paths = " ".join(copied).split()
    let_through = re.findall(r"^!(.+)", (CHECKOUT / ".dockerignore").read_text(), re.MULTILINE)

    assert [path for path in paths if not (CHECKOUT / path).exists()] == []
    assert {path.partition("/")[0] for path in paths} == set(let_through)
