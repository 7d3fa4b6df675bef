"""Turning the images of an import into textures."""

import hashlib
import io
import posixpath
from collections.abc import Callable

from editor.formats.draft import Draft
from editor.formats.images import NewImage, inspect_image
from editor.model.keys import SOURCE
from editor.model.records import Record
from editor.model.refusals import Refusal
from editor.scene.sprite_sizes import sprites_at_own_size


class Textures:
    """An image that is missing or unreadable gives a *placeholder*: a texture of its name that has no file yet."""

    def __init__(self, draft: Draft) -> None:
        self.images: dict[str, NewImage] = {}
        """By the id that a texture's `file` holds."""
        self._draft = draft
        self._by_path: dict[str, Record] = {}

    def at(self, path: str) -> Record:
        """The texture of a located file."""
        if path not in self._by_path:
            files = self._draft.files
            read = (lambda: files.read(path)) if files.has(path) else None
            self._by_path[path] = self.of(files.name(path), read)
        return self._by_path[path]

    def of(self, name: str, read: Callable[[], bytes] | None) -> Record:
        """The texture of an image by the name that the project will know it by. `read` is None if it is missing."""
        if read is None:
            return self.placeholder(name, "It is missing")
        try:
            content = read()
            info = inspect_image(io.BytesIO(content), "It", self._draft.limits.image_side)
        except Refusal as refusal:
            if refusal.code == "too_large" and name not in refusal.message:
                raise Refusal("too_large", refusal.message.replace("It", name, 1)) from None
            if refusal.code != "not_an_image":
                raise
            return self.placeholder(name, refusal.message)
        draft, file = self._draft, hashlib.sha256(content).hexdigest()
        source = {"path": name, "digest": file[:32]}
        if same := draft.known("texture", name, digest=file[:32]):
            return same
        texture = draft.known("texture", name)
        if texture is not None and texture.props.get("file") == file:
            return texture
        if texture is None or texture.props.get("file"):
            texture = draft.asset("texture", _label(name), {}, source)
        else:
            draft.report.add(name, f"It is now the image of the texture {texture.name}, which had none")
            for sprite in sprites_at_own_size(draft.document, texture):
                draft.store(sprite, {"width": info.width, "height": info.height})
        self.images[file] = NewImage(info, read)
        source = texture.props[SOURCE] | {"digest": source["digest"]}
        draft.store(texture.id, {"file": file, "width": info.width, "height": info.height, SOURCE: source})
        return draft.document[texture.id]

    def placeholder(self, name: str, cause: str) -> Record:
        draft = self._draft
        texture = draft.known("texture", name) or draft.asset("texture", _label(name), {}, {"path": name})
        if not texture.props.get("file"):
            draft.report.add(name, f"{cause}. The texture {texture.name} stands in for it until it is given an image")
        return texture


def _label(name: str) -> str:
    return posixpath.basename(name)
