"""One value of persistent data to bytes and back."""

from __future__ import annotations

from _emaki import state
from emaki.persistence.graphs import graph
from emaki.runtime.rollback.records import LOST, Unkeepable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A signature follows, and then the graph. Plain data needs none, since reading it builds nothing else.
_SIGNED = b"S"


def _write(value: Any) -> tuple[bytes, state.GraphWriter, bool]:
    describers = []

    def make_describer() -> Any:
        from emaki.persistence.graphs.describer import Describer
        describers.append(Describer())
        return describers[0]

    writer = state.GraphWriter(None, make_describer)
    writer.add_root((value,))
    try:
        return graph.finish(writer), writer, bool(describers)
    except ValueError:
        raise Unkeepable("persistent data may be 256 MB at most") from None


def encode(value: Any) -> tuple[bytes, list[str]]:
    """With the reasons for any parts that are left out. Raises Unkeepable."""
    data, writer, has_objects = _write(value)
    losses = writer.losses()
    if losses and losses[0][2]:
        raise Unkeepable(losses[0][1])
    if has_objects:
        from emaki.persistence import signing
        data = _SIGNED + signing.sign(data) + data
    return data, [reason for _, reason, _ in losses]


def decode(data: bytes) -> Any:
    signature = b""
    if data.startswith(_SIGNED):
        from emaki.persistence.signing import SIGNATURE_BYTES
        signature, data = data[1:1 + SIGNATURE_BYTES], data[1 + SIGNATURE_BYTES:]
    elif graph.is_format_1(data):
        from emaki.persistence.graphs import format_1
        data = format_1.upgrade_value(data)

    def is_trusted() -> bool:
        from emaki.persistence import signing
        return signing.is_signed(data, signature)

    source = graph.Graph(data, is_trusted, strict=True)
    source.add_pictures()
    value, = source.root(0)
    return None if value is LOST else value


def identify(value: Any) -> Any:
    """Equal for two values that would be kept alike."""
    if type(value) in (str, int, float, bool, bytes, type(None)) or value is NotImplemented:
        return type(value), value
    if type(value) in (set, frozenset):
        return frozenset(map(identify, value))
    return _write(value)[0]
