"""Declaring the JSON that a route takes and gives. Ninja routes and reads parameters; msgspec does the bodies."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

import msgspec
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from ninja import Router

from editor.commands.reading import read_json
from editor.model.refusals import Refusal
from projects.live.statuses import Problem

Shape = TypeVar("Shape")
View = TypeVar("View", bound=Callable[..., Any])

_NOT_CACHED = {"Cache-Control": "no-store"}
_ENTRIES_AT_ONCE = 200
_BYTES_AT_ONCE = 2**19

SHAPES: list[Any] = [Problem]
"""Every type that a route names. The OpenAPI document refers to them by their position here."""


def route(
    router: Router, method: str, path: str, *, takes: Any = None, gives: Any = None, status: int = 200, **options: Any
) -> Callable[[View], View]:
    """`gives` is a type, the media type of a file, or None for an empty answer."""
    answer: dict[str, Any] = {}
    if gives is not None:
        answer["content"] = {gives: {}} if isinstance(gives, str) else _json_content(gives)
    extra: dict[str, Any] = {
        "responses": {status: answer, "default": {"description": "Refused", "content": _json_content(Problem)}}
    }
    if takes is not None:
        extra["requestBody"] = {"required": True, "content": _json_content(takes)}

    def register(view: View) -> View:
        settings = {"response": {status: None}, "openapi_extra": extra, "operation_id": view.__name__, **options}
        router.api_operation([method], path, **settings)(view)
        return view

    return register


def body(request: HttpRequest, shape: type[Shape]) -> Shape:
    return read_json(json_body(request), msgspec.json.Decoder(shape), "request")


def optional_body(request: HttpRequest, shape: type[Shape]) -> Shape:
    """For a shape whose fields all have defaults."""
    return body(request, shape) if request.body.strip() else shape()


def json_body(request: HttpRequest) -> bytes:
    """As UTF-8. Editors on Windows add a byte-order mark to a script's file, and PowerShell writes UTF-16."""
    encoding = json.detect_encoding(request.body)
    try:
        return request.body if encoding == "utf-8" else request.body.decode(encoding).encode()
    except UnicodeError:
        raise Refusal("malformed", "The request is not valid JSON: it is not text") from None


def answer(value: Any = None, status: int = 200) -> HttpResponse:
    if value is None:
        return HttpResponse(status=204)
    return HttpResponse(msgspec.json.encode(value), status=status, content_type="application/json", headers=_NOT_CACHED)


def streamed_answer(value: msgspec.Struct, **lists: Callable[[], Iterable[Any]]) -> HttpResponseBase:
    """Like `answer`, where the entries of these fields are asked for in turn, and encoded as they are sent."""
    pieces = _in_pieces(value, lists)
    if len(first := _some(pieces)) < _BYTES_AT_ONCE:
        return HttpResponse(first, content_type="application/json", headers=_NOT_CACHED)

    async def parts() -> AsyncIterator[bytes]:
        yield first
        while part := await asyncio.to_thread(_some, pieces):  # The loop has everybody's edits to pass on.
            yield part

    connection.close()  # Or a slow reader would keep it from the pool.
    return StreamingHttpResponse(parts(), content_type="application/json", headers=_NOT_CACHED)


def _in_pieces(value: msgspec.Struct, lists: dict[str, Callable[[], Iterable[Any]]]) -> Iterator[bytes]:
    for number, (name, plain) in enumerate(msgspec.structs.asdict(value).items()):
        yield (b',"%b":' if number else b'{"%b":') % name.encode()
        if name not in lists:
            yield msgspec.json.encode(plain)
            continue
        entries, separator = iter(lists[name]()), b""
        yield b"["
        while some := list(islice(entries, _ENTRIES_AT_ONCE)):
            yield separator + msgspec.json.encode(some)[1:-1]
            separator = b","
        yield b"]"
    yield b"}"


def _some(pieces: Iterator[bytes]) -> bytes:
    gathered = bytearray()
    while len(gathered) < _BYTES_AT_ONCE and (piece := next(pieces, None)) is not None:
        gathered += piece
    return bytes(gathered)


def _json_content(shape: Any) -> dict[str, Any]:
    if shape not in SHAPES:
        SHAPES.append(shape)
    return {"application/json": {"schema": {"shape": SHAPES.index(shape)}}}
