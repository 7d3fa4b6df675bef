"""Merging the records of some files: what was added, removed, changed and moved."""

from collections.abc import Collection, Iterator

import msgspec
from msgspec.structs import replace

from editor.commands.pushes import Relocation
from editor.formats.folder.merging_cells import merge_cells
from editor.formats.folder.merging_values import NO_WORDS, ValueMerger
from editor.formats.folder.merging_z import merge_z
from editor.formats.folder.origins import follow_origin
from editor.formats.folder.plan import Plan
from editor.formats.folder.projecting import Projected
from editor.formats.folder.reordering import shuffled
from editor.formats.folder.sides import Sides, file_of, holder_of, noun, place_of, top_of
from editor.formats.tiled.kept import is_implied
from editor.model.keys import SOURCE, USER
from editor.model.records import Id, Record, RecordType
from editor.model.references import references

_Siblings = tuple[Id | None, Id | None, RecordType]


class Merger:
    def __init__(self, sides: Sides, plan: Plan, files: Collection[str]) -> None:
        self._sides, self._plan, self._files, self._project = sides, plan, files, sides.project
        self._local, self._values = sides.local.document, ValueMerger(sides, plan)
        self._moved: set[Id] = set()
        self._restored = set(filter(sides.has_lost, files))
        """A file that the project has deleted comes back whole."""

    def merge(self) -> None:
        lists: dict[_Siblings, str] = {}
        for file, record in self._records(self._sides.local):
            self._merge_record(file, record)
            if record.place.owner is not None and record.type != "tile":
                lists[record.place.owner, record.place.parent, record.type] = file
        self._values.finish()
        for tile in [record for record in self._plan.added.values() if record.type == "tile"]:
            self._values.tiles.note(tile, {}, tile.props)
        self._add_what_is_needed()
        for siblings, file in lists.items():
            self._merge_order(file, *siblings)
        self._merge_removals()
        self._values.tiles.update_instances()
        for file, record in self._records(self._sides.local):
            if record.kind == "scene" and record.id in self._project:
                merge_z(self._sides, self._plan, file, record.id, self._moved)
                follow_origin(self._project, self._plan, self._project[record.id])
                # Such as its list of tilesets, which is worth a word only if nothing else changed.
                self._plan.count(file, "map changed", record.id in self._plan.values and file not in self._plan.counts)

    def _records(self, side: Projected) -> Iterator[tuple[str, Record]]:
        """Each after its owner and its parent."""
        for record in side.document.records.values():
            if (file := file_of(side.document, record)) in self._files:
                yield str(file), record

    def _merge_record(self, file: str, record: Record) -> None:
        sides, plan, target = self._sides, self._plan, record.id
        in_base, written = target in sides.base.document, target in sides.theirs.document
        if (live := sides.live(target)) is not None:
            self._values.merge(file, target, live)
            if record.type == "layer":
                merge_cells(sides, plan, file, target)
            self._merge_holder(file, record, live.record)
        elif file in self._restored or (not in_base and not written):
            self._add(file, record)
        elif not sides.differ(sides.base if in_base else sides.theirs, sides.local, target):
            return
        elif not written:
            if plan.conflict(file, place_of(record), "it was changed here, and deleted in the project"):
                self._add(file, record)
        elif record.type == "shape":
            self._add(file, record)  # A solid tile without shapes is written with a box.
        else:
            plan.obstacle(file, place_of(record), NO_WORDS)

    def _add(self, file: str, record: Record) -> bool:
        """With the parents and owners that the project lacks."""
        plan, base, theirs = self._plan, self._sides.base.document, self._sides.theirs.document
        for holder in filter(None, (record.place.owner, record.place.parent)):
            if "/" in holder:
                plan.obstacle(file, place_of(record), "it would stand in a container, so add it in the editor")
                return False
            if holder not in self._project and holder not in plan.added:
                above = self._local[holder]
                deleted = holder in base and holder not in theirs and above.kind != "tilemap" and above.type != "folder"
                message = f"it is new here, but {place_of(above)} was deleted in the project"
                if (deleted and not plan.conflict(file, place_of(record), message)) or not self._add(file, above):
                    return False
        if record.id not in plan.added:
            plan.added[record.id] = record
            self._moved.add(record.id)
            if record.type == "layer":
                plan.cells[record.id] = self._sides.local.cells(record.id)
            if noun(record) and record.type != "folder" and file_of(self._local, record) == file:
                plan.count(file, f"{noun(record)} added")
            if record.kind == "tilemap" and record.type == "asset":
                return all(
                    self._add(file, self._local[one])
                    for one in self._local.placements(record.id)
                    if self._sides.live(one) is None
                )
        return True

    def _add_what_is_needed(self) -> None:
        """Sprites of tiles, classes, and files that the changed ones are the first to use."""
        plan, local, project = self._plan, self._local, self._project
        pending = [*plan.added.values(), *(replace(local[one], props=props) for one, props in self._set_values())]
        cells = (cell for stroke in plan.strokes for cell in set(stroke.after))
        needed = [tile.tileset for cell in cells for tile in cell.tiles]
        while pending or needed:
            if pending:
                record = pending.pop()
                needed += filter(None, [record.asset, *(target for _, target in references(record))])
                needed += sorted(plan.cells[record.id].tilesets()) if record.id in plan.cells else []
            elif (wanted := local.get(needed.pop())) and wanted.type != "object" and wanted.id not in project:
                known = len(plan.added)
                for part in [] if wanted.id in plan.added else _with_parts(self._sides.local, wanted):
                    self._add(file_of(local, part) or "", part)
                pending += list(plan.added.values())[known:]
        for record in local.children(None, "class"):
            if (live := project.get(record.id)) and is_implied(live):
                members = (key for key in record.props if key.startswith(USER) and key not in live.props)
                plan.set(live.id, {key: record.props[key] for key in members})

    def _set_values(self) -> Iterator[tuple[Id, dict[str, object]]]:
        for target, props in self._plan.values.items():
            if target in self._local:
                yield (
                    target,
                    {key: value for key, value in props.items() if value is not msgspec.UNSET and key != SOURCE},
                )

    def _merge_holder(self, file: str, record: Record, live: Record) -> None:
        base, theirs = (side.document.get(record.id) for side in (self._sides.base, self._sides.theirs))
        if base is None or theirs is None or holder_of(record) in (holder_of(base), holder_of(theirs)):
            return
        plan, (owner, parent) = self._plan, holder_of(record)
        if holder_of(live) != holder_of(theirs) or "/" in record.id or "/" in (parent or ""):
            plan.obstacle(file, place_of(record), f"its layer: {NO_WORDS}")
            return
        both = "it was moved to another layer both here and in the project"
        if holder_of(base) != holder_of(theirs) and not plan.conflict(file, place_of(record), both):
            return
        holder = str(parent or owner)
        known = holder in self._project or holder in plan.added or holder in self._sides.theirs.document
        if not known and holder in self._sides.base.document and noun(above := self._local[holder]):
            lost = f"it was moved here into {place_of(above)}, which was deleted in the project"
            if not plan.conflict(file, place_of(record), lost):
                return
        if holder in self._project or self._add(file, self._local[holder]):
            self._moved.add(record.id)
            plan.count(file, f"{noun(record) or 'layer'} moved")

    def _merge_order(self, file: str, owner: Id | None, parent: Id | None, record_type: RecordType) -> None:
        """Each that is new here, or out of its old order, goes after its neighbour in the folder's file."""
        plan, holder = self._plan, parent or owner
        listed = [one for _, one in self._local.entries(holder, record_type)]
        present = [one for one in listed if one in self._moved or self._stands_in(one, owner, parent)]
        if holder in plan.added and all(one in plan.added for one in present):
            return
        base, theirs = (
            [one for _, one in side.document.entries(holder, record_type)]
            for side in (self._sides.base, self._sides.theirs)
        )
        stayed = [one for one in present if one not in self._moved]
        swapped, what = shuffled(stayed, base, theirs), noun(self._local[listed[0]])
        if what not in ("layer", ""):  # Layers are counted along with their z.
            plan.count(file, f"{what} moved", len(swapped))
        for index, one in enumerate(present):
            last_and_new = (
                one in plan.added
                and holder not in plan.added
                and all(later in plan.added for later in present[index:][:1000])
            )
            if (one in self._moved and not last_and_new) or one in swapped:
                plan.relocations.append(Relocation(one, owner, parent, present[index - 1] if index else None))

    def _stands_in(self, record_id: Id, owner: Id | None, parent: Id | None) -> bool:
        record = self._project.get(record_id)
        return record is not None and record.place.group is None and holder_of(record) == (owner, parent)

    def _merge_removals(self) -> None:
        sides, plan, project = self._sides, self._plan, self._project
        gone = {record.id: (file, record) for file, record in self._records(sides.base) if record.id not in self._local}
        # A tileset that a map no longer embeds stays, since other maps may have come to use it.
        gone = {one: found for one, found in gone.items() if not self._is_of_lost_tileset(found[1])}
        doomed: set[Id] = set()
        # From the leaves up, so that what is kept also keeps what it stands in.
        for target, (file, record) in sorted(gone.items(), key=lambda item: item[1][1].type != "asset")[::-1]:
            if target not in project:
                if target in sides.theirs.document and noun(record):
                    plan.obstacle(file, place_of(record), NO_WORDS)
                continue
            staying = [one for one in project.dependants(target) if one not in doomed and one not in self._moved]
            if record.kind == "tilemap" and record.type == "object":
                staying += (one for _, one in project.entries(project[target].asset, "layer"))
                staying = [one for one in staying if one not in doomed and one not in self._moved]
            if not noun(record):
                going = not staying  # What Tiled does not show goes with the last that needs it.
            elif sides.differ(sides.base, sides.theirs, target):
                going = plan.conflict(file, place_of(record), "it was deleted here, and changed in the project")
            elif any(one not in gone for one in staying):
                holds = f"it was deleted here, but in the project it holds {project[staying[0]].name}"
                going = plan.conflict(file, place_of(record), holds)
            else:
                going = not staying
            if going:
                doomed.add(target)
                plan.removed[target] = None
                if record.type == "tile":
                    self._values.tiles.note(record, project[target].props, dict.fromkeys(record.props, msgspec.UNSET))
                plan.count(file, f"{noun(record)} deleted", bool(noun(record)))

    def _is_of_lost_tileset(self, record: Record) -> bool:
        record = top_of(self._sides.base.document, record)
        return record.kind == "tileset" and record.id not in self._local


def _with_parts(side: Projected, record: Record) -> list[Record]:
    found = [record]
    for one in found:
        found += side.document.parts(one.id)
    return found
