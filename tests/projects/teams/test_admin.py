"""The admin keeps the rules that the API keeps."""

import html
import re
import uuid

import pytest
from django.db import connection
from django.test import Client as InProcess
from django.test.utils import CaptureQueriesContext

from projects.admin.catalog import site
from projects.api.pages import CONTENT_SECURITY_POLICY
from projects.teams.models import Member, Project, User
from tests.projects.conftest import PASSWORD

HOSTILE = "=1+1 <img src=x onerror=alert(1)>"


class Admin:
    def __init__(self, client):
        self.client, self.url = client, f"{client.server.url}/admin"

    def get(self, path):
        return self.client.get(self.url + path, follow_redirects=True)

    def post(self, path, **fields):
        self.client.get("/session")
        headers = {"X-CSRFToken": self.client.cookies["diorama_csrf"]}
        return self.client.post(self.url + path, data=fields, headers=headers, follow_redirects=True)

    def act(self, table, action, row, **more):
        return html.unescape(self.post(f"/teams/{table}/", action=action, _selected_action=str(row), **more).text)


@pytest.fixture
def root(account):
    user = account("root")
    User.objects.filter(pk=user.pk).update(is_staff=True, is_superuser=True)
    yield user
    user.delete()


@pytest.fixture
def admin(root, browser):
    return Admin(browser(root))


def labels(project):
    entries = project.client.json("GET", f"{project.path}/access-log")["entries"]
    return [entry["label"] for entry in reversed(entries) if entry["via"] == "admin"]


@pytest.mark.one_database
def test_only_an_admin_gets_in_and_guesses_count_with_those_at_the_api(root, account, browser):
    visitor, user = Admin(browser()), account("bob")

    assert Admin(browser(user)).get("/teams/user/").url.path == "/admin/login/"
    assert visitor.post("/login/", username=user.username, password=PASSWORD).url.path == "/admin/login/"
    assert Admin(browser()).post("/login/", username=root.username.upper(), password=PASSWORD).url.path == "/admin/"
    for number in range(5):
        visitor.client.sign_in(root.username, f"guess {number}")
        assert "is wrong" in visitor.post("/login/", username=root.username, password="guess").text
    assert "Too many failed sign-ins" in visitor.post("/login/", username=root.username, password=PASSWORD).text


def test_every_page_shows_names_as_text_and_no_secret_under_the_policy(admin, person, browser):
    project = person("alice").new_project(HOSTILE)
    project.create("scene", HOSTILE)
    project.client.json("POST", f"{project.path}/share-links", {"name": HOSTILE})
    project.client.json("POST", f"{project.path}/invitations", {"role": "viewer"})
    browser(project.client.user).json("POST", "/tokens", {"name": HOSTILE})
    row = Project.objects.get(id=project.id)
    secrets = [row.share_links.get(), row.invitations.get(), *project.client.user.tokens.all()]
    hidden = [project.client.user.password[-20:-2], *(one.secret_hash for one in secrets)]

    pages = [admin.get("/"), admin.get("/teams/member/add/"), Admin(browser()).get("/login/")]
    for model in site._registry:
        query = f"?q={project.client.username}" if model is User else ""
        pages.append(admin.get(f"/{model._meta.app_label}/{model._meta.model_name}/{query}"))
        pages.append(admin.get(re.search(r'href="/admin(/[^"]+/change/)', pages[-1].text)[1]))
        assert model is User or all("&lt;img src=x" in page.text for page in pages[-2:]), model

    for page in pages:
        assert (page.status_code, page.headers["Content-Security-Policy"]) == (200, CONTENT_SECURITY_POLICY)
        assert not re.search(r"<img src=x|<script(?![^>]* src=)|" + "|".join(map(re.escape, hidden)), page.text)
    for style in re.findall(r'href="(/static/[^"]+)"', pages[-1].text):
        assert admin.client.get(admin.client.server.url + style).headers["Content-Type"].startswith("text/css")
    assert "/static/diorama.css" in pages[-1].text
    assert [project.id in admin.get(f"/teams/project/?bin={chosen}").text for chosen in ("no", "yes")] == [True, False]
    for query in ("user/?q=%00", "user/?password__startswith=p", "user/%00/change/"):
        assert admin.get(f"/teams/{query}").status_code == 400
    assert admin.post("/teams/project/", action="bin", _selected_action="castle").status_code == 400
    assert "cannot" in admin.post(f"/teams/project/{project.id}/change/", name="two\nlines").text


