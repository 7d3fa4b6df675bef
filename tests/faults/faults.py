"""The faults. Each strikes while the team edits, checks what must hold meanwhile, and mends what it broke."""

import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest
import redis

from tests.harness.clients import Client, ProjectClient, command
from tests.harness.images import RED, pixels, solid_png
from tests.harness.processes import frozen, kill_family, resident_bytes
from tests.harness.server import diorama
from tests.harness.small_disk import filled

FAULTS = {}

_COMMITTED = rb"(COMMIT|UPDATE 1)\x00Z\x00\x00\x00\x05I"
"""PostgreSQL's answer to a commit, by either way of appending."""


def fault(function):
    FAULTS[function.__name__] = function
    return function


@fault
def a_web_process_is_killed(cluster, team, random):
    web = random.choice(cluster.webs)
    web.stop(signal.SIGKILL)
    team.flows()
    web.start()


@fault
def a_web_process_is_told_to_stop(cluster, team, random):
    web = random.choice(cluster.webs)
    assert web.stop(signal.SIGTERM) == 0
    team.flows()
    web.start()


@fault
def the_worker_is_killed_in_mid_render(cluster, team, random):
    project, running = (
        team.client.new_project("Mural"),
        "SELECT FROM jobs_job WHERE state = 'running' AND kind = 'preview'",
    )
    scene, sprite = project.create("scene", "Wall"), project.sprite(solid_png(RED))
    with ThreadPoolExecutor() as pool, ExitStack() as impatient:
        # Should the worker be too quick, it gets more to draw.
        for layers in (8, 32, 128, 512):
            more = {
                "type": "place",
                "into": scene,
                "asset": sprite,
                "props": {"width": 9000, "height": 9000, "rotation": 1},
            }
            project.run("batch", commands=[more] * layers)
            awaited = pool.submit(project.preview, scene, x=0, y=0, width=2500, height=2500)
            impatient.enter_context(_asking(project, f"scenes/{scene}/preview.png?x=1&y=1&width=2500&height=2500"))
            team.until(lambda awaited=awaited: awaited.done() or len(cluster.sql(running)) == 2)
            cluster.worker.process.send_signal(signal.SIGSTOP)
            if len(cluster.sql(running)) == 2:
                break
            cluster.worker.process.send_signal(signal.SIGCONT)
            awaited.result()
        cluster.worker.stop(signal.SIGKILL)
        impatient.close()
        assert len(cluster.sql(running)) == 2
        team.flows()
        cluster.worker.start()
        assert (pixels(awaited.result().content) == RED).all()
    team.until(lambda: not cluster.sql(running))


@contextmanager
def _asking(project, path):
    """A request whose sender leaves before the answer."""
    client = project.client
    with socket.create_connection(("127.0.0.1", client.server.port)) as line:
        head = f"GET /api/v1{project.path}/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {client.token}"
        line.sendall(f"{head}\r\n\r\n".encode())
        yield


@fault
def postgresql_is_killed(cluster, team, random):
    team.until(lambda: all(editor.web is editor.webs[0] for editor in team.sockets()))
    team.flows()
    connections = [editor.connections for editor in team.sockets()]
    cluster.postgres.kill()
    kept = [(editor, editor.move()) for editor in team.editors]

    team.until(lambda: all(editor.stalled for editor in team.sockets()))
    told = team.client.get(team.castle.project.path)
    assert (told.status_code, told.json()["code"]) == (503, "unavailable")
    assert [team.client.get(f"{cluster.webs[0].url}/{probe}").status_code for probe in ("healthz", "livez")] == [
        503,
        200,
    ]
    assert cluster.webs[1].metrics()['diorama_service_up{service="database"}'] == 0
    admin = team.client.get(f"{cluster.webs[0].url}/admin/", headers={"Cookie": f"diorama_session={'a' * 32}"})
    assert admin.status_code == 503
    assert [made for editor, made in kept if made in editor.acknowledged or made in editor.refused] == []

    cluster.postgres.start()
    team.until(lambda: all(made in editor.acknowledged for editor, made in kept))
    team.until(lambda: not any(editor.stalled for editor in team.sockets()))
    assert [editor.connections for editor in team.sockets()] == connections
    _previews_work(cluster, team, random)


@fault
def postgresql_freezes(cluster, team, random):
    team.until(lambda: all(editor.web is editor.webs[0] for editor in team.sockets()))
    with frozen(cluster.postgres.process), ThreadPoolExecutor() as pool:
        kept = [(editor, editor.move()) for editor in team.editors]
        probed = pool.submit(team.client.get, f"{cluster.webs[1].url}/healthz")
        team.until(lambda: all(editor.stalled for editor in team.sockets()))
        seen = cluster.webs[0].metrics()
        assert (seen['diorama_service_up{service="database"}'], seen["diorama_stalled_projects"] >= 2) == (0, True)
        assert probed.result().status_code == 503
    team.until(lambda: all(made in editor.acknowledged for editor, made in kept))


