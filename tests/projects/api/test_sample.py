"""Making a sample project."""

from tests.harness.clients import command


def test_a_sample_belongs_to_its_maker_and_takes_further_edits(person):
    alice = person("alice")

    made = alice.json("POST", "/sample-projects")

    [listed] = alice.json("GET", "/projects")["projects"]
    assert (listed["id"], listed["role"], listed["seq"]) == (made["id"], "owner", made["seq"])
    edit = command("create_folder", name="Mine")
    assert alice.json("POST", f"/projects/{made['id']}/commands", edit)["seq"] == made["seq"] + 1


def test_a_read_only_token_makes_none(person):
    reader = person("bob", read_only=True)

    assert reader.post("/sample-projects").status_code == 403
    assert reader.json("GET", "/projects")["projects"] == []
