"""Logs that the library has played, stored as a project's."""

import uuid
from datetime import UTC, datetime, timedelta

import pytest
from django.db import transaction
from msgspec.structs import replace

from editor.model.events import NO_HASH, chain_hash, encode_event
from projects.history import postings
from projects.store import log
from projects.teams.members import create_project

START = datetime(2024, 3, 4, 9, tzinfo=UTC)


def at_minute(minute):
    return START + timedelta(minutes=minute)


def store_events(project_id, events, minutes):
    """Gives them as they were stored: each at its minute after `START`."""
    events = [
        replace(event, time=at_minute(minute).isoformat()) for event, minute in zip(events, minutes, strict=False)
    ]
    previous, rows = NO_HASH, []
    for event in events:
        body = encode_event(event)
        previous = chain_hash(previous, body)
        rows.append((uuid.UUID(event.command_id), log.Row(event.seq, previous, body)))
    with transaction.atomic():
        log.append(project_id, rows)
    return events


@pytest.fixture
def project_id(account):
    return create_project(account("alice").pk, "Castle").id


@pytest.fixture
def small_blocks(monkeypatch):
    """So that a short log crosses many."""
    monkeypatch.setattr(postings, "BLOCK", 16)
