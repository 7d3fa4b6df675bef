"""What the holder of a share link sees, and for how long."""

from datetime import timedelta

import pytest
from django.utils import timezone
from websockets.exceptions import ConnectionClosed, InvalidStatus

from projects.live import guests
from projects.teams.access import access_to
from projects.teams.callers import by_link
from projects.teams.models import ShareLink
from tests.harness.clients import ProjectClient
from tests.harness.images import BLUE, RED, solid_png


@pytest.fixture
def share(project, browser):
    """Makes a link, and gives its holder's view of the project."""

    def make():
        made, client = project.client.json("POST", f"{project.path}/share-links", {}), browser()
        client.params = {"link": made["url"].rpartition("/")[2]}
        guest = ProjectClient(client, project.id)
        guest.link = made["id"]
        return guest

    return make


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closing:
        socket.next("nothing")
    return closing.value.rcvd.code


def test_a_guest_follows_edits_without_learning_who_made_them(project, scene, share):
    guest = share()
    start = guest.client.json("GET", f"{guest.path}/document")["seq"]
    project.place(scene, name="Gate")

    with guest.socket(after=start) as socket:
        project.place(scene, name="Well")
        events = socket.events_until(start + 2)
        project.client.json("PATCH", project.path, {"name": "Keep"})
        assert socket.next("changed")["topics"] == ["name"]

    assert [event["changes"] for event in events] == [event["changes"] for event in project.events(after=start)]
    assert events == guest.events(after=start)
    for hidden in (project.client.username, str(project.client.user.actor_id)):
        assert hidden not in str(socket.frames)
    assert guest.client.params["link"] not in str(ShareLink.objects.filter(id=guest.link).values().get())


def test_a_guest_sees_nothing_of_the_past(project, scene, share, monkeypatch):
    old, new = (project.upload(solid_png(color)).json()["id"] for color in (RED, BLUE))
    texture = project.create("texture", "Logo", file=old)
    before = project.seq
    project.run("set", ids=[texture], props={"file": new})
    guest = share()
    project.place(scene)

    assert [guest.client.get(f"{guest.path}/files/{file}").status_code for file in (old, new)] == [404, 200]
    assert guest.client.get(f"{guest.path}/events", params={"after": before}).json()["code"] == "stale"
    with guest.socket(after=before) as socket:
        assert (close_code(socket), socket.events) == (4409, [])

    access = access_to(by_link(guest.client.params["link"]), project.id, guests=True)
    assert guests.too_far_back(access, before + 1) is None
    later = timezone.now() + timedelta(minutes=3)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert guests.too_far_back(access, before + 1).code == "stale"
    assert guests.too_far_back(access, before + 2) is None


def test_revoking_one_link_or_binning_the_project_closes_its_sockets(project, share):
    first, second = share(), share()

    with first.socket() as revoked, second.socket() as other:
        project.client.json("DELETE", f"{project.path}/share-links/{first.link}")
        assert close_code(revoked) == 4404
        assert [guest.client.get(project.path).status_code for guest in (first, second)] == [404, 200]
        other.events_until(project.run("create_asset", kind="scene", name="Cave")["seq"])
        project.client.json("DELETE", project.path)
        assert close_code(other) == 4404

    assert second.client.get(f"/share-links/{second.client.params['link']}").status_code == 404
    with pytest.raises(InvalidStatus, match="404"), second.socket():
        pass
    project.client.json("POST", f"/bin/{project.id}/recovery")
    assert second.client.get(project.path).status_code == 200
