"""What the engine reads of ICU's data: 33 MB become about 5."""

from __future__ import annotations

import fnmatch
import struct

# Rules and dictionaries for breaking text, the properties that are not built into the library, and languages' names.
_WANTED = "brkitr/* *.icu nfkc.nrm nfkc_cf.nrm lang/root.res lang/en.res lang/pool.res lang/res_index.res".split()
_WANTED += "root.res en.res pool.res res_index.res metadata.res langInfo.res keyTypeData.res".split()
_UNWANTED = ["unames.icu", "coll/*", "brkitr/*graphclust*", "brkitr/*codepoints*", "brkitr/*phrase*",
             "brkitr/jaml.res"]


def wanted_items(library: bytes) -> tuple[bytes, dict[str, bytes]]:
    """The header, and the items by name. A table of names and places lies between them."""
    start = library.index(b"CmnD") - 12
    table = start + struct.unpack_from("<H", library, start)[0]
    (count,) = struct.unpack_from("<I", library, table)
    entries = [struct.unpack_from("<II", library, table + 4 + 8 * number) for number in range(count)]
    items = {}
    # The last has no known end, and is none of those wanted.
    for (name_at, first), (_, end) in zip(entries, entries[1:]):
        name = library[table + name_at:library.index(b"\0", table + name_at)].decode()
        short = name.partition("/")[2]
        if any(fnmatch.fnmatch(short, each) for each in _WANTED) and not any(
                fnmatch.fnmatch(short, each) for each in _UNWANTED):
            items[name] = library[table + first:table + end]
    return library[start:table], items


def filtered(library: bytes) -> bytes:
    """Each item is aligned to 16 bytes."""
    header, items = wanted_items(library)
    names = b"".join(name.encode() + b"\0" for name in items)
    name_at = 4 + 8 * len(items)
    names += bytes(-(name_at + len(names)) % 16)
    item_at, places = name_at + len(names), b""
    for name, item in items.items():
        places += struct.pack("<II", name_at, item_at)
        name_at, item_at = name_at + len(name) + 1, item_at + len(item)
    return header + struct.pack("<I", len(items)) + places + names + b"".join(items.values())
