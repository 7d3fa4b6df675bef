"""The manual's links lead somewhere, and the commands that it names exist."""

import re

from tests.harness.manual import DOCS, PAGES
from tests.released.interfaces import NAMES

DJANGOS = {"changepassword", "check", "makemigrations", "help"}


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_or_a_heading_and_the_readme_lists_every_page():
    broken, listed = [], set()
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = (page.parent / path).resolve() if path else page
            listed |= {target} if page.name == "README.md" else set()
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")

    assert (broken, set(DOCS.glob("*.md")) - listed) == ([], set())


def test_every_command_line_has_a_subcommand_and_flags_that_exist():
    known = NAMES.present()
    lines = [
        found
        for page in PAGES
        for found in re.findall(r"(?<![/.\w])(?:\S*bin/)?diorama ([a-z_]+)([^`\n#]*)", page.read_text("utf-8"))
    ]
    unknown = []
    for name, rest in (line for line in lines if line[0] not in DJANGOS):
        flags = {one.partition("=")[0] for one in known.get(f"diorama {name}", ())}
        unknown += [
            f"{name} {flag}" for flag in ["*", *re.findall(r"(?<![\w-])--?[a-z][\w-]*", rest)] if flag not in flags
        ]

    assert (len(lines) > 40, unknown) == (True, [])
