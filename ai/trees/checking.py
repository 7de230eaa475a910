"""What makes a tree valid, and what a valid one needs before it can be ticked."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from ai.trees.controls import ALL, CONTROLS, COUNTERS
from ai.trees.leaves import Leaves
from ai.trees.node_types import NodeType
from ai.trees.tree import MAIN, MAX_DEPTH, MAX_NODES, Node, Place, Tree, TreeError
from ai.trees.xml_names import SUBTREE, TAGS

TOO_DEEP = f"The tree is more than {MAX_DEPTH} levels deep. Flatten it."
TOO_LARGE = f"The tree has more than {MAX_NODES:,} nodes. Make it smaller."
_MOST_NAMES_LISTED = 40
_ALIKE = 0.6


def check_tree(tree: Tree, leaves: Leaves) -> None:
    """Raise a `TreeError` at the first fault. The limits hold with every subtree written out."""
    _check_nodes(tree, list(tree.walk()), leaves)


def check_playable(tree: Tree, leaves: Leaves) -> None:
    """As `check_tree`, and refuse foreign nodes too."""
    _check_nodes(tree, nodes := list(tree.walk()), leaves)
    if foreigners := [node for node in nodes if node.foreign]:
        names = list(dict.fromkeys(_describe(node, leaves) for node in foreigners))
        more = len(names) - _MOST_NAMES_LISTED
        listed = ", ".join(names[:_MOST_NAMES_LISTED]) + (f" and {more} more" if more > 0 else "")
        complaint = f"These nodes are missing, so the tree cannot play: {listed}."
        hint = _hint_for(foreigners[0], leaves)
        raise TreeError(f"{complaint} {hint or 'Replace them.'}", foreigners[0].place)


def nearest(name: str, known: Iterable[str], cutoff: float = 0.0) -> str | None:
    spellings = {valid.casefold(): valid for valid in known}
    spellings |= {tag.casefold(): ours for ours, tag in TAGS.items() if ours in spellings.values()}
    matches = get_close_matches(name[:60].casefold(), spellings, 1, cutoff)
    return spellings[matches[0]] if matches else None


def unknown(kind: str, name: str, known: Sequence[str]) -> str:
    complaint = f"There is no {kind} called {name[:60]!r}."
    if near := nearest(name, known, _ALIKE):
        return f"{complaint} Did you mean {near}?"
    return f"{complaint} No name is close; the nearest is {nearest(name, known)}."


def parameter_named(node_type: NodeType, name: str, place: Place | None) -> str:
    """The declared spelling of a parameter's name."""
    for parameter in node_type.parameters:
        if parameter.name.casefold() == name.casefold():
            return parameter.name
    raise TreeError(_no_such_parameter(node_type, name), place)


def _check_nodes(tree: Tree, nodes: list[Node], leaves: Leaves) -> None:
    subtrees = dict(tree.subtrees)
    if len(nodes) > MAX_NODES:
        raise TreeError(TOO_LARGE)
    for node in nodes:
        if node.arguments and len(dict(node.arguments)) < len(node.arguments):
            name = Counter(name for name, _ in node.arguments).most_common(1)[0][0]
            raise TreeError(f"{node.name[:60]} is given {name[:60]} twice. Keep one.", node.place)
        if node.foreign:
            continue
        if node.name in subtrees:
            if node.children or node.arguments:
                raise TreeError(f"{node.name} is a subtree, so it takes nothing.", node.place)
        elif node_type := CONTROLS.get(node.name) or leaves.get(node.name):
            _check_children(node, node_type)
            if node.arguments:
                _check_arguments(node, node_type)
        else:
            known = [*subtrees, *leaves, *CONTROLS]
            raise TreeError(unknown("node", node.name, known), node.place)
    if subtrees or len(nodes) > MAX_DEPTH:  # or it cannot be too deep
        _check_extent(tree)


