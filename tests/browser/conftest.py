"""A browser, a server with two accounts, and a new project for each test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.person import Person, join, launch
from tests.browser.world import World
from tests.harness.server import Server, fresh_environment

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    with launch(playwright) as launched:
        yield launched


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(fresh_environment(tmp_path_factory.mktemp("data"))) as running:
        yield running


@pytest.fixture(scope="package")
def accounts(server):
    """Clients that are signed in by cookie, by username."""
    ada = join(server, server.first_account_link, "ada")
    invitation = ada.json("POST", f"{ada.new_project('Lobby').path}/invitations", {"role": "editor"})
    with_ben = {"ada": ada, "ben": join(server, invitation["url"], "ben")}
    yield with_ben
    for client in with_ben.values():
        client.close()


@pytest.fixture
def world(accounts):
    return World(accounts["ada"], accounts["ben"])


@pytest.fixture
def visit(browser):
    """Opens a window for somebody. Whatever it logs as an error fails the test, unless the test expects it."""
    people = []

    def open_window(client=None, within=browser, **options):
        people.append(Person(within, client, **options))
        return people[-1]

    yield open_window
    for person in people:
        person.context.close()
    assert [problem for person in people for problem in person.unexpected_problems()] == []


@pytest.fixture
def ada(visit, accounts):
    return visit(accounts["ada"])


@pytest.fixture
def ben(visit, accounts):
    return visit(accounts["ben"])


@pytest.fixture
def backdrop(world, ada):
    """An empty scene opens with the origin in the middle, and edits do not move the view."""
    world.ada.run("set", ids=[world.scene], props={"background": "#204060"})
    ada.open(world.url)
