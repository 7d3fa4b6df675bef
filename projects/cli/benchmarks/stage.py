"""A server process with a project and accounts of its own, for a benchmark to edit."""

import os
import re
import subprocess
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from projects.cli.benchmarks.report import WorkNotDone
from projects.cli.child_worker import DIORAMA
from projects.cli.database import migrate
from projects.teams.accounts import new_user, save_new
from projects.teams.callers import create_token
from projects.teams.members import create_project
from projects.teams.models import Project, Role, User


class Stage(NamedTuple):
    project: Project
    socket_url: str
    tokens: list[str]


@contextmanager
def stage(people: int) -> Iterator[Stage]:
    """It uses the configured database, and removes the project and the accounts afterwards."""
    migrate()
    users = [save_new(new_user(f"bench-{uuid.uuid4().hex[:12]}", None)) for _ in range(people)]
    project = create_project(users[0].pk, "Benchmark")
    try:
        for user in users[1:]:
            project.members.create(user=user, role=Role.EDITOR)
        tokens = [create_token(user, "Benchmark")[1] for user in users]
        with _server() as port:
            yield Stage(project, f"ws://127.0.0.1:{port}/ws/v1/projects/{project.id}", tokens)
    finally:
        project.delete()
        User.objects.filter(pk__in=[user.pk for user in users]).delete()


@contextmanager
def _server() -> Iterator[int]:
    environment = os.environ | {"DIORAMA_URL": ""}
    with subprocess.Popen(
        [*DIORAMA, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True, env=environment
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)", server.stdout.readline() if server.stdout else "")
            if address is None:
                raise WorkNotDone("The server did not start")
            yield int(address[1])
        finally:
            server.terminate()
