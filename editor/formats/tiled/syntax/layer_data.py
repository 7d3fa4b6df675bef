"""The gids of a layer or a chunk, in each of Tiled's encodings."""

import base64
import gzip
import re
import zlib
from typing import Any

import msgspec
import numpy as np
import zstandard
from numpy.typing import NDArray

from editor.formats.report import broken
from editor.formats.tiled.syntax.schema import Layer
from editor.model.refusals import Refusal, quoted

Gids = NDArray[np.uint32]

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def decoded(layer: Layer, data: Any, count: int) -> Gids:
    """Exactly `count` gids. No more than that is ever unpacked."""
    if isinstance(data, str) and layer.encoding == "base64":
        return _from_bytes(_inflated(from_base64(data), layer.compression, 4 * count + 1), count)
    if isinstance(data, str):
        data = _from_csv(data, count)
    if not isinstance(data, list):
        raise broken(f"its data must be a list or text, not {quoted(data)}")
    _refuse_other_count(len(data), count)
    try:
        gids = np.array(msgspec.convert(data, list[int], strict=False), np.int64)
    except (msgspec.ValidationError, OverflowError):
        gids = None
    # Some programs write gids as signed numbers.
    if gids is None or (count and not -(2**31) <= gids.min() <= gids.max() < 2**32):
        raise _no_gid(data)
    return gids.astype(np.uint32)


def encoded(layer: Layer, gids: Gids) -> str:
    """For a layer in base64."""
    content = gids.astype("<u4").tobytes()
    if layer.compression == "zstd":
        content = zstandard.compress(content)
    elif layer.compression:
        content = zlib.compress(content) if layer.compression == "zlib" else gzip.compress(content, mtime=0)
    return base64.b64encode(content).decode()


def from_base64(text: str) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError as error:
        raise broken(f"its data is not valid base64 ({error})") from None


def _from_csv(text: str, count: int) -> list[Any]:
    text = text.strip().removesuffix(",")
    _refuse_other_count(text.count(",") + 1, count)
    try:
        return msgspec.json.decode(f"[{text}]", type=list[int])
    except msgspec.DecodeError:
        return [re.sub(r"^0+(?=\d)", "", part.strip()) for part in text.split(",")]


def _inflated(content: bytes, compression: str, most: int) -> bytes:
    try:
        if compression == "zstd":
            reader = zstandard.ZstdDecompressor().stream_reader(content)
            return b"".join(iter(lambda: reader.read(min(most - reader.tell(), 2**24)), b""))
        if not compression:
            return content
        inflater = zlib.decompressobj(_ZLIB_OR_GZIP)
        inflated = inflater.decompress(content, most)
        if len(inflated) < most and not inflater.eof:
            raise broken(f"its {compression} data is cut short")
    except (zlib.error, zstandard.ZstdError) as error:
        raise broken(f"its {compression} data is damaged ({error})") from None
    return inflated


def _from_bytes(content: bytes, count: int) -> Gids:
    if len(content) > 4 * count:
        raise broken(f"its data unpacks to more than the {count:,} cells of its width and height")
    _refuse_other_count(len(content) // 4, count)
    return np.frombuffer(content, "<u4")


def _refuse_other_count(found: int, count: int) -> None:
    if found != count:
        raise broken(f"its data has {found:,} cells, but its width and height make {count:,}")


def _no_gid(entries: list[Any]) -> Refusal:
    def is_gid(entry: Any) -> bool:
        return bool(re.fullmatch(r"-?[0-9]{1,10}", str(entry))) and -(2**31) <= int(entry) < 2**32

    index = next((index for index, entry in enumerate(entries) if not is_gid(entry)), 0)
    return broken(f"cell {index + 1:,} of its data is {quoted(entries[index])}, which is no tile number")
