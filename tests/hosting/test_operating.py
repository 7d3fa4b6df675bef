"""Metrics, logs, readiness, and a shutdown that drains."""

import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.harness.clients import TLS, Client, command
from tests.harness.levels import yard
from tests.harness.processes import descendants, parents
from tests.harness.server import Program, Server, diorama
from tests.harness.waiting import eventually

WATCHED = {"DIORAMA_METRICS_TOKEN": "scraper", "DIORAMA_LOG_FORMAT": "json", "DIORAMA_LOG_LEVEL": "info"}


def test_metrics_add_up_over_the_processes_of_one_server(with_ada):
    environment = with_ada(**WATCHED)
    with Server(environment, "--workers", "2", "--no-jobs") as server, Client(server, environment["TOKEN"]) as ada:
        project = ada.new_project()
        ada.headers["Connection"] = "close"
        while len({json.loads(line).get("process") for line in server.output.splitlines()} - {None}) < 2:
            ada.get("/session")
        for number in range(20):
            project.create("scene", f"Level {number}")
        project.post(command("delete", ids=[project.id]))
        project.client.post(f"{project.path}/verifications")
        ada.request("BREW", "/made/up")
        ada.get("/made/up/too")
        with project.socket():
            seen = server.metrics()
        unsigned = httpx.get(f"{server.url}/metrics", trust_env=False)

    route = 'route="/api/v1/projects/<project>/commands"'
    expected = {
        'diorama_commands_total{answer="accepted"}': 20,
        'diorama_commands_total{answer="refused"}': 1,
        "diorama_commit_seconds_count": 21,
        f'diorama_http_requests_total{{method="POST",{route},status="200"}}': 20,
        f"diorama_http_request_seconds_count{{{route}}}": 21,
        "diorama_sockets": 1,
        "diorama_stalled_projects": 0,
        'diorama_jobs{kind="verification",state="queued"}': 1,
        'diorama_service_up{service="database"}': 1,
        'diorama_service_up{service="redis"}': 1,
    }
    assert {name: seen.get(name) for name in expected} == expected
    assert (seen["diorama_job_wait_seconds"] > 0, unsigned.status_code) == (True, 401)
    assert [name for name in seen if "made" in name or project.id in name] == []


def refuses_connections(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) != 0


def test_a_server_that_is_told_to_stop_answers_all_that_it_has_taken(with_ada):
    environment = with_ada(**WATCHED)
    with (
        Server(environment, "--no-jobs", "--drain-delay", "3") as server,
        Client(server, environment["TOKEN"]) as ada,
        psycopg.connect(environment["DATABASE_URL"]) as holder,
        ThreadPoolExecutor() as pool,
    ):
        project = ada.new_project()
        job = ada.json("POST", f"{project.path}/verifications")
        polling = pool.submit(ada.json, "GET", f"{project.path}/jobs/{job['id']}", wait=60)
        with project.socket() as writer:
            holder.execute("SELECT FROM teams_project FOR NO KEY UPDATE")
            by_http = pool.submit(project.create, "scene", "Cave")
            taken = [writer.submit(command("create_asset", kind="scene", name="Yard")) for _ in range(3)]
            writer.next("heartbeat", lambda frame: frame["stalled"])
            assert server.metrics()["diorama_stalled_projects"] == 1

            server.process.send_signal(signal.SIGTERM)
            eventually(lambda: "shutting down" in httpx.get(f"{server.url}/healthz", trust_env=False, verify=TLS).text)
            assert polling.result()["status"] == "queued"
            eventually(lambda: refuses_connections(server))
            holder.rollback()

            with pytest.raises(ConnectionClosed, match="1012"):
                writer.next("nothing")
        assert [event["command_id"] for event in writer.events if event["command_id"] in taken] == taken
        assert (bool(by_http.result()), server.process.wait(60)) == (True, 0)
        assert [entry for entry in map(json.loads, server.output.splitlines()) if entry.get("level") == "ERROR"] == []


