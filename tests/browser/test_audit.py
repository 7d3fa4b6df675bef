"""Proving that nobody altered the record, and taking a whole project out and in."""

import json
import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.harness.clients import ProjectClient
from tests.harness.images import RED

_TAMPER = """
import sys, django
from importlib import import_module
django.setup()
from django.db import connection
triggers = import_module("projects.store.migrations.0002_append_only")
with connection.schema_editor() as editor, connection.cursor() as cursor:
    triggers.allow_rewrites(None, editor)
    where = f"WHERE project_id = '{sys.argv[1].replace('-', '')}' AND seq = {sys.argv[2]}"
    body = bytes(cursor.execute(f"SELECT body FROM store_event {where}").fetchone()[0])
    cursor.execute(f"UPDATE store_event SET body = %s {where}", [body.replace(b'"label":"', sys.argv[3].encode())])
    triggers.refuse_rewrites(None, editor)
"""


def tamper(server, project, seq, start_of_label='"label":"Never '):
    """As the database's administrator could."""
    environment = server.environment | {"DJANGO_SETTINGS_MODULE": "projects.config.settings"}
    subprocess.run([sys.executable, "-c", _TAMPER, project.id, str(seq), start_of_label], env=environment, check=True)


def test_can_i_prove_that_nobody_altered_the_record(world, ada, server):
    crate = world.place(world.crate)
    moved = world.ben.run("move", ids=[crate], dx=8, dy=0)["seq"]
    head = world.ada.events()[-1]["hash"]
    ada.open(world.url).choose("Project", "Audit…")
    verdict, kept = ada.dialog.get_by_role("status"), ada.dialog.get_by_label("A head hash that you kept")

    expect(ada.dialog.get_by_label("Edits by person").get_by_role("listitem")).to_have_text([f"ada{moved - 1}", "ben1"])
    expect(ada.dialog.get_by_label("Head hash", exact=True)).to_have_value(head)
    with ada.page.expect_download() as download:
        ada.dialog.get_by_role("link", name="Events as JSON Lines").click()
    assert json.loads(download.value.path().read_text().splitlines()[-1])["hash"] == head
    kept.fill(head)
    ada.press("Enter")
    expect(verdict).to_contain_text("The record is intact")
    expect(verdict).to_contain_text(f"Your hash is that of event {moved}")

    tamper(server, world.ada, moved - 1)
    kept.clear()
    ada.button("Verify").click()

    expect(verdict).to_contain_text(f"The record was altered at event {moved - 1}")
    assert ada.serious_violations("[role=dialog]") == []


def test_a_project_that_cannot_be_loaded_says_why_and_is_forked_before_the_damage(world, ada, server):
    world.place(world.crate)
    started = world.ada.client.post(f"{world.ada.path}/forks")
    copy = ProjectClient(world.ada.client, world.ada.ended(started)["result"]["id"])  # It is in nobody's memory.
    last = copy.seq
    tamper(server, copy, last, "no JSON")
    ada.expects("status of 500")

    ada.page.goto(f"{server.url}/projects/{copy.id}")
    expect(ada.page.get_by_role("main")).to_contain_text(f"event {last} cannot be read")
    ada.button("Verify").click()
    expect(ada.page.get_by_role("main")).to_contain_text(f"The record was altered at event {last}")
    assert ada.serious_violations("main") == []
    ada.button(f"Fork from event {last - 1}…").click()
    ada.button("Fork").click()

    expect(ada.page).to_have_title(re.compile(f"at event {last - 1}"))


def test_a_project_is_duplicated_downloaded_and_opened_again(world, ada, server, tmp_path):
    world.ada.client.json("PATCH", world.ada.path, {"name": "Quarry"})
    world.place(world.crate)
    ada.page.goto(server.url)
    ada.button("Menu of Quarry").click()
    ada.choose("Duplicate…")
    ada.give_name("Old mine")
    ada.button("Menu of Old mine").click()
    with ada.page.expect_download() as download:
        ada.choose("Download archive")
    expect(ada.dialog.get_by_label("Head hash")).to_have_value(world.ada.events()[-1]["hash"])
    ada.button("Done").click()
    download.value.save_as(archive := tmp_path / download.value.suggested_filename)

    with ada.page.expect_file_chooser() as chooser:
        ada.button("Open an archive").click()
    chooser.value.set_files({"name": "half.zip", "mimeType": "application/zip", "buffer": archive.read_bytes()[:500]})
    expect(ada.dialog.get_by_role("alert")).to_contain_text("half.zip: it is not a whole zip file")
    ada.press("Escape")
    expect(ada.dialog).to_be_hidden()
    ada.drop(archive, at=(500, 400))

    expect(ada.save_state).to_have_text("Saved")
    ada.sees(RED, at=[(0, 0)])
    ada.choose("Project", "Audit…")
    expect(ada.dialog).to_contain_text(f"Forked from Quarry at event {world.ada.seq}")
    expect(ada.dialog.get_by_label("Edits by person")).to_contain_text("ada (imported)")


def test_the_chart_keeps_peoples_colours_and_a_long_name_can_be_duplicated(world, ada):
    crate = world.place(world.crate)
    for _ in range(8):
        world.ben.run("move", ids=[crate], dx=1, dy=0)
    world.ada.client.json("PATCH", world.ada.path, {"name": "🦆" * 255})
    ada.open(world.url).choose("Project", "Audit…")
    people = ada.dialog.get_by_label("Edits by person").get_by_role("listitem")
    expect(people).to_have_text(["ben8", "ada6"])
    for rank, place_among_members in enumerate((1, 0)):
        color = ada.token_color(f"--person-{place_among_members}")
        expect(people.nth(rank).locator(".dot")).to_have_css("background-color", f"rgb{color[:3]}")

    ada.press("Escape")
    ada.choose("Project", "Duplicate project…")
    ada.button("Duplicate").click()
    expect(ada.page.get_by_role("heading", level=1)).to_have_text(f"{'🦆' * 250} copy")
