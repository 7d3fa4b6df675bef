"""`diorama pull`."""

import io
import sys
import time
import zipfile
import zlib
from argparse import ArgumentParser, Namespace

import msgspec
from msgspec.structs import replace

from editor.formats.folder.layout import PICTURES
from editor.formats.folder.on_disk import Folder
from editor.formats.folder.state import STATE_PATH, FolderState, decode_state
from editor.formats.report import Note, listed, printable
from editor.model.refusals import Refusal, quoted
from projects.cli.levels.remote import Remote, add_remote, show_progress

HELP = "Write a project into a folder as Tiled's files, touching only those that differ. DIORAMA_TOKEN signs in."

_LOOK_SECONDS = 0.25
_RETRY_SECONDS = 2


def add_arguments(parser: ArgumentParser) -> None:
    add_remote(parser)
    moment = parser.add_mutually_exclusive_group()
    moment.add_argument("--at", type=int, metavar="SEQ", help="as it was after this event")
    moment.add_argument("--version", dest="named", metavar="NAME", help="as it was at this version")
    moment.add_argument("--watch", action="store_true", help="pull again after every edit, until Ctrl+C")
    parser.add_argument("--force", action="store_true", help="give up changes in the folder that were not pushed")
    parser.add_argument("--strict", action="store_true", help="write nothing if Tiled's files cannot say all of it")


def run(options: Namespace) -> None:
    remote = Remote(options, Folder(options.folder))
    try:
        state = _pull(remote, options, options.at if options.named is None else _version(remote, options.named))
    except KeyboardInterrupt:
        print("Interrupted. The folder has all of this pull or none of it.", file=sys.stderr)
        raise
    if options.watch:
        print("Watching for edits. Ctrl+C ends it.", flush=True)
        _watch(remote, options, state.seq)
    elif lacking := [path for path, entry in state.files.items() if entry.sha256 is None]:
        advice = "Give each texture an image in the editor, or delete it"
        if all(path.lower().endswith(PICTURES) for path in lacking):
            advice += ". Or put the images in the folder, and push"
        raise Refusal("not_found", f"The rest is written, but the project has no image for {listed(lacking)}. {advice}")


def _version(remote: Remote, name: str) -> int:
    versions = remote.json("/versions")["versions"]
    if not (found := {version["seq"] for version in versions if version["name"] == name}):
        choice = f"it has {listed([version['name'] for version in versions])}" if versions else "it has none"
        raise Refusal("not_found", f"The project has no version named {quoted(name)}; {choice}")
    if len(found) > 1:
        raise Refusal("malformed", f"Several versions are named {quoted(name)}. Give --at with one of {sorted(found)}")
    return int(found.pop())


def _pull(remote: Remote, options: Namespace, at: int | None) -> FolderState:
    folder = Folder(options.folder)
    # Only a file that is written again has notes.
    have = replace(folder.having(force=options.force), url=None, **({"seq": None} if options.strict else {}))
    job = remote.json("/pulls", {"at": at, "have": have})
    result = remote.result(job, "Writing")
    notes = msgspec.convert(result["notes"], list[Note])
    for note in notes:
        print(printable(str(note), 2000), file=sys.stderr)
    if notes and options.strict:
        raise Refusal("bad_file", "Nothing was written, since Tiled's files cannot say all of the project")
    show_progress(f"Fetching {result['files']:,} files")
    try:
        with zipfile.ZipFile(io.BytesIO(remote.content(f"/jobs/{job['id']}/file"))) as archive:
            contents = {path: archive.read(path) for path in archive.namelist()}
        state = replace(decode_state(contents.pop(STATE_PATH)), url=remote.url, project=remote.project)
    except (zipfile.BadZipFile, zlib.error, KeyError):
        raise Refusal("unavailable", "The server's answer came damaged, so nothing was written") from None
    finally:
        show_progress("")
    had = folder.state.files
    incoming = folder.incoming(state, contents, force=options.force, dry_run=options.dry_run)
    lines = {path: "changed" if path in had else "added" for path in incoming.written}
    lines |= dict.fromkeys(incoming.removed, "deleted")
    for path in sorted(lines):
        print(printable(f"{path}: {lines[path]}"))
    count = len(incoming.written) + len(incoming.removed)
    files = f"{count:,} file{'s' * (count != 1)}"
    ending = f"This was a dry run; {files} would change" if options.dry_run else f"{files} changed"
    print(f"{ending}. The project is at event {result['seq']:,}, with the hash {result['hash'][:12]}.", flush=True)
    return state


def _watch(remote: Remote, options: Namespace, seq: int | None) -> None:
    """It outlasts a server that restarts, and a file that somebody has yet to push."""
    told = None
    while True:
        try:
            if remote.json()["seq"] != seq:
                seq = _pull(remote, options, None).seq
            told = None
        except Refusal as refusal:
            if refusal.code not in ("unavailable", "stale", "rate_limited"):
                raise
            if told != (told := refusal.message):
                print(printable(f"{told}. Trying again.", 4000), file=sys.stderr, flush=True)
        time.sleep(_LOOK_SECONDS if told is None else _RETRY_SECONDS)
