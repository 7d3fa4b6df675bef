"""Which sprites take their size from an image."""

from editor.model.document import Document
from editor.model.records import Id, Record
from editor.scene.pictures import shown_frame, shown_tile
from editor.scene.values import values_of


def sprites_at_own_size(document: Document, texture: Record) -> list[Id]:
    """The sprite assets that show all of a texture at its size, and so should follow it when its image is replaced.

    While the texture has no size, those are the ones that were given none either.
    """
    size = [texture.props.get(side) for side in ("width", "height")]
    found = []
    for sprite in map(document.__getitem__, sorted(document.referrers(texture.id))):
        if (sprite.type, sprite.kind) == ("asset", "sprite") and sprite.props.get("texture") == texture.id:
            props = values_of(document, sprite.id).props
            own = props if all(size) else sprite.props
            whole = props["fill"] != "repeat" and not (shown_frame(props) or shown_tile(props))
            found += [sprite.id] if whole and [own.get(side) for side in ("width", "height")] == size else []
    return found