def _no_such_parameter(node_type: NodeType, name: str) -> str:
    if names := [parameter.name for parameter in node_type.parameters]:
        return unknown(f"parameter of {node_type.name}", name, names)
    return f"{node_type.name} has no parameters. Remove {name[:60]}."


def _describe(node: Node, leaves: Leaves) -> str:
    """A foreign node's name, with the settings that may be all that is foreign about it."""
    settings = [name for name, _ in node.arguments if name != "ID"]
    familiar = leaves.find(node.name) or node.name in (SUBTREE, *TAGS.values())
    shown = [name for name in settings if familiar or name.startswith("_")]
    name = f"{node.name} {dict(node.arguments).get('ID', '')}"[:60].strip()
    return name + (f" (with {', '.join(shown)[:60]})" if shown else "")


def _hint_for(foreigner: Node, leaves: Leaves) -> str:
    """In case it is only a slip of the keys."""
    if node_type := leaves.find(foreigner.name):
        known = [parameter.name for parameter in node_type.parameters]
        words = [name for name, _ in foreigner.arguments if name not in known]
    elif foreigner.name in TAGS.values():
        return ""
    else:
        known, words = [*leaves, *CONTROLS], [foreigner.name]
    near = nearest(words[0], known, 0.75) if words else None
    return f"For {words[0][:60]}, did you mean {near}?" if near else ""


def _check_children(node: Node, node_type: NodeType) -> None:
    allowed, found = node_type.children, len(node.children)
    if found not in allowed:
        wanted = {0: "no children", 1: "one child", 3: "two or three children"}
        needs = wanted.get(allowed[-1], "at least one child")
        raise TreeError(f"{node.name} takes {needs}, and has {found or 'none'}.", node.place)


def _check_arguments(node: Node, node_type: NodeType) -> None:
    parameters = {parameter.name: parameter for parameter in node_type.parameters}
    for name, value in node.arguments:
        if (parameter := parameters.get(name)) is None:
            raise TreeError(_no_such_parameter(node_type, name), node.place)
        low, high = parameter.span.low, parameter.span.high
        is_count = node.name in COUNTERS
        if is_count:
            low, high = 1, len(node.children)
        fits = not isinstance(value, str) and (low <= value <= high or (is_count and value == ALL))
        if not fits or (parameter.whole and value != int(value)):
            number = "a whole number" if parameter.whole else "a number"
            wanted = f"{number} from {low:,} to {high:,}{', or -1 for all' if is_count else ''}"
            given = repr(value[:60]) if isinstance(value, str) else f"{value:g}"
            raise TreeError(f"In {node.name}, {name} must be {wanted}, not {given}.", node.place)


def _check_extent(tree: Tree) -> None:
    parts = tree.parts
    extents: dict[str, tuple[int, int] | None] = {}  # None while a part is being measured

    def measure_part(name: str, level: int, place: Place | None) -> tuple[int, int]:
        if name not in extents:
            extents[name] = None
            extents[name] = measure(parts[name], level)
        if (extent := extents[name]) is None:
            raise TreeError(f"{name} calls itself. Use untilFail or repeat to loop.", place)
        return extent

    def measure(node: Node, level: int) -> tuple[int, int]:
        """The size and the height of the branch."""
        if level > MAX_DEPTH:
            raise TreeError(TOO_DEEP, node.place)
        below = [measure(child, level + 1) for child in node.children]
        if node.name != MAIN and node.name in parts and not node.foreign:
            below = [measure_part(node.name, level + 1, node.place)]
        size = 1 + sum(size for size, _ in below)
        height = 1 + max((height for _, height in below), default=0)
        if level + height - 1 > MAX_DEPTH:
            raise TreeError(TOO_DEEP, node.place)
        if size > MAX_NODES:
            raise TreeError(f"With its subtrees written out: {TOO_LARGE}", node.place)
        return size, height

    for name in parts:
        measure_part(name, 1, None)
