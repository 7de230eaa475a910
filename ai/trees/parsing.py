"""Reading `.bt` text.

    file       = {definition} node {definition}
    definition = name "=" node
    node       = (name | quoted name) [list [list]]
    list       = "[" {item ","} "]"       round brackets too; the last comma is optional
    item       = node | number | name "=" (number | quoted text)

A second list may follow only one that holds no node, as in `repeat(3)[fire]`.
"""

import json
from dataclasses import dataclass, field

from ai.trees.checking import TOO_DEEP, TOO_LARGE, check_tree, parameter_named, unknown
from ai.trees.controls import CONTROLS
from ai.trees.leaves import Leaves
from ai.trees.node_types import NodeType
from ai.trees.tokens import Token, tokens_of
from ai.trees.tree import MAX_DEPTH, MAX_NODES, Node, Tree, TreeError

LABEL = "name"  # the argument that any node takes
_CLOSING = {"(": ")", "[": "]"}


@dataclass
class _Draft:
    """A node as it was written, before its name is looked up."""

    head: Token
    comments: list[str]
    settings: list[tuple[Token | None, Token]] = field(default_factory=list)
    children: list["_Draft"] = field(default_factory=list)
    afterword: list[str] = field(default_factory=list)


def parse_tree(text: str, leaves: Leaves) -> Tree:
    """A checked tree, or a `TreeError` with the line and the column of the first fault."""
    parser = _Parser(text)
    root, definitions = parser.file()
    names = {name.text.casefold(): name.text for name, _ in definitions}
    subtrees = tuple((name.text, _resolve(draft, names, leaves)) for name, draft in definitions)
    comments = "\n".join(parser.heading), "\n".join(parser.comments)
    tree = Tree(_resolve(root, names, leaves), subtrees, *comments)
    check_tree(tree, leaves)
    return tree


class _Parser:
    """A comment goes with the node before it on its line, and otherwise with the next node."""

    def __init__(self, text: str) -> None:
        self._tokens = tokens_of(text)
        self._nodes = 0
        self._latest: _Draft | None = None
        self.comments: list[str] = []  # that no node has taken yet
        self._line = 0  # of the token last taken
        self._next = next(self._tokens)
        self.heading = self._opening_paragraph()

    def file(self) -> tuple[_Draft, list[tuple[Token, _Draft]]]:
        root, definitions = None, {}
        reserved = {name.casefold() for name in CONTROLS}
        while self._next.kind != "end":
            head = self._take("a node", "name", "text")
            if head.kind == "name" and self._skip("equals"):
                if (key := head.text.casefold()) in definitions or key in reserved:
                    raise TreeError(f"The name {head} is taken. Choose another.", head.place)
                self._latest = None
                definitions[key] = head, self._node(self._take("a node", "name", "text"), 1)
            elif root:
                mend = "Put both in a sequence or a selector, or name one, as in flee = ..."
                raise TreeError(f"{head} starts a second tree. {mend}", head.place)
            else:
                root = self._node(head, 1)
            self._skip("comma")
        if root is None:
            mend = "Write one that has no name, such as sequence[...]."
            raise TreeError(f"There is no main tree. {mend}", self._next.place)
        return root, list(definitions.values())

    def _node(self, head: Token, depth: int) -> _Draft:
        self._nodes += 1
        if depth > MAX_DEPTH or self._nodes > MAX_NODES:
            raise TreeError(TOO_DEEP if depth > MAX_DEPTH else TOO_LARGE, head.place)
        self._latest = draft = _Draft(head, self.comments)
        self.comments = []
        self._pass_comments()
        for _ in range(2):
            if self._next.kind == "open" and not draft.children:
                self._list(draft, depth)
        return draft

    def _list(self, draft: _Draft, depth: int) -> None:
        opening = self._take("a bracket", "open")
        closing = _CLOSING[opening.text]
        line, column = opening.place
        closer = f"'{closing}' to close the '{opening.text}' at line {line}, column {column}"
        while self._next.kind != "close":
            wanted = closer if self._next.kind == "end" else "a node or a number"
            item = self._take(wanted, "name", "text", "number")
            if item.kind == "number":
                draft.settings.append((None, item))
            elif self._skip("equals"):
                draft.settings.append((item, self._take("a number", "number", "text")))
            else:
                draft.children.append(self._node(item, depth + 1))
            self._pass_comments()
            if self._next.kind != "close":
                self._take(f"a comma, or {closer}", "comma")
        if self._next.text != closing:
            raise TreeError(f"Expected {closer}, but found {self._next}.", self._next.place)
        (draft.afterword if draft.children else draft.comments).extend(self.comments)
        self.comments = []
        self._take(closer, "close")

    def _take(self, wanted: str, *kinds: str) -> Token:
        self._pass_comments()
        if (token := self._next).kind not in kinds:
            raise TreeError(f"Expected {wanted}, but found {token}.", token.place)
        self._line, self._next = token.place.line, next(self._tokens)
        # After a name the comments wait, until it is known whether that starts a node.
        if token.kind not in ("name", "text"):
            self._pass_comments()
        return token

    def _skip(self, kind: str) -> bool:
        return self._next.kind == kind and bool(self._take(kind, kind))

    def _opening_paragraph(self) -> list[str]:
        """The comment lines that start the file, up to the first line that is not one."""
        lines: list[str] = []
        while self._next.kind == "comment" and (
            not lines or self._next.place.line == self._line + 1
        ):
            lines.append(_words_of(self._next))
            self._line, self._next = self._next.place.line, next(self._tokens)
        return lines

    def _pass_comments(self) -> None:
        while self._next.kind == "comment":
            beside = self._latest if self._next.place.line == self._line else None
            (beside.comments if beside else self.comments).append(_words_of(self._next))
            self._next = next(self._tokens)


