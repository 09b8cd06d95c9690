"""The state of displayables that are written in Python, and the caches of this layer."""

from __future__ import annotations

from emaki.graphics.pruned_dict import PrunedDict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class Drawing:
    def __init__(self) -> None:
        self.active: list[Any] = []  # The displayables whose `render` or `event` is running, outermost first.
        # By a displayable's id, and then by address: the nodes that show it. A node keeps its displayable, and so that
        # id, alive. These tables hold nodes weakly, and the hash of one that has gone is 0.
        self.nodes = PrunedDict(lambda nodes: any(map(hash, nodes.values())))
        # By id, within one interaction: those that have had `per_interact`, and those whose parent passes them events.
        self.had_per_interact: set[int] = set()
        self.served_by_parent: set[int] = set()
        # By a node's address: the node, which may have gone, and the attributes of its own that a game has given it.
        self.own_fields = PrunedDict(lambda entry: hash(entry[0]))
        # By the address of the box of a game's own screen statement: the box, the statement, its inputs and its result.
        self.statement_results = PrunedDict(lambda entry: hash(entry[0]))
        # By name, for drags in no group: the position that the screen gave, and where the player has put it since.
        self.lone_drags: dict[str, tuple[Any, tuple[float, float]]] = {}
        self.mouse_trail = [(0, 0), (0, 0)]  # Where the mouse was before its last move, and where it is.
        # For `Picture.load`. Start-up sets it, since displayables are built on `im`.
        self.load_picture: Callable[[str], Any]

        self.compiled_conditions: dict[str, Any] = {}
        self.joined_shaders: dict[Any, tuple[str, str, str, bool]] = {}
        # A screen asks for the same few matrices every time it runs, and writing one out costs more than all the rest.
        self.written_matrices: dict[tuple[float, ...], str] = {}


drawing = Drawing()
