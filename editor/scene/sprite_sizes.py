"""Which sprites take their size from an image or a frame."""

from editor.model.document import Document
from editor.model.records import Id, Props, Record
from editor.scene.pictures import shown_frame, shown_tile
from editor.scene.values import values_of


def sprites_at_own_size(document: Document, texture: Record) -> list[Id]:
    """The sprite assets that show all of a texture at its size, and so should follow it when its image is replaced.

    While the texture has no size, those are the ones that were given none either.
    """
    size = _size(texture.props)
    found = []
    for sprite in map(document.__getitem__, sorted(document.referrers(texture.id))):
        if _is_sprite(sprite) and sprite.props.get("texture") == texture.id:
            props = values_of(document, sprite.id).props
            own = props if all(size) else sprite.props
            whole = props["fill"] != "repeat" and not (shown_frame(props) or shown_tile(props))
            found += [sprite.id] if whole and _size(own) == size else []
    return found


def sprites_at_frame_size(document: Document, frame: Record) -> list[Id]:
    """The sprite assets that show a frame at its size, and so should follow it when it is resized."""
    size = _size(values_of(document, frame.id).props)
    users = map(document.__getitem__, sorted(document.referrers(frame.id)))
    sprites = {user.id: values_of(document, user.id).props for user in users if _is_sprite(user)}
    return [
        sprite
        for sprite, props in sprites.items()
        if shown_frame(props) == frame.id and props["fill"] != "repeat" and _size(props) == size
    ]


def _is_sprite(record: Record) -> bool:
    return (record.type, record.kind) == ("asset", "sprite")


def _size(props: Props) -> list[float | None]:
    return [props.get(side) for side in ("width", "height")]
