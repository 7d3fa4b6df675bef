"""Reading the environment, and what is made up when it says nothing."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import dj_database_url

from editor.formats.limits import FileLimits
from rendering.take_limits import TakeLimits

_REDIS_TLS_OPTIONS = {"ssl_ca_certs", "ssl_cert_reqs", "ssl_certfile", "ssl_keyfile"}

CHECKOUT = Path(__file__).resolve().parents[2]

_TAKES = TakeLimits()


@dataclass(frozen=True, slots=True)
class ServiceLimits(FileLimits):
    """Each is set by `DIORAMA_MAX_` and its name in capitals."""

    command_bytes: int = 16 * 2**20
    commands_per_second: int = 2000
    queue_bytes: int = 64 * 2**20
    """Of one project's commands that wait for their turn in a web process."""
    project_bytes: int = 10 * 2**30
    """The quota of a project that has none of its own."""
    preview_pixels: int = 4096**2
    render_pixels: int = 400_000_000
    """From the command line."""
    thumbnail_objects: int = 100_000
    """A larger scene is passed over, since nobody asks for a thumbnail and one is drawn after every pause."""
    recording_ticks: int = _TAKES.ticks
    recording_inputs: int = _TAKES.inputs
    recording_pixels: int = _TAKES.pixels
    recording_bytes: int = _TAKES.file_bytes
    recording_seconds: int = 600
    """That a worker spends on one."""
    recordings_waiting: int = 8
    """In a project."""
    benchmark_nodes: int = 600_000
    """In all worlds of one, which must fit in its memory."""
    benchmark_seconds: int = 900
    benchmark_memory_bytes: int = 2**31
    benchmarks_waiting: int = 4
    """In a project."""
    benchmarks: int = 200
    """Kept in a project."""
    comment_length: int = 4000
    comments: int = 10_000
    """In a project, replies included."""
    outbox_bytes: int = 4 * 2**20
    """Queued for one socket. A client that falls further behind is dropped, and catches up when it reconnects."""
    unread_seconds: int = 60
    """That a client may leave its socket full."""
    idle_seconds: int = 120
    """That a process keeps a project in memory after its last use."""
    play_runs: int = 8
    """At once, in all web processes together."""
    play_runs_per_project: int = 4
    play_players: int = 8
    play_seconds: int = 3600
    play_stall_seconds: int = 20
    """That a run may be busy with one tick or one edit."""
    play_memory_bytes: int = 2**31
    play_steps: int = 100_000
    play_spawned: int = 10_000
    play_quads: int = 50_000
    play_inputs_per_second: int = 1000

    @property
    def of_takes(self) -> TakeLimits:
        ticks, inputs = self.recording_ticks, self.recording_inputs
        return TakeLimits(ticks, inputs, self.preview_pixels, self.recording_pixels, self.recording_bytes)


def limits() -> ServiceLimits:
    given = {}
    for field in fields(ServiceLimits):
        name = f"DIORAMA_MAX_{field.name.upper()}"
        if text := os.environ.get(name):
            if not text.isdecimal() or not int(text):
                raise SystemExit(f"{name} must be a whole number above 0, not {text!r}")
            given[field.name] = int(text)
    return ServiceLimits(**given)


def switch(name: str) -> bool:
    text = os.environ.get(name, "")
    if text.lower() not in ("", "0", "false", "no", "off", "1", "true", "yes", "on"):
        raise SystemExit(f"{name} must be 1 or 0, not {text!r}")
    return text.lower() in ("1", "true", "yes", "on")


def choice(name: str, *choices: str) -> str:
    """The first is the default."""
    text = os.environ.get(name) or choices[0]
    found = next((one for one in choices if one.lower() == text.lower()), None)
    if found is None:
        raise SystemExit(f"{name} must be one of {', '.join(choices)}, not {text!r}")
    return found


def data_dir() -> Path:
    if chosen := os.environ.get("DIORAMA_DATA_DIR"):
        folder = Path(chosen).expanduser().resolve()
    elif (CHECKOUT / "frontend" / "package.json").exists():
        folder = CHECKOUT / "data"
    else:
        folder = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "diorama"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(f"The data folder {folder} cannot be made: {error.strerror}") from None
    return folder


def secret_key(folder: Path) -> str:
    if chosen := os.environ.get("DIORAMA_SECRET_KEY"):
        return chosen
    path = folder / "secret-key"
    if not path.exists():
        # Linking fails if the file is there, so processes that start together agree on one whole key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


