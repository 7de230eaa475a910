"""The reference for a set of leaves and the control nodes, made from their declarations."""

from textwrap import fill

from ai.trees.controls import CONTROLS
from ai.trees.leaves import Leaves
from ai.trees.node_types import NodeType, Role
from ai.trees.parts import Parts
from ai.trees.printing import format_head, format_number
from ai.trees.tree import MAIN, Node

_WIDTH = 100


def describe_nodes(leaves: Leaves) -> list[dict[str, object]]:
    """As plain data."""
    return [
        {
            "name": node_type.name,
            "role": node_type.role,
            "meaning": node_type.meaning,
            "parameters": [
                {"name": name, "default": default, "low": span.low, "high": span.high}
                for name, default, span, _ in node_type.parameters
            ],
        }
        for node_type in (*CONTROLS.values(), *leaves.values())
    ]


def format_reference(leaves: Leaves) -> str:
    """As Markdown, by role. Each node is shown with its defaults."""
    types = (*leaves.values(), *CONTROLS.values())
    sections = (
        f"## {role.title()}s\n\n" + "\n".join(_entry(each) for each in types if each.role == role)
        for role in Role
    )
    return "\n\n".join(sections)


def format_parts(parts: Parts) -> str:
    """As Markdown: each part's own leaves, and then those that all of them share."""
    shared = [
        leaf for leaf in parts[MAIN].values() if all(leaf.name in of for of in parts.values())
    ]
    sections = {
        f"`{name}`" if name else "The main tree": [
            leaf for leaf in leaves.values() if leaf not in shared
        ]
        for name, leaves in parts.items()
    }
    return "\n\n".join(
        f"## {heading}\n\n" + "\n".join(map(_entry, leaves))
        for heading, leaves in (sections | {"Any tree": shared}).items()
        if leaves
    )


def _entry(node_type: NodeType) -> str:
    defaults = tuple((name, default) for name, default, _, _ in node_type.parameters)
    ranges = ", ".join(
        f"`{name}` {format_number(span.low)} to {format_number(span.high)}"
        for name, _, span, _ in node_type.parameters
    )
    head = format_head(Node(node_type.name, arguments=defaults))
    words = f"- `{head}`: {node_type.meaning}" + (f" Ranges: {ranges}." if ranges else "")
    return fill(words, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