@fault
def everything_is_killed_at_once(cluster, team, random):
    programs = [*cluster.webs, cluster.worker]
    for victim in random.sample([*programs, cluster.postgres, cluster.redis], 5):
        kill_family(victim.process)
    cluster.postgres.start()
    cluster.redis.start()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda program: program.start(), programs))


@fault
def postgresql_drops_every_connection(cluster, team, random):
    with team.at_rest():
        others = "FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid != pg_backend_pid()"
        assert cluster.sql(f"SELECT pg_terminate_backend(pid, 30000) {others}")
        asked = [team.client.get(f"{web.url}/api/v1/projects") for web in cluster.webs for _ in range(3)]
        assert [answer.status_code for answer in asked] == [200] * 6
    team.flows()
    _previews_work(cluster, team, random)


@fault
def redis_is_killed(cluster, team, random):
    cluster.redis.kill()
    team.flows()
    with team.at_rest():
        assert cluster.webs[0].metrics()['diorama_service_up{service="redis"}'] == 0
    team.until(lambda: not cluster.worker_is_healthy())
    cluster.redis.start()
    _previews_work(cluster, team, random)
    _announcements_work(cluster, team)


@fault
def redis_freezes(cluster, team, random):
    with frozen(cluster.redis.process):
        with ThreadPoolExecutor() as pool:
            asked = [
                pool.submit(team.cave.project.client.post, f"{team.cave.project.path}/verifications") for _ in range(2)
            ]
            team.flows()
            assert {answer.result().status_code for answer in asked} == {202}
        with team.at_rest():
            pass
    _previews_work(cluster, team, random)


@fault
def redis_is_flushed_with_a_job_in_it(cluster, team, random):
    project, started = team.castle.project, []
    with frozen(cluster.worker.process):
        with redis.Redis.from_url(cluster.redis.url) as broker:
            # Redis hands the first to the worker that was waiting for one.
            while len(started) < 2 or not broker.llen("diorama"):
                started.append(project.client.post(f"{project.path}/verifications"))
                assert len(started) < 20
            broker.flushall()
        team.flows()
    assert [project.ended(job)["result"]["problems"] for job in started] == [[]] * len(started)


@fault
def a_client_is_cut_off_between_commit_and_acknowledgement(cluster, team, random):
    editor = random.choice(team.sockets(team.castle))
    with _alone(team, editor) as made:
        connections, sprung = editor.connections, editor.wires[editor.web].cut_at(made.encode())
    team.until(sprung.is_set)
    team.until(lambda: made in editor.acknowledged)
    assert editor.connections > connections


@fault
def the_answer_to_a_commit_is_lost(cluster, team, random):
    # Where one process alone appends, it takes the quick way.
    for editor in (*team.sockets(team.cave), random.choice(team.sockets(team.castle))):
        with _alone(team, editor) as made:
            sprung = editor.web.to_postgres.cut_at(_COMMITTED, after=made.replace("-", "").encode())
        team.until(sprung.is_set)
        team.until(lambda editor=editor, made=made: made in editor.acknowledged)


@fault
def the_last_broadcast_is_lost(cluster, team, random):
    _announcements_work(cluster, team)
    with team.at_rest():
        editor = random.choice(team.sockets(team.castle))
        [far] = [web for web in cluster.webs if web is not editor.web]
        with _alone(team, editor) as made:
            sprung = far.to_redis.lose(made.encode())
        team.until(sprung.is_set)
        team.until_converged()


@contextmanager
def _alone(team, editor):
    """Gives the id of a move, which the editor makes when the block ends."""
    team.until(lambda: all(one.web is one.webs[0] for one in team.sockets()))
    team.flows([editor])
    made = editor.next_move()
    yield made["id"]
    editor.move(made)


