"""Gives a program for Windows the game's icon and version, in a new section of resources."""

from __future__ import annotations

import pathlib
import re
import struct
from typing import Any

import _emaki
from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.tools.pack.icons import square

_ICON, _ICON_GROUP, _VERSION, _MANIFEST = 3, 14, 16, 24
_ENGLISH, _UNICODE = 0x409, 1200
_ICON_SIZES = (16, 24, 32, 48, 256)
_SUBFOLDER = 0x8000_0000
_READABLE_DATA = 0x4000_0040

# An image of an icon: the first twelve bytes of its entry in an .ico file, and its own bytes.
Icon = tuple[bytes, bytes]


def _padded(data: bytes, multiple: int) -> bytes:
    return data + bytes(-len(data) % multiple)


def _drawn_icon(picture: str, size: int) -> Icon:
    rgba = _emaki.picture_bytes(square(picture, size))
    # The engine's pixels are premultiplied. A bitmap's are not, begin with blue, and run from the lowest row.
    pixels = bytearray()
    for row in reversed(range(size)):
        for red, green, blue, alpha in struct.iter_unpack("4B", rgba[4 * size * row:4 * size * (row + 1)]):
            pixels.extend([*(min(255, level * 255 // (alpha or 1)) for level in (blue, green, red)), alpha])
    mask = bytes((size + 31) // 32 * 4 * size)
    data = struct.pack("<IiiHH24x", 40, size, 2 * size, 1, 32) + pixels + mask
    return struct.pack("<BBxxHHI", size % 256, size % 256, 1, 32, len(data)), data


def games_icons() -> list[Icon]:
    """From icon.ico in the game's folder, or else from the window's icon."""
    path = pathlib.Path(config.basedir, "icon.ico")
    if not path.exists():
        return [_drawn_icon(config.window_icon, size) for size in _ICON_SIZES] if config.window_icon else []
    data = path.read_bytes()
    table = data[6:6 + 16 * int.from_bytes(data[4:6], "little")]
    entries = list(struct.iter_unpack("<8sII", table)) if len(table) % 16 == 0 else []
    if not data.startswith(b"\0\0\1\0") or not entries or any(at + size > len(data) for _, size, at in entries):
        raise GameError("icon.ico is not an icon for Windows, or is cut short")
    return [(head + struct.pack("<I", size), data[at:at + size]) for head, size, at in entries]


def _wide(text: str) -> bytes:
    return (text + "\0").encode("utf-16-le", "replace")


def _block(key: str, value: str | bytes = "", *children: bytes) -> bytes:
    is_text = isinstance(value, str)
    data = value if isinstance(value, bytes) else b"" if children else _wide(value[:1000])
    body = _padded(bytes(6) + _wide(key), 4)[6:] + data
    for child in children:
        body = _padded(bytes(6) + body, 4)[6:] + child
    return struct.pack("<3H", 6 + len(body), len(data) // (1 + is_text), is_text) + body


def _version(title: str, version: str, file_name: str) -> bytes:
    numbers = [min(int(digits[:9]), 0xFFFF) for digits in [*re.findall("[0-9]+", version), *"0000"][:4]]
    halves = [numbers[0] << 16 | numbers[1], numbers[2] << 16 | numbers[3]]
    signature, layout, all_flags, for_windows, application = 0xFEEF04BD, 0x10000, 0x3F, 0x40004, 1
    fixed = struct.pack("<10I12x", signature, layout, *halves, *halves, all_flags, 0, for_windows, application)
    texts = dict(FileDescription=title, FileVersion=version, OriginalFilename=file_name, ProductName=title,
                 ProductVersion=version)
    table = _block(f"{_ENGLISH:04X}{_UNICODE:04X}", "", *(_block(key, text) for key, text in texts.items()))
    return _block("VS_VERSION_INFO", fixed, _block("StringFileInfo", "", table),
                  _block("VarFileInfo", "", _block("Translation", struct.pack("<HH", _ENGLISH, _UNICODE))))


def _resource_section(resources: dict[int, list[bytes]], address: int) -> bytes:
    """A tree by kind, number and language."""
    section = bytearray()

    def add(node: dict[int, Any] | bytes) -> int:
        start = len(section)
        if isinstance(node, bytes):
            section.extend(_padded(struct.pack("<II8x", address + start + 16, len(node)) + node, 8))
            return start
        section.extend(struct.pack("<14xH", len(node)) + bytes(8 * len(node)))
        for place, number in enumerate(sorted(node)):
            child = add(node[number])
            struct.pack_into("<II", section, start + 16 + 8 * place, number, child)
        return start | _SUBFOLDER

    add({kind: {number: {_ENGLISH: data} for number, data in enumerate(items, 1)}
         for kind, items in resources.items() if items})
    return bytes(section)


def stamped(program: bytes, manifest: bytes, icons: list[Icon], title: str, version: str, file_name: str) -> bytes:
    """`program` is stripped, unsigned and of 64 bits."""
    (header,) = struct.unpack_from("<I", program, 0x3C)
    count, optional_size = struct.unpack_from("<H12xH", program, header + 6)
    optional = header + 24
    in_memory, in_file = struct.unpack_from("<II", program, optional + 32)
    (address,) = struct.unpack_from("<I", program, optional + 56)
    group = struct.pack("<3H", 0, 1, len(icons))
    group += b"".join(head + struct.pack("<H", number) for number, (head, _) in enumerate(icons, 1))
    section = _resource_section({_ICON: [data for _, data in icons], _ICON_GROUP: [group] * bool(icons),
                                 _VERSION: [_version(title, version, file_name)], _MANIFEST: [manifest]}, address)
    result, table = bytearray(_padded(program, in_file)), optional + optional_size
    result[table:table + 40 * count] = result[table:table + 40 * count].replace(b".rsrc\0\0\0", b".rdata2\0")
    struct.pack_into("<8s4I12xI", result, table + 40 * count, b".rsrc", len(section), address,
                     len(_padded(section, in_file)), len(result), _READABLE_DATA)
    struct.pack_into("<H", result, header + 6, count + 1)
    struct.pack_into("<I", result, optional + 56, address + len(_padded(section, in_memory)))
    struct.pack_into("<I", result, optional + 64, 0)  # The checksum, which signing sets.
    struct.pack_into("<II", result, optional + 128, address, len(section))
    return bytes(result + _padded(section, in_file))
