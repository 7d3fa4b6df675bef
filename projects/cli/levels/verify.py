"""`diorama verify`, for an archive."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from editor.formats.archive.kept_hashes import not_in_chain, read_kept
from editor.formats.report import printable
from editor.model.events import NO_HASH
from editor.model.refusals import Refusal
from projects.cli.levels.reading import open_archive

HELP = "Check the hash chains of projects, with their snapshots and history index, or all that is in an archive."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "target",
        nargs="?",
        metavar="PROJECT | ARCHIVE",
        help="a project's id or name, or a .zip (default: all projects)",
    )
    parser.add_argument("--head", metavar="HASH", help="a head hash that was kept elsewhere; some event must have it")


def names_archive(argument: str) -> bool:
    return argument.lower().endswith(".zip") or os.path.isfile(argument)  # noqa: PTH113  Path raises for a long name.


def run(options: Namespace) -> None:
    """The verdict goes to standard output, good or bad, as it does for a project."""
    kept = None if options.head is None else read_kept(options.head)
    try:
        findings = _findings(Path(options.target), kept)
    except Refusal as refusal:
        print(printable(refusal.message, 4000))
        raise Refusal(refusal.code, "The archive did not verify") from None
    for finding in findings:
        print(printable(f"{options.target}: {finding}", 4000))


def soundness(seq: int, head_hash: str, kept_seq: int | None) -> list[str]:
    vouched = [] if kept_seq is None else [f"the given hash is that of event {kept_seq}, and vouches for all up to it"]
    return [f"{seq} events are sound; the head hash is {head_hash}", *vouched]


def _findings(path: Path, kept: bytes | None) -> list[str]:
    archive = open_archive(path)
    kept_seq = 0 if kept == NO_HASH else None
    for link, _ in archive.replay():
        if link.hash == kept:
            kept_seq = link.seq
    if kept is not None and kept_seq is None:
        raise Refusal("bad_file", f"{path}: {not_in_chain(kept)}")
    return soundness(archive.head.seq, archive.head.hash, kept_seq)