@fault
def a_client_stops_reading(cluster, team, random):
    web, pushed = random.choice(cluster.webs), 80 * 2**20
    with Client(web, team.client.token) as client:
        project = client.new_project("Library")
        sign = project.create("text", "Sign")
        slow_clients = web.metrics()["diorama_slow_clients_total"]

        def push(size):
            for number in range(size // 120_000):
                reader.submit(command("set", ids=[sign], props={"text": f"{number:06}" * 10_000}))
                reader.next("events")
                reader.frames.clear()
                reader.events.clear()

        with project.socket() as reader, _not_reading(project) as stuck:
            push(pushed // 8)
            before = resident_bytes(web.process.pid)
            push(pushed)
            assert resident_bytes(web.process.pid) - before < pushed / 2
            assert web.metrics()["diorama_slow_clients_total"] == slow_clients + 1
            team.flows()
            team.until(lambda: _is_reset(stuck))
        with project.socket(after=project.seq - 30) as again:
            assert len(again.events_until(project.seq)) == 30
        client.json("DELETE", project.path)


@contextmanager
def _not_reading(project):
    with socket.socket() as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect(("127.0.0.1", project.client.server.port))
        head = [f"GET /ws/v1/projects/{project.id} HTTP/1.1", "Host: 127.0.0.1", "Connection: Upgrade"]
        head += ["Upgrade: websocket", "Sec-WebSocket-Version: 13", f"Sec-WebSocket-Key: {'A' * 22}=="]
        line.sendall("\r\n".join([*head, f"Authorization: Bearer {project.client.token}", "", ""]).encode())
        assert line.recv(12, socket.MSG_WAITALL) == b"HTTP/1.1 101"
        yield line


def _is_reset(line):
    try:
        line.sendall(b"\x8a\x80\0\0\0\0")  # A pong, which an open socket ignores.
    except ConnectionError:
        return True
    return False


@fault
def a_projects_row_is_locked(cluster, team, random):
    editors, way = [one for one in team.editors if one.level is team.castle], random.choice(["UPDATE", "NO KEY UPDATE"])
    with cluster.connect() as holder:
        [(head,)] = holder.execute(f"SELECT seq FROM teams_project WHERE id = %s FOR {way}", [team.castle.project.id])
        kept = [(editor, editor.move()) for editor in editors]
        team.until(lambda: all(editor.stalled for editor in team.sockets(team.castle)))
        team.flows(team.sockets(team.cave))
        assert not any(editor.stalled for editor in team.sockets(team.cave))
        assert team.castle.project.scene(team.castle.scene)["seq"] == head
        assert [made for editor, made in kept if made in editor.acknowledged] == []
    team.until(lambda: all(made in editor.acknowledged for editor, made in kept))


@fault
def a_snapshot_is_damaged(cluster, team, random):
    project = team.castle.project
    latest = "SELECT id, seq, data FROM store_snapshot WHERE project_id = %s ORDER BY seq DESC LIMIT 1"
    with team.at_rest():  # Snapshots are written in a pause.
        [(row, seq, sound)] = team.until(lambda: cluster.sql(latest, project.id))
    expected, at = project.scene(team.castle.scene, at=seq), random.randrange(len(sound))
    damaged = random.choice([sound[:at], sound[:at] + bytes([sound[at] ^ 0xFF]) + sound[at + 1 :]])
    cluster.sql("UPDATE store_snapshot SET data = %s WHERE id = %s RETURNING id", damaged, row)
    team.flows()

    assert project.scene(team.castle.scene, at=seq) == expected
    verified = diorama(cluster.environment, "verify", project.id)
    assert f"the snapshot at event {seq} is damaged" in verified.stdout + verified.stderr
    cluster.sql("DELETE FROM store_snapshot WHERE id = %s RETURNING id", row)


@fault
def the_file_store_is_full(cluster, team, random):
    if cluster.disk is None:
        pytest.skip("needs Linux with user namespaces, for a small file system")
    level, image = team.castle, solid_png((*random.randbytes(3), 255))
    view = {"x": 0, "y": 0, "width": random.randrange(50, 500), "height": random.randrange(50, 500)}
    with filled(cluster.disk):
        answers = [level.project.upload(image), level.project.preview(level.scene, **view)]
        answers.append(level.project.send_levels({"crate.png": image}))
        assert [(answer.status_code, answer.json()["code"]) for answer in answers] == [(507, "storage_full")] * 3
        team.flows()
    assert list(cluster.disk.rglob(".draft-*")) == []
    stored = level.project.upload(image).json()["id"]
    assert team.client.get(f"{level.project.path}/files/{stored}").content == image
    _previews_work(cluster, team, random)


def _previews_work(cluster, team, random):
    """At the first try, through each web process."""
    for web in cluster.webs:
        with Client(web, team.client.token) as client:
            team.until(web.is_ready)
            answer = ProjectClient(client, team.cave.project.id).preview(team.cave.scene, size=random.randrange(9, 99))
            assert answer.status_code == 200, answer.text


def _announcements_work(cluster, team):
    """Presence, unlike events, has no other way from one process to the other."""
    project, (one, other) = team.castle.project, cluster.webs
    for here, there in ((one, other), (other, one)):
        with project.socket(server=here, max_queue=None) as sender, project.socket(server=there) as listener:

            def has_come(frame, sender=sender, listener=listener):
                for end in (sender, listener):
                    end.send({"type": "presence", "pointer": [time.monotonic(), 0]})
                return sender.hello["peer"] in [peer["id"] for peer in frame["peers"]]

            has_come({"peers": []})
            listener.next("peers", has_come)
