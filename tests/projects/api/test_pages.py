"""The editor's page and the API's description."""

import re

import httpx

from editor.commands import AnyCommand


def test_pages_forbid_inline_and_evaluated_script(server):
    for path in ("/", "/projects/anything"):
        policy = httpx.get(server.url + path, trust_env=False).headers["content-security-policy"]

        assert re.findall(r"script-src[^;]*", policy) == ["script-src 'self'"]
        assert "frame-ancestors 'none'" in policy


def test_the_openapi_document_describes_every_command_and_has_no_loose_reference(browser):
    response = browser().get("/openapi.json")

    schemas = response.json()["components"]["schemas"]
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', response.text)) <= schemas.keys()
    assert schemas["Command"]["discriminator"]["mapping"].keys() == {
        one.__struct_config__.tag for one in AnyCommand.__args__
    }
    assert schemas["SpriteProps"]["properties"]["opacity"].items() >= {"minimum": 0, "maximum": 1, "default": 1}.items()
