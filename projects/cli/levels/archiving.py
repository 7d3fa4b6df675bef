"""Writing an archive without a server: of a level, or of another archive up to a moment."""

import io
import uuid
from argparse import Namespace
from dataclasses import replace
from typing import IO

from msgspec import structs

from editor.formats.archive.chains import chained
from editor.formats.archive.schema import About, Contents, Image
from editor.formats.archive.writing import write_archive
from editor.formats.disk import OnDisk
from editor.formats.report import Note, printable
from editor.model.events import encode_event
from editor.project import Project
from projects.cli.levels.reading import is_archive, moment_of, open_archive, refuse_moment
from projects.config.environment import limits

_AUTHOR = "diorama convert"


def write_as_archive(options: Namespace, target: IO[bytes]) -> list[Note]:
    if is_archive(options.file):
        _cut_short(options, target)
        return []
    refuse_moment(options)
    project = Project(limits())
    imported = project.import_levels(OnDisk(options.file, limits()), str(uuid.uuid4()))
    name = printable(options.file.stem)[: limits().name_length].strip() or "Level"
    images = [Image(sha256, image.info.content_type) for sha256, image in imported.images.items()]
    links = chained(map(encode_event, project.events))
    contents = Contents(About(name), images=images)
    write_archive(target, links, contents, lambda _: _AUTHOR, lambda sha256: io.BytesIO(project.files[sha256]))
    return imported.notes


def _cut_short(options: Namespace, target: IO[bytes]) -> None:
    archive = open_archive(options.file)
    seq, whole = moment_of(archive, options), archive.contents
    base = whole.about.base and structs.replace(whole.about.base, seq=min(whole.about.base.seq, seq))
    versions = [version for version in whole.versions if version.seq <= seq]
    contents = replace(whole, about=About(whole.about.name, base), versions=versions)
    links = (link for link, _ in archive.replay() if link.seq <= seq)
    write_archive(target, links, contents, whole.people.get, lambda sha256: io.BytesIO(archive.read_image(sha256)))
