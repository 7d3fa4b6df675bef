"""What sprites and tiles show, as the image paths and rectangles of an export for engines."""

from editor.formats.output import Output, relative
from editor.model.records import Id, Props
from editor.scene.pictures import Picture, Tilesets, picture, shown_frame, shown_tile


class Pictures:
    """Asking for a picture writes its image. One that is missing is None, and is named in the report."""

    def __init__(self, output: Output, path: str) -> None:
        self._output, self._path, self._document = output, path, output.document
        self.tilesets = Tilesets(output.document)

    def image(self, texture_id: Id | None) -> str | None:
        """Relative to the JSON file."""
        texture = self._document.get(texture_id)
        return None if texture is None else relative(self._output.image(texture), self._path)

    def of_sprite(self, props: Props, name: str) -> Props | None:
        if tile := shown_tile(props):
            return self.still(*tile, name)
        frame = self._document.get(shown_frame(props))
        return self._json(picture(self._document, props), frame.place.owner if frame else props["texture"], name)

    def still(self, tileset: Id, number: int, name: str) -> Props | None:
        return self.of_tile(tileset, self.tilesets.first_step(tileset, number), name)

    def of_tile(self, tileset: Id, number: int, name: str) -> Props | None:
        record, sheet = self._document.tile(tileset, number), self.tilesets.props(tileset)
        texture = (record and record.props.get("texture")) or (sheet and sheet["texture"]) or None
        return self._json(self.tilesets.picture(tileset, number), texture, name)

    def _json(self, shown: Picture | None, texture: Id | None, name: str) -> Props | None:
        if shown is None:
            self._output.report.add(self._path, "A picture is null, because there is nothing to show", name)
            return None
        found = {"image": self.image(texture), "rect": shown.texels}
        return found | ({"color_key": shown.color_key[:7]} if shown.color_key else {})
