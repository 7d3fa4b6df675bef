"""Reading docker-compose.yml, so that tests run the commands that it names."""

import re
from pathlib import Path

import yaml

CHECKOUT = Path(__file__).resolve().parents[2]
SERVICES = yaml.safe_load((CHECKOUT / "docker-compose.yml").read_text())["services"]


def environment_of(service, given):
    """`given` stands for .env."""

    def filled(found):
        name, mark, otherwise = found.groups()
        return given[name] if name in given or mark == "?" else otherwise

    own = SERVICES[service]["environment"]
    return given | {name: re.sub(r"\$\{(\w+):([-?])([^}]*)\}", filled, value) for name, value in own.items()}


def moved(words, places):
    """A command with other addresses and paths, each of which it must have had."""
    assert all(any(old in word for word in words) for old in places), words
    pattern = "|".join(map(re.escape, places))
    return [re.sub(pattern, lambda found: str(places[found[0]]), word) for word in words]
