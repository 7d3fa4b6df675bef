"""Two web processes behind deploy/nginx.conf, with TLS."""

import json
import socket
import ssl
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.browser.person import PASSWORD
from tests.harness.clients import Client, command
from tests.harness.compose import CHECKOUT, environment_of, moved
from tests.harness.images import RED, solid_png
from tests.harness.programs import nginx
from tests.harness.server import Server, diorama
from tests.harness.services import free_port
from tests.harness.waiting import eventually


def certified(folder):
    """Makes a certificate for 127.0.0.1, and gives the context that trusts it."""
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([*make.split(), *files], cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


def configured(folder, ports, webs):
    places = {"listen 8080": f"listen 127.0.0.1:{ports[0]}", "listen 8443": f"listen 127.0.0.1:{ports[1]}"}
    places |= {"/etc/nginx/certificates": folder, "web:8000": "webs"}
    [site] = moved([(CHECKOUT / "deploy" / "nginx.conf").read_text()], places)
    servers = "".join(f"server 127.0.0.1:{web.port};" for web in webs)
    spools = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ {spools} upstream webs {{ {servers} }}\n{site} }}")
    return [nginx(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def site(with_ada, tmp_path_factory):
    folder, ports, own = tmp_path_factory.mktemp("nginx"), (free_port(), free_port()), with_ada()
    url = f"https://127.0.0.1:{ports[1]}"
    given = {"DIORAMA_URL": url, "DIORAMA_SECRET_KEY": "0123456789abcdef" * 4, "POSTGRES_PASSWORD": "unused"}
    environment = environment_of("web", given | {"DIORAMA_METRICS_TOKEN": "scraper"}) | own
    with ExitStack() as stack:
        webs = [stack.enter_context(Server(environment, "--no-jobs")) for _ in range(2)]
        tls = certified(folder)
        proxy = stack.enter_context(subprocess.Popen(configured(folder, ports, webs)))
        stack.callback(proxy.terminate)
        eventually(lambda: listens(ports[1]))
        yield SimpleNamespace(url=url, tls=tls, webs=webs, plain_port=ports[0], environment=environment)


def test_a_browser_joins_edits_and_uploads_through_it(site):
    link = site.webs[0].first_account_link
    with Client(site) as ben:
        account = {"new_account": {"username": "ben", "password": PASSWORD}}
        joined = ben.as_browser("POST", f"/invitations/{link.rpartition('/')[2]}", account, Origin=site.url)
        ben.headers["Origin"] = site.url
        project = ben.new_project()
        with project.socket() as one, project.socket() as other:
            one.submit(command("create_asset", kind="scene", name="Yard"))
            assert one.events_until(1) == other.events_until(1)
            assert [web.metrics()["diorama_sockets"] for web in site.webs] == [1, 1]
        with pytest.raises(InvalidStatus, match="403"), project.socket(origin="https://127.0.0.1:1"):
            pass
        # More than nginx takes by default.
        assert project.upload(solid_png(RED).ljust(3 * 2**20, b"\0")).status_code == 201

    assert (link.startswith(f"{site.url}/join/"), joined.status_code) == (True, 200)
    assert all("Secure" in cookie for cookie in joined.headers.get_list("set-cookie"))
    assert joined.headers["strict-transport-security"] == "max-age=31536000"
    entries = [json.loads(line) for web in site.webs for line in web.output.splitlines()]
    [entry] = [entry for entry in entries if entry.get("route") == "/api/v1/invitations/<secret>"]
    assert (entry["method"], entry["path"], entry["status"]) == ("POST", "/api/v1/invitations/...", 200)


def test_plain_http_is_sent_to_https_and_metrics_stay_inside(site):
    with httpx.Client(verify=site.tls, trust_env=False) as client:
        by_proxy = client.get(f"http://127.0.0.1:{site.plain_port}/projects?x=1")
        direct = client.get(f"{site.webs[0].url}/projects?x=1")
        metrics = client.get(f"{site.url}/metrics", headers={"Authorization": "Bearer scraper"})
        misnamed = client.get(f"{site.url}/", headers={"Host": "elsewhere.example"})

    assert [by_proxy.headers["location"], direct.headers["location"]] == [f"{site.url}/projects?x=1"] * 2
    assert (metrics.status_code, misnamed.status_code, "DIORAMA_URL" in misnamed.text) == (404, 400, True)


def test_the_check_for_deployment_is_clean(site):
    done = diorama(site.environment, "check", "--deploy", "--fail-level", "WARNING")
    without_tls = diorama(site.environment | {"DIORAMA_URL": ""}, "check", "--deploy", "--fail-level", "WARNING")

    assert (done.returncode, done.stderr, without_tls.returncode) == (0, "", 1)
