"""What is written on a node, and how its name and its reading are put into words."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from ai.trees.node_types import NodeType, Role
from ai.trees.tree import Node
from game.ui.text import elide, font

TEXT_SIZE = 12
MARK_ROOM = 15  # at the left of a node, for the mark of its status
GLYPH_WIDTHS = {"reactive": 7}
GLYPH_WIDTH = 13
WORD_GAP = 4

GLYPHS = {
    "sequence": ("sequence",),
    "selector": ("selector",),
    "reactiveSequence": ("reactive", "sequence"),
    "reactiveSelector": ("reactive", "selector"),
    "randomSelector": ("random",),
    "parallel": ("parallel",),
    "reactiveParallel": ("reactive", "parallel"),
    "cooldown": ("cooldown",),
}
_BRIEF_NAMES = {**dict.fromkeys(GLYPHS, ""), "inverter": "not", "ifElse": "if"}
_LONGEST_NAME = 150
_ENLARGED = 4  # text is measured large, where hinting does not round its widths


class Caption(NamedTuple):
    glyphs: tuple[str, ...]
    name: str
    details: str  # in fainter letters
    is_round: bool  # a condition is, and so can be told from an action by its shape


def caption_of(node: Node, node_type: NodeType | None, spelled: bool, hidden: int) -> Caption:
    """A call has no type. `hidden` counts the nodes that are folded into this one."""
    if spelled:
        name = node.label or node.name
        details = [node.name] * bool(node.label)
        details += [f"{key}={value:.4g}" for key, value in node.arguments]
    else:
        name = node.label or _BRIEF_NAMES.get(node.name, node.name)
        details = [", ".join(f"{value:.3g}" for value in _in_order(node, node_type))]
    details += [f"+{hidden}"] * bool(hidden)
    return Caption(
        GLYPHS.get(node.name, ()) if node_type else ("subtree",),
        elide(name, font(_ENLARGED * TEXT_SIZE, False), _ENLARGED * _LONGEST_NAME),
        " ".join(filter(None, details)),
        node_type is not None and node_type.role == Role.CONDITION,
    )


@lru_cache(maxsize=4096)
def width_of(caption: Caption) -> float:
    """Of a node with this caption, with a little to spare for letters that are drawn small."""
    typeface = font(_ENLARGED * TEXT_SIZE, False)
    width: float = MARK_ROOM + sum(GLYPH_WIDTHS.get(glyph, GLYPH_WIDTH) for glyph in caption.glyphs)
    for words in filter(None, (caption.name, caption.details)):
        width += WORD_GAP + 1.04 * typeface.size(words)[0] / _ENLARGED
    return 4 * math.ceil((width + 2 + 2 * caption.is_round) / 4)


def _in_order(node: Node, node_type: NodeType | None) -> list[float]:
    """Numbers without names go by position, so those that were left out between are filled in."""
    values = node_type.values(node) if node_type else {}
    given = [at for at, name in enumerate(values) if name in dict(node.arguments)]
    return list(values.values())[: max(given, default=-1) + 1]


def in_words(name: str) -> str:
    """`targetInSight` as "target in sight"."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", name).lower()


def reading_of(node_type: NodeType | None, value: float) -> str:
    if node_type is None or not node_type.reading:
        return ""
    return node_type.reading.format(value) if math.isfinite(value) else "none"
