"""`scripts/freeze`."""

import argparse
import json
import os
import sys

import django

parser = argparse.ArgumentParser(prog="scripts/freeze", description="Record what later releases must go on supporting.")
parser.add_argument(
    "--stored", metavar="NAME", help="also write stored data, into a new folder of tests/released/stored"
)
name = parser.parse_args().stored

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.released import interfaces, stored_data  # noqa: E402

both = (interfaces.HTTP, interfaces.NAMES)
if breaks := [one for interface in both for one in interface.breaks()]:
    sys.exit("\n".join(["These changes would break programs, so nothing was written:", *breaks]))
if name and (stored_data.STORED / name).exists():
    sys.exit(f"{name} is there already, and stored data is never written again. Give a new name.")
interfaces.HTTP.file.write_text(json.dumps(interfaces.HTTP.present(), indent=1) + "\n")
lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in interfaces.NAMES.present().items())
interfaces.NAMES.file.write_text("{\n" + ",\n".join(lines) + "\n}\n")
if name:
    stored_data.write(stored_data.STORED / name)
