"""A copy of ICU's data library with only what the engine reads: 33 MB become about 5."""

from __future__ import annotations

import fnmatch
import struct

from builder import HOST, Builder

# Rules and dictionaries for breaking text, the properties that are not built into the library, and languages' names.
_WANTED = "brkitr/* *.icu nfkc.nrm nfkc_cf.nrm lang/root.res lang/en.res lang/pool.res lang/res_index.res".split()
_WANTED += "root.res en.res pool.res res_index.res metadata.res langInfo.res keyTypeData.res".split()
_UNWANTED = ["unames.icu", "brkitr/*graphclust*", "brkitr/*codepoints*", "brkitr/*phrase*", "brkitr/jaml.res"]


def filtered(library: bytes) -> bytes:
    """The data are a header, a table of names and places, and the items, each aligned to 16 bytes."""
    start = library.index(b"CmnD") - 12
    table = start + struct.unpack_from("<H", library, start)[0]
    (count,) = struct.unpack_from("<I", library, table)
    entries = [struct.unpack_from("<II", library, table + 4 + 8 * number) for number in range(count)]
    items = []
    # The last has no known end, and is none of those wanted.
    for (name_at, first), (_, end) in zip(entries, entries[1:]):
        name = library[table + name_at:library.index(b"\0", table + name_at)]
        short = name.decode().partition("/")[2]
        if any(fnmatch.fnmatch(short, each) for each in _WANTED) and not any(
                fnmatch.fnmatch(short, each) for each in _UNWANTED):
            items.append((name + b"\0", library[table + first:table + end]))
    names = b"".join(name for name, _ in items)
    name_at = 4 + 8 * len(items)
    names += bytes(-(name_at + len(names)) % 16)
    item_at, places = name_at + len(names), b""
    for name, item in items:
        places += struct.pack("<II", name_at, item_at)
        name_at, item_at = name_at + len(name), item_at + len(item)
    return library[start:table] + struct.pack("<I", len(items)) + places + names + b"".join(item for _, item in items)


def build(builder: Builder) -> None:
    (whole,) = (builder.root / "conda/Library/bin").glob("icudt[0-9]*.dll")
    symbol, data, source = f"{whole.stem}_dat", builder.root / "icu.dat", builder.root / "icu.s"
    data.write_bytes(filtered(whole.read_bytes()))
    source.write_text(f'.section .rdata,"dr"\n.balign 16\n.globl {symbol}\n{symbol}:\n.incbin "{data}"\n'
                      f'.section .drectve\n.ascii " -export:{symbol},data"\n')
    builder.run(f"{HOST}-gcc", "-shared", "-nostdlib", "-s", "-Wl,--entry=0", source, "-o",
                builder.prefix / "bin" / whole.name)
    data.unlink()
    source.unlink()