def test_a_project_gets_a_quota_of_its_own_and_the_servers_again(admin, project):
    page = f"/teams/project/{project.id}/change/"
    for given, quota in (("3", 3 * 2**20), ("", 10 * 2**30)):
        admin.post(page, name="Castle", quota=given)

        assert project.client.json("GET", f"{project.path}/storage")["quota_bytes"] == quota
        assert ('name="quota" value="3"' in admin.get(page).text) == bool(given)


def test_changes_keep_the_last_owner_and_go_in_the_access_log(admin, root, project, scene, account):
    alice, bob = project.client.user, account("bob")
    owner = Member.objects.get(project_id=project.id)

    for table, action, row in (
        ("member", "remove", owner.pk),
        ("member", "viewer", owner.pk),
        ("user", "erase", alice.pk),
    ):
        assert "is the last owner of Castle" in admin.act(table, action, row, confirmed="yes")
    assert "your own account" in admin.act("user", "demote", root.pk)
    admin.post("/teams/member/add/", project=project.id, user=bob.pk, role="viewer")
    admin.act("member", "editor", Member.objects.get(user=bob).pk)
    admin.post(f"/teams/project/{project.id}/change/", name="Keep")
    admin.act("project", "bin", project.id)
    admin.act("project", "bring_back", project.id)
    admin.act("user", "disable", alice.pk)
    assert project.client.get(project.path).status_code == 401
    admin.act("user", "enable", alice.pk)
    assert "go for good" in admin.act("user", "erase", bob.pk)

    assert labels(project) == [
        f"Added {bob.username} as viewer",
        f"Changed {bob.username} from viewer to editor",
        "Renamed the project to Keep",
        "Moved the project to the bin",
        "Brought the project back from the bin",
        f"Disabled the account of {alice.username}",
        f"Enabled the account of {alice.username}",
    ]
    admin.act("user", "erase", bob.pk, confirmed="yes")
    assert not User.objects.filter(pk=bob.pk).exists()


def test_a_new_account_gets_a_link_that_sets_its_password(admin, browser):
    username = f"new-{uuid.uuid4().hex[:8]}"

    secret = re.search(r"/reset/([^\"]+)", admin.post("/teams/user/add/", username=username).text)[1]

    assert "is taken" in admin.post("/teams/user/add/", username=username.upper()).text
    assert "/reset/" in admin.act("user", "make_reset_link", User.objects.get(username=username).pk)
    done = browser().as_browser("POST", f"/password-resets/{secret}", {"password": PASSWORD})
    assert done.json()["account"]["username"] == username


@pytest.mark.parametrize("table", ["store/eventrow", "teams/accessrow"])
def test_a_log_is_read_only_and_never_read_whole(root, project, scene, table):
    client = InProcess()
    client.force_login(root)

    with CaptureQueriesContext(connection) as queries:
        page = client.get(f"/admin/{table}/?project={project.id}&q=1&o=2").text

    counting, listing = (one["sql"] for one in queries if re.search('FROM "(store_event|teams_access)"', one["sql"]))
    row = re.search(r'href="(/admin/[^"]+/)change/', page)[1]
    assert ("Create scene Yard" if "event" in table else "Created the project Castle") in page
    for address in (
        f"{row}change/",
        f"{row}delete/",
        f"/admin/{table}/add/",
        f"/admin/teams/project/{project.id}/delete/",
    ):
        assert client.post(address, {"post": "yes"}).status_code == 403
    assert "LIMIT" in counting
    assert re.search(r'ORDER BY \S+"project_id" ASC, \S+"seq" DESC( LIMIT|$)', listing)
