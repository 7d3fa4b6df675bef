"""Throwaway PostgreSQL and Redis on free loopback ports. As a script, it runs a command beside them."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager

import psycopg
import redis

from tests.harness.programs import postgres_folder, redis_server
from tests.harness.waiting import eventually


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def _running(command, ping, stop_signal, **options):
    def answers():
        assert process.poll() is None, f"{command[0]} ended with status {process.returncode}"
        try:
            return ping()
        except (psycopg.OperationalError, redis.ConnectionError):
            return False

    with subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True, **options) as process:
        try:
            eventually(answers)
            yield
        finally:
            process.send_signal(stop_signal)


@contextmanager
def postgres():
    """It keeps fsync on, so that benchmarks beside it measure durable commits."""
    with tempfile.TemporaryDirectory(prefix="diorama-postgres-") as folder:
        options = {"cwd": folder, "env": os.environ | {"LC_ALL": "C"}}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            shutil.chown(folder, nobody.pw_uid)
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        programs, port = postgres_folder(), free_port()
        initdb = [programs / "initdb", "-D", "data", "-U", "diorama", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        url = f"postgresql://diorama@127.0.0.1:{port}/postgres"
        command = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", "", "-N", "200"]
        command += ["-c", "log_min_messages=panic", "-c", "log_min_error_statement=panic"]
        with _running(command, lambda: psycopg.connect(url).close() is None, signal.SIGQUIT, **options):
            yield url


@contextmanager
def redis_service(port=None):
    port = port or free_port()
    url = f"redis://127.0.0.1:{port}/0"
    command = [redis_server(), "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--databases", "256"]
    with _running(command, lambda: redis.Redis.from_url(url).ping(), signal.SIGKILL, cwd=tempfile.gettempdir()):
        yield url


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with postgres() as database_url, redis_service() as redis_url:
        services = {"DATABASE_URL": database_url, "REDIS_URL": redis_url, "DIORAMA_THROWAWAY_SERVICES": "1"}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | services))
