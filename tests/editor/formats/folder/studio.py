"""A project and a folder that is pushed to it and pulled from it, and short ways to edit the folder as Tiled would."""

import io
from contextlib import contextmanager
from xml.etree import ElementTree as ET

from editor.formats.folder.on_disk import Folder
from editor.formats.limits import FileLimits
from editor.formats.upload import Upload
from editor.model.tiles import Tile
from tests.editor import tilemaps
from tests.harness.images import BLUE, GREEN, RED, WHITE, png
from tests.harness.levels import layer, tmx

YARD = "maps/yard.tmx"
THINGS = """<objectgroup id="2" name="Things">
<object id="1" name="Chest" gid="2" x="0" y="1" width="1" height="1"/>
<object id="2" name="Door" x="2" y="0" width="1" height="2">
<properties><property name="key" type="object" value="1"/></properties></object></objectgroup>"""


def files():
    """A map of 3 × 2 cells with two objects, on a sheet of 2 × 2 tiles."""
    ground = layer("1,2,0,\n3,4,1", more='id="1"')
    return {
        YARD: tmx(
            f'<tileset firstgid="1" source="../sets/ground.tsx"/>{ground}{THINGS}',
            more='nextlayerid="3" nextobjectid="3"',
        ),
        "sets/ground.tsx": b'<tileset name="Ground" tilewidth="1" tileheight="1" tilecount="4" columns="2">'
        b'<image source="../art/sheet.png" width="2" height="2"/></tileset>',
        "art/sheet.png": png([[RED, GREEN], [BLUE, WHITE]]),
    }


def upload(content):
    return Upload([(path, io.BytesIO(one)) for path, one in content.items()], FileLimits())


class Studio:
    def __init__(self, project, root):
        self.project, self.root = project, root
        root.mkdir(parents=True, exist_ok=True)

    def write(self, content):
        for path, one in content.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_bytes(one)

    def read(self):
        found = (path.relative_to(self.root).as_posix() for path in self.root.rglob("*") if path.is_file())
        return {path: (self.root / path).read_bytes() for path in found if not path.startswith(".diorama")}

    def push(self, on_conflict="stop", *, remember=True):
        folder = Folder(self.root)
        outgoing = folder.outgoing()
        pushed = self.project.push(upload(outgoing.upload), outgoing.deleted, on_conflict, self.root.name)
        if pushed.command is not None and remember:
            folder.note_pushed(outgoing, pushed.entries)
        return pushed

    def pushed(self, on_conflict="stop"):
        """Gives what was done, by file."""
        pushed = self.push(on_conflict)
        assert pushed.command is not None, pushed.conflicts
        return {change.path: change.summary for change in pushed.changes}

    def conflicts(self):
        before = self.project.state.seq
        pushed = self.push()
        assert (pushed.command, self.project.state.seq) == (None, before)
        return list(map(str, pushed.conflicts))

    def pull(self, force=False):
        folder = Folder(self.root)
        return folder.incoming(*self.project.pull(folder.having(force=force)), force=force)

    @contextmanager
    def editing(self, path=YARD):
        root = ET.fromstring((self.root / path).read_bytes())
        yield root
        (self.root / path).write_bytes(ET.tostring(root))

    def paint(self, x, y, gid, path=YARD, name="Ground"):
        with self.editing(path) as level:
            data = level.find(f".//layer[@name='{name}']/data")
            gids = data.text.split(",")
            gids[y * int(level.get("width")) + x] = str(gid)
            data.text = ",".join(gids)

    def change(self, name, path=YARD, **attributes):
        with self.editing(path) as level:
            level.find(f".//*[@name='{name}']").attrib.update({key: str(one) for key, one in attributes.items()})

    def add(self, xml, into="Things", path=YARD):
        with self.editing(path) as level:
            (level.find(f".//*[@name='{into}']") if into else level).append(ET.fromstring(xml))

    def remove(self, name, path=YARD):
        with self.editing(path) as level:
            level.find(f".//*[@name='{name}']/..").remove(level.find(f".//*[@name='{name}']"))

    def id(self, name, kind=None):
        [found] = self.ids(name, kind)
        return found

    def ids(self, name, kind=None):
        records = self.project.document.records.values()
        return [one.id for one in records if one.name == name and (one.kind == kind if kind else one.type == "object")]

    def cells(self, name="Ground"):
        return tilemaps.content(self.project, self.id(name, "layer"))

    def teammate_paints(self, x, y, number):
        tile = Tile(self.id("Ground", "tileset"), number)
        tilemaps.paint(self.project, self.id("Ground", "layer"), [(x, y)], tile)
