"""Settings that are read from the environment."""

import ssl

import kombu
import pytest
from redis.connection import parse_url

from projects.config import environment

pytestmark = pytest.mark.storeless


@pytest.mark.parametrize("query", ["", "?ssl_ca_certs=/etc/ca.pem", "?ssl_cert_reqs=CERT_REQUIRED"])
def test_celery_and_channels_both_check_the_certificate_of_redis(monkeypatch, query):
    monkeypatch.setenv("REDIS_URL", f"rediss://127.0.0.1:6380/1{query}")

    url = environment.redis_url()

    assert kombu.Connection(url).ssl["ssl_cert_reqs"] == ssl.CERT_REQUIRED
    assert (parse_url(url)["ssl_cert_reqs"], parse_url(url)["db"]) == ("required", 1)
    assert kombu.Connection(url).ssl.get("ssl_ca_certs") == ("/etc/ca.pem" if "ca.pem" in query else None)


@pytest.mark.parametrize("url", ["redis://127.0.0.1/0?socket_timeout=5", "redis://127.0.0.1/0?ssl_ca_certs=ca.pem"])
def test_an_option_of_redis_that_would_end_the_workers_is_refused(monkeypatch, url):
    monkeypatch.setenv("REDIS_URL", url)

    with pytest.raises(SystemExit, match=f"cannot have {url.partition('?')[2].partition('=')[0]}"):
        environment.redis_url()
