"""Installations to open stored data in."""

from tests.hosting.conftest import install  # noqa: F401