def _resolve(draft: _Draft, subtrees: dict[str, str], leaves: Leaves) -> Node:
    head, name = draft.head, _value(draft.head)
    foreign, node_type = head.kind == "text", None
    if foreign and not name.strip():
        raise TreeError("A node needs a name.", head.place)
    if not foreign:
        if name.casefold() in subtrees:
            name = subtrees[name.casefold()]
        elif node_type := leaves.find(name):
            name = node_type.name
        else:
            known = [*subtrees.values(), *leaves, *CONTROLS]
            raise TreeError(unknown("node", name, known), head.place)
    label, arguments = "", list[tuple[str, float | str]]()
    for key, value in draft.settings:
        if key and _value(key).casefold() == LABEL and (not foreign or _value(key) == LABEL):
            label = _value(value)
        elif node_type:
            number = float(value.text) if value.kind == "number" else _value(value)
            arguments.append((_parameter(node_type, key, value, len(arguments)), number))
        elif key or not foreign:  # a subtree's call is refused later, whatever it is given
            arguments.append((_value(key or value), _value(value)))
        else:
            raise TreeError(f"Say what {value} is for, as in speed={value.text}.", value.place)
    children = tuple(_resolve(child, subtrees, leaves) for child in draft.children)
    comments = "\n".join(draft.comments), "\n".join(draft.afterword)
    return Node(name, children, tuple(arguments), label, foreign, *comments, head.place)


def _parameter(node_type: NodeType, key: Token | None, value: Token, position: int) -> str:
    if key:
        return parameter_named(node_type, _value(key), key.place)
    names = [parameter.name for parameter in node_type.parameters]
    if position >= len(names):
        takes = f"only {', '.join(names)}" if names else "no numbers"
        raise TreeError(f"{node_type.name} takes {takes}. Remove {value}.", value.place)
    return names[position]


def _words_of(comment: Token) -> str:
    return comment.text[1:].removeprefix(" ").rstrip()


def _value(token: Token) -> str:
    if token.kind != "text":
        return token.text
    try:
        text: str = json.loads(token.text, strict=False)
        text.encode()
    except ValueError:
        raise TreeError(r"Write a backslash in quotes as \\.", token.place) from None
    return text
