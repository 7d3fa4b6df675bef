"""Uploading images and getting them back."""

import hashlib

import pytest
from PIL import Image

from tests.harness.clients import command
from tests.harness.images import RED, saved, solid_png


def test_an_upload_is_served_as_what_it_is_whatever_it_was_called(project):
    content = saved(Image.new("RGB", (30, 20)), "JPEG")

    uploaded = project.client.post(f"{project.path}/files", files={"file": ("page.html", content, "text/html")}).json()
    served = project.client.get(f"{project.path}/files/{uploaded['id']}")

    assert uploaded == {"id": hashlib.sha256(content).hexdigest(), "width": 30, "height": 20}
    assert (served.content, served.headers["content-type"]) == (content, "image/jpeg")
    assert served.headers["x-content-type-options"] == "nosniff"
    assert project.upload(content).json() == uploaded
    assert project.seq == 0


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>", 422, "is not a PNG, JPEG"),
        (b"", 422, "is not a PNG, JPEG"),
        (solid_png(RED, 300, 300)[:200], 422, "is a damaged image"),
        (solid_png(RED, 16_385, 1), 413, "the limit is 16,384 a side"),
    ],
    ids=["an SVG", "an empty file", "half a PNG", "too wide"],
)
def test_a_bad_upload_is_refused_with_its_name_and_the_cause(project, content, status, cause):
    response = project.upload(content, "héro.png")

    assert response.status_code == status
    assert "héro.png" in response.json()["message"]
    assert cause in response.json()["message"]


def test_an_upload_without_the_file_field_says_so(project):
    response = project.client.post(f"{project.path}/files", files={"image": ("a.png", solid_png(RED))})

    assert (response.status_code, "file" in response.json()["message"]) == (422, True)


def test_a_file_of_another_project_is_unknown(project):
    file = project.upload(solid_png(RED, 7, 7)).json()["id"]
    other = project.client.new_project()

    assert other.client.get(f"{other.path}/files/{file}").status_code == 404
    assert other.post(command("create_asset", kind="texture", name="Loot", props={"file": file})).status_code == 404
