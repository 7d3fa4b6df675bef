"""Packing an export into a zip. The same files always give the same bytes."""

import stat
import zipfile
from collections.abc import Mapping
from typing import IO

_PACKED_ALREADY = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_UNIX = 3


def write_zip(files: Mapping[str, bytes], target: IO[bytes]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(files):
            archive.writestr(member_info(path), files[path])


def member_info(path: str) -> zipfile.ZipInfo:
    info = zipfile.ZipInfo(path)
    info.create_system, info.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
    info.compress_type = zipfile.ZIP_STORED if path.lower().endswith(_PACKED_ALREADY) else zipfile.ZIP_DEFLATED
    return info
