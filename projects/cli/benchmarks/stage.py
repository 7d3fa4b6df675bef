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
    with team(people) as ([project], tokens), server() as (port, _):
        yield Stage(project, f"ws://127.0.0.1:{port}/ws/v1/projects/{project.id}", tokens)


@contextmanager
def team(people: int, projects: int = 1) -> Iterator[tuple[list[Project], list[str]]]:
    """Projects, and a token for each of their members. They are in the configured database, and removed afterwards."""
    migrate()
    users = [save_new(new_user(f"bench-{uuid.uuid4().hex[:12]}", None)) for _ in range(people)]
    made = [create_project(users[0].pk, "Benchmark") for _ in range(projects)]
    try:
        for project in made:
            for user in users[1:]:
                project.members.create(user=user, role=Role.EDITOR)
        yield made, [create_token(user, "Benchmark")[1] for user in users]
    finally:
        for project in made:
            project.delete()
        User.objects.filter(pk__in=[user.pk for user in users]).delete()


@contextmanager
def server(*arguments: str, **settings: str) -> Iterator[tuple[int, int]]:
    """Its port, and the id of its process."""
    environment = os.environ | {"DIORAMA_URL": ""} | settings
    with subprocess.Popen(
        [*DIORAMA, "serve", "--port", "0", *arguments], stdout=subprocess.PIPE, text=True, env=environment
    ) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline() if process.stdout else "")
            if address is None:
                raise WorkNotDone("The server did not start")
            yield int(address[1]), process.pid
        finally:
            process.terminate()
