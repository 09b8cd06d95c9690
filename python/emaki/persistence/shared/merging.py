"""Three-way merges of persistent values, for two running copies of a game."""

from __future__ import annotations

from emaki.persistence.graphs import naming

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    # Equal for two objects that hold the same, though their class may not say so.
    Identify = Callable[[Any], Any]
    # The addresses of each two objects that have been merged, since objects may hold one another.
    Met = set[tuple[int, int]]

ABSENT = NotImplemented
_CONTAINERS = (set, dict, list)
_DEEPEST = 50


class _Side:
    """What one side has done to a list."""

    def __init__(self, base: list[Any], own: list[Any], identify: Identify) -> None:
        from difflib import SequenceMatcher
        old, new = list(map(identify, base)), list(map(identify, own))
        self.items: dict[int, Any] = {}  # By their places in `base`. Those that it has removed are missing.
        self.added: dict[int, list[Any]] = {}  # By the place that they stand before.
        if new[:len(old)] == old:
            steps: Any = [("equal", 0, len(old), 0, len(old)), ("insert", len(old), len(old), len(old), len(new))]
        else:
            steps = SequenceMatcher(None, old, new).get_opcodes()
            cost = sum(end - start + own_end - own_start for verb, start, end, own_start, own_end in steps
                       if verb != "equal")
            # A row of flags is changed in place, however else its items might be lined up.
            if len(old) == len(new) and sum(was != now for was, now in zip(old, new)) <= cost:
                steps = [("equal", 0, len(old), 0, len(old))]
        for _, start, end, own_start, own_end in steps:
            paired = min(end - start, own_end - own_start)
            self.items.update(zip(range(start, start + paired), own[own_start:own_start + paired]))
            self.added.setdefault(end, []).extend(own[own_start + paired:own_end])


def _merge_lists(base: list[Any], theirs: list[Any], ours: list[Any], identify: Identify, met: Met,
                 depth: int) -> list[Any]:
    other, own, merged = _Side(base, theirs, identify), _Side(base, ours, identify), []
    for place in range(len(base) + 1):
        merged += other.added.get(place, [])
        known = set(map(identify, other.added.get(place, [])))
        merged += [item for item in own.added.get(place, []) if identify(item) not in known]
        changed = [side.items[place] for side in (other, own)
                   if place in side.items and identify(side.items[place]) != identify(base[place])]
        if len(changed) == 2 and _are_different_things(base[place], changed[0], changed[1], identify):
            merged += changed  # Each has taken it out and put in another.
        elif place in other.items and place in own.items:
            merged.append(merge(base[place], other.items[place], own.items[place], identify, met, depth))
        else:
            merged += [item for item in changed if _are_different_things(base[place], item, None, identify)]
    return merged


def _are_different_things(was: Any, first: Any, second: Any, identify: Identify) -> bool:
    """Names are taken out of a list and put in. Numbers, flags and containers are changed where they stand."""
    return isinstance(was, str) and isinstance(first, str) and identify(first) != identify(second)


def _is_record(value: Any) -> bool:
    kind = type(value)
    return bool(kind.__dictoffset__) and naming.is_game_class(kind) and not callable(value) and (
        not isinstance(value, (*_CONTAINERS, tuple, str, int, float)) and not hasattr(kind, "_member_map_"))


def merge(base: Any, theirs: Any, ours: Any, identify: Identify, met: Met, depth: int = 0) -> Any:
    """Keeps both sides' changes to a container or an object. Of two changes to anything else, ours is the later."""
    if (id(theirs), id(ours)) in met:
        return ours
    if identify(ours) == identify(base):
        return theirs
    kind = type(ours)
    if type(theirs) is not kind or depth > _DEEPEST or identify(theirs) == identify(base):
        return ours
    if _is_record(ours) or isinstance(ours, _CONTAINERS):
        met.add((id(theirs), id(ours)))
    if _is_record(ours) and type(base) is kind:
        merged = merge(vars(base), vars(theirs), vars(ours), identify, met, depth + 1)
    elif isinstance(ours, set):
        old, other, own = ({identify(item): item for item in side}
                           for side in (base if type(base) is kind else (), theirs, ours))
        merged = [item for key, item in (other | own).items() if key not in old or key in other and key in own]
    elif isinstance(ours, list):
        merged = _merge_lists(base if type(base) is kind else [], theirs, ours, identify, met, depth + 1)
    elif isinstance(ours, dict):
        sides = [{identify(key): (key, value) for key, value in side.items()}
                 for side in (base if type(base) is kind else {}, theirs, ours)]
        merged = {}
        for known, (key, _) in (sides[2] | sides[1] | sides[2]).items():
            was, other_value, own_value = (side.get(known, (None, ABSENT))[1] for side in sides)
            if (value := merge(was, other_value, own_value, identify, met, depth + 1)) is not ABSENT:
                merged[key] = value
    else:
        return ours
    refill(vars(ours) if _is_record(ours) else ours, merged)
    return ours


def refill(container: Any, items: Any) -> None:
    """The game may hold a container under another name, so that is filled anew and not replaced."""
    if items is container:
        return
    container.clear()
    if isinstance(container, dict):
        for key, value in items.items():
            container[key] = value
    else:
        (container.extend if isinstance(container, list) else container.update)(items)


def restore(kept: Any, interim: Any, identify: Identify) -> Any:
    """For a value that could not be read for a while: it comes back whole, with what has been added to its stand-in."""
    if type(kept) is not type(interim) or not isinstance(kept, _CONTAINERS):
        return kept
    known = set(map(identify, kept))
    added = [each for each in interim if identify(each) not in known]
    if isinstance(kept, dict):
        kept.update((key, interim[key]) for key in added)
    elif isinstance(kept, list):
        kept.extend(added)
    else:
        kept.update(added)
    return kept


def _are_rows(theirs: list[Any], ours: list[Any]) -> bool:
    """Whether each place has a meaning, as with flags or scores. A list of numbers that are gathered repeats none."""
    kinds = set(map(type, (*theirs, *ours)))
    if len(theirs) != len(ours) or not kinds <= {bool, int, float, type(None)}:
        return False
    return kinds <= {bool} or any(len(set(side)) < len(side) for side in (theirs, ours))


def unite(theirs: Any, ours: Any, identify: Identify, met: Met, depth: int = 0) -> Any:
    """For two devices with no past in common, where either value may be only the game's default. It keeps whichever
    shows more progress: the larger number, the value that is not blank, and otherwise theirs."""
    def inner(their_part: Any, our_part: Any) -> Any:
        return unite(their_part, our_part, identify, met, depth + 1)

    def is_number(value: Any) -> bool:
        return type(value) in (bool, int, float)

    if is_number(theirs) and is_number(ours):
        return max(theirs, ours)
    if type(theirs) is not type(ours) or depth > _DEEPEST or not (_is_record(ours) or isinstance(ours, _CONTAINERS)):
        return theirs if ours is None or theirs else ours
    if (id(theirs), id(ours)) in met:
        return ours
    met.add((id(theirs), id(ours)))
    if _is_record(ours):
        inner(vars(theirs), vars(ours))
    elif isinstance(ours, dict):
        for key, value in theirs.items():
            ours[key] = inner(value, ours[key]) if key in ours else value
    elif isinstance(ours, list) and _are_rows(theirs, ours):
        ours[:] = map(inner, theirs, ours)
    else:
        return merge(ABSENT, theirs, ours, identify, set(), depth)
    return ours
