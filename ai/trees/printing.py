"""Writing `.bt` text: one node a line, indented, with its comments."""

import json
from collections.abc import Iterator

from ai.trees.parsing import LABEL
from ai.trees.tree import Node, Tree

_INDENT = "    "


def format_tree(tree: Tree) -> str:
    blocks = [_comment_lines(tree.comment)]
    for name, part in tree.parts.items():
        blocks.append(list(_lines(part, f"{name} = " if name else "", "")))
    blocks.append(_comment_lines(tree.afterword))
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def format_number(number: float) -> str:
    """The shortest text that reads back as the same number."""
    return repr(float(number)).removesuffix(".0")


def format_head(node: Node) -> str:
    """A node's name and arguments, without its children."""
    given = [(LABEL, node.label)] * bool(node.label) + list(node.arguments)
    settings = ", ".join(
        f"{key if key.isascii() and key.isidentifier() else _quoted(key)}="
        f"{_quoted(value) if isinstance(value, str) else format_number(value)}"
        for key, value in given
    )
    name = _quoted(node.name) if node.foreign else node.name
    return f"{name}({settings})" if settings else name


def _lines(node: Node, before: str, after: str) -> Iterator[str]:
    yield from _comment_lines(node.comment)
    head = before + format_head(node)
    if not node.children:
        yield head + after
        return
    only, *others = node.children
    if not (others or only.children or only.comment or node.afterword):
        yield f"{head}[{format_head(only)}]{after}"
        return
    yield head + "["
    for child in node.children:
        yield from (_INDENT + line for line in _lines(child, "", ","))
    yield from (_INDENT + line for line in _comment_lines(node.afterword))
    yield "]" + after


def _comment_lines(comment: str) -> list[str]:
    return [f"# {line}".rstrip() for line in comment.splitlines()]


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
