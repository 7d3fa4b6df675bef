"""`diorama push`."""

import io
import sys
from argparse import ArgumentParser, Namespace

import msgspec
from msgspec.structs import replace

from editor.formats.folder.on_disk import Folder
from editor.formats.folder.plan import Conflict
from editor.formats.folder.state import Entry
from editor.formats.report import Note, printable
from editor.formats.zipping import write_zip
from editor.model.refusals import Refusal
from projects.cli.levels.remote import Remote, add_remote, show_progress

HELP = "Send a folder's changes since its last pull or push to a project, as one event. DIORAMA_TOKEN signs in."

_UNKNOWN = "The project has all of this push or none of it, and the folder is as it was. It is safe to push again"
_CHOOSE = (
    "Change the files to agree, or push with --force to take the folder's side or with --theirs to keep the project's"
)
_BEYOND_FORCE = "Not even --force can take such a change. Take it back in the files, or give it up with --theirs"


def add_arguments(parser: ArgumentParser) -> None:
    add_remote(parser)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--force", action="store_true", help="where both sides changed a value, take the folder's")
    choice.add_argument("--theirs", action="store_true", help="where both sides changed a value, keep the project's")


def run(options: Namespace) -> None:
    folder = Folder(options.folder)
    if not options.folder.exists():
        raise Refusal("not_found", f"There is no folder {options.folder}")
    remote = Remote(options, folder)
    name = printable(remote.json()["name"])
    folder.state = replace(folder.state, url=remote.url, project=remote.project)
    outgoing, zipped = folder.outgoing(), io.BytesIO()
    if not outgoing.changed and not outgoing.deleted:
        print(
            "Nothing has changed."
            if folder.state.files
            else f"{options.folder} has no Tiled maps, tilesets or templates."
        )
        if not options.dry_run:
            folder.note_pushed(outgoing, {})
        return
    if not options.dry_run:
        folder.refuse_read_only()
    write_zip(outgoing.upload, zipped)
    fields = [("on_conflict", "mine" if options.force else "theirs" if options.theirs else "stop")]
    fields += [("dry_run", str(options.dry_run).lower()), *(("deleted", path) for path in outgoing.deleted)]
    show_progress(f"Sending {len(outgoing.changed):,} files, {zipped.tell() / 1e6:.1f} MB")
    try:
        result = remote.result(remote.form("/pushes", fields, zipped.getvalue()), "Merging")
    except KeyboardInterrupt:
        print(f"Interrupted. {_UNKNOWN}.", file=sys.stderr)
        raise
    except Refusal as refusal:
        raise (
            Refusal(refusal.code, f"{refusal.message}. {_UNKNOWN}") if refusal.code == "unavailable" else refusal
        ) from None
    if result["applied"]:
        folder.note_pushed(outgoing, msgspec.convert(result["entries"], dict[str, Entry | None]))
    conflicts, count = msgspec.convert(result["conflicts"], list[Conflict]), result["conflict_count"]
    for line in (*msgspec.convert(result["notes"], list[Note]), *conflicts):
        print(printable(str(line), 2000), file=sys.stderr)
    if count > len(conflicts):
        print(f"and {count - len(conflicts):,} more", file=sys.stderr)
    if result["stopped"]:
        advice = _BEYOND_FORCE if options.force else _CHOOSE
        raise Refusal("stale", f"Nothing was pushed, because of {count:,} conflict{'s' * (count > 1)}. {advice}")
    for change in result["changes"]:
        print(printable(f"{change['path']}: {change['summary']}"))
    if options.dry_run:
        print("This was a dry run, so nothing was pushed.")
    else:
        print(
            f"{name} has all of this already."
            if result["seq"] is None
            else f"Pushed to {name} as event {result['seq']:,}."
        )