def site_url() -> str | None:
    url = os.environ.get("DIORAMA_URL", "").rstrip("/")
    if url and not _is_address(url, ("http", "https"), ""):
        raise SystemExit(f"DIORAMA_URL must look like https://levels.example.com, not {url!r}")
    return url or None


def redis_url() -> str | None:
    url = os.environ.get("REDIS_URL")
    if not url:
        return None
    if not _is_address(url, ("redis", "rediss"), r"(/\d*)?(\?.*)?"):
        raise SystemExit(
            "REDIS_URL must look like redis://HOST:PORT/NUMBER, or with TLS like rediss://HOST:PORT/NUMBER"
        )
    # Channels and Celery both read it, and agree on no other options.
    address, _, query = url.partition("?")
    options, secure = dict(parse_qsl(query)), url.startswith("rediss")
    for key in options.keys() - (_REDIS_TLS_OPTIONS if secure else set()):
        raise SystemExit(f"REDIS_URL cannot have {key}. With rediss, it takes {', '.join(sorted(_REDIS_TLS_OPTIONS))}")
    if not secure:
        return address
    # Unless it is told to, Celery checks no certificate.
    options["ssl_cert_reqs"] = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    return f"{address}?{urlencode(options, safe='/')}"


def _is_address(url: str, schemes: tuple[str, ...], rest: str) -> bool:
    """`rest` is the pattern of what may follow the host and port."""
    try:
        parts = urlsplit(url)
        whole = parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return whole and bool(re.fullmatch(rest, url.partition(f"//{parts.netloc}")[2]))


def file_storage(folder: Path) -> dict[str, Any]:
    """The key and the region of S3 come from where every client of it looks, such as `AWS_ACCESS_KEY_ID`."""
    if not (url := os.environ.get("DIORAMA_S3_URL")):
        return {"BACKEND": "projects.store.storage.WholeFileStorage", "OPTIONS": {"location": folder}}
    if not (found := re.fullmatch(r"s3://([\w.-]+)(?:/+(.*))?", url)):
        raise SystemExit(f"DIORAMA_S3_URL must look like s3://BUCKET or s3://BUCKET/FOLDER, not {url!r}")
    endpoint = os.environ.get("DIORAMA_S3_ENDPOINT") or None
    if endpoint and not _is_address(endpoint, ("http", "https"), "(/.*)?"):
        raise SystemExit(f"DIORAMA_S3_ENDPOINT must look like https://s3.example.com, not {endpoint!r}")
    options = {"bucket_name": found[1], "location": (found[2] or "").rstrip("/"), "endpoint_url": endpoint}
    return {"BACKEND": "projects.store.bucket.BucketStorage", "OPTIONS": options}


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "diorama.sqlite3",
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    if not url.startswith(("postgres://", "postgresql://")):
        raise SystemExit("DATABASE_URL must start with postgresql://. Leave it unset to use SQLite.")
    try:
        parsed: dict[str, Any] = dict(dj_database_url.parse(url, engine="projects.config.postgresql"))
    except ValueError:
        raise SystemExit(
            "DATABASE_URL cannot be read. Percent-encode characters such as @ / # in its password."
        ) from None
    if not parsed.get("NAME"):
        raise SystemExit("DATABASE_URL must end in the name of a database, as in postgresql://USER:PASSWORD@HOST/NAME")
    # Without these, a query to a machine that has vanished would wait for hours.
    noticing = {"keepalives_idle": 10, "keepalives_interval": 3, "keepalives_count": 3, "tcp_user_timeout": 30_000}
    options = parsed["OPTIONS"] = {"connect_timeout": 5, **noticing, **parsed.get("OPTIONS", {})}
    # The pool doubles its wait between tries until it gives up, and then starts afresh for the next who asks.
    options["pool"] = {"min_size": 1, "max_size": 24, "timeout": 5, "reconnect_timeout": 1}
    # A process that freezes while it holds a project's lock must lose it, and one that waits must free its thread.
    timeouts = "-c idle_in_transaction_session_timeout=120s -c lock_timeout=2s"
    # Whatever the defaults are: a read after a lock must see what was committed, and psycopg reads only ISO dates.
    needed = r"-c default_transaction_isolation=read\ committed -c DateStyle=ISO"
    options["options"] = f"{timeouts} {options.get('options', '')} {needed}"
    return parsed