def test_a_worker_that_is_told_to_stop_finishes_its_import(with_ada, tmp_path):
    environment, alive = with_ada(**WATCHED), tmp_path / "alive"
    with (
        Program(environment, "worker", "--alive-file", str(alive)) as worker,
        Server(environment, "--no-jobs") as server,
        Client(server, environment["TOKEN"]) as ada,
        psycopg.connect(environment["DATABASE_URL"]) as holder,
    ):
        project = ada.new_project()
        holder.execute("SELECT FROM teams_project FOR NO KEY UPDATE")
        started = project.send_levels(yard())
        eventually(lambda: descendants(worker.process.pid) and alive.exists(), seconds=90)

        worker.process.send_signal(signal.SIGTERM)
        eventually(lambda: not alive.exists())
        holder.rollback()

        assert (worker.process.wait(90), project.ended(started)["result"]["seq"]) == (0, 1)
        [entry] = [json.loads(line) for line in worker.output.splitlines() if '"kind"' in line]
    assert (entry["kind"], entry["state"], entry["project"], entry["level"]) == ("import", "done", project.id, "INFO")


def test_a_database_that_could_lose_saved_edits_is_named_at_the_start(with_ada):
    environment = with_ada()
    environment["DATABASE_URL"] += "?options=-c%20synchronous_commit%3Doff"
    with Server(environment, "--no-jobs") as server:
        assert "PostgreSQL has synchronous_commit off" in server.output
        assert httpx.get(f"{server.url}/metrics", trust_env=False).status_code == 404


def test_the_web_processes_of_a_server_that_is_killed_end_too(with_ada):
    with Server(with_ada(), "--workers", "2", "--no-jobs") as server:
        family = descendants(server.process.pid)

        server.stop(signal.SIGKILL)

        assert eventually(lambda: not parents().keys() & family, seconds=60)


def test_a_server_stops_although_a_query_never_ends(with_ada):
    environment = with_ada()
    environment["DATABASE_URL"] += "?options=-c%20lock_timeout%3D0"
    with (
        psycopg.connect(environment["DATABASE_URL"]) as holder,
        Server(environment, "--no-jobs") as server,
        Client(server, environment["TOKEN"]) as ada,
        ada.new_project().socket() as writer,
    ):
        holder.execute("SELECT FROM teams_project FOR NO KEY UPDATE")
        writer.submit(command("create_asset", kind="scene", name="Yard"))
        eventually(lambda: holder.execute("SELECT FROM pg_locks WHERE NOT granted").fetchall())

        server.process.send_signal(signal.SIGTERM)

        with pytest.raises(ConnectionClosed, match="1012"):
            writer.next("events")
        assert (server.process.wait(90), "Traceback" in server.output) == (0, False)


def test_a_database_that_cannot_be_used_is_explained(install):
    broken, environment = install("sqlite"), install("postgresql")
    (folder := Path(broken["DIORAMA_DATA_DIR"])).mkdir()
    (folder / "diorama.sqlite3").write_bytes(b"not a database" * 100)
    url = environment["DATABASE_URL"]
    with psycopg.connect(url) as database:
        database.execute("CREATE ROLE tenant LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    cases = {"not a database": broken, "should be the owner": {"DATABASE_URL": url.replace("diorama@", "tenant@")}}

    for cause, settings in cases.items():
        done = diorama(environment | settings, "verify")
        assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (1, True, False), done.stderr


def test_a_database_that_cannot_hold_every_name_is_refused(install):
    environment = install("postgresql")
    with psycopg.connect(environment["DATABASE_URL"], autocommit=True) as database:
        database.execute("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    latin = f"{environment['DATABASE_URL'].rpartition('/')[0]}/latin"

    done = diorama(environment | {"DATABASE_URL": latin}, "verify")

    assert (done.returncode, "has the encoding LATIN1" in done.stderr) == (1, True)


def test_sessions_and_jobs_do_not_follow_defaults_that_were_set_for_others(install):
    environment = install("postgresql") | {"CELERY_BROKER_URL": "memory://"}
    with psycopg.connect(environment["DATABASE_URL"], autocommit=True) as database:
        for setting in ("default_transaction_isolation = 'repeatable read'", "DateStyle = 'SQL, DMY'"):
            database.execute(f"ALTER DATABASE {database.info.dbname} SET {setting}")
    asking = """
from projects.config.celery import app
from django.db import connection
for setting in ("transaction_isolation", "DateStyle"):
    print(connection.cursor().execute(f"SHOW {setting}").fetchone()[0].split(",")[0])
print(app.conf.broker_url)"""

    done = diorama(environment, "shell", "--no-imports", "--command", asking)

    assert done.stdout.splitlines() == ["read committed", "ISO", environment["REDIS_URL"]]
