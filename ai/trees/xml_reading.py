"""Reading BehaviorTree.CPP's XML, in format 3 or 4.

An element becomes one of our nodes only if all of it is understood. Any other stays whole, as a
foreign node.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count

from ai.trees import xml_names
from ai.trees.checking import TOO_LARGE, check_tree
from ai.trees.controls import ALL, CONTROLS
from ai.trees.leaves import Leaves
from ai.trees.node_types import NodeType
from ai.trees.parsing import LABEL
from ai.trees.tree import MAX_NODES, Node, Tree, TreeError
from ai.trees.xml_elements import Element, read_elements
from ai.trees.xml_names import DESCRIPTION, FOR_EVER, KEEP_RUNNING, REPEAT, RETRY, SUBTREE

_NAMES = {tag.casefold(): name for name, tag in xml_names.TAGS.items()}
_NAMED_BY_ID = ("Action", "Condition", "Decorator", "Control")


def parse_xml(text: str, leaves: Leaves) -> Tree:
    """A checked tree, or a `TreeError` with the line and the column of the first fault."""
    root = read_elements(text)
    definitions = _definitions_in(root)
    main = root.take("main_tree_to_execute") or _uncalled(root, definitions)
    if main not in definitions:
        complaint = f"There is no tree called {main[:60]!r}. Correct main_tree_to_execute."
        raise TreeError(complaint, root.place)
    reader = _Reader(root, definitions, main, leaves)
    notes = {name: _comment_of(definition) for name, definition in definitions.items()}
    tops = {name: reader.node(definition.children[0]) for name, definition in definitions.items()}
    subtrees = tuple(
        (reader.names[name], replace(top, comment=_joined(notes[name], top.comment)))
        for name, top in tops.items()
        if name != main or name in reader.called
    )
    endings = (line for part in (*definitions.values(), root) for line in part.afterword)
    tree = Tree(tops[main], subtrees, _joined(*root.comments, notes[main]), _joined(*endings))
    tree = _without_idle_remapping(tree)
    check_tree(tree, leaves)
    return tree


def _without_idle_remapping(tree: Tree) -> Tree:
    """Our nodes use no blackboard, so among them alone it makes no difference who shares one."""
    subtrees = dict(tree.subtrees)

    def simplify(node: Node) -> Node:
        ports = dict(node.arguments)
        if (
            node.name == SUBTREE
            and ports.keys() == {"ID", "_autoremap"}
            and ports["ID"] in subtrees
        ):
            return replace(node, name=str(ports["ID"]), arguments=(), foreign=False)
        return replace(node, children=tuple(map(simplify, node.children)))

    parts = tuple((name, simplify(top)) for name, top in tree.subtrees)
    simpler = replace(tree, root=simplify(tree.root), subtrees=parts)
    return tree if any(node.foreign for node in simpler.walk()) else simpler


def _definitions_in(root: Element) -> dict[str, Element]:
    if not root.is_a("root"):
        complaint = f"A BehaviorTree.CPP file starts with <root>, not <{root.tag[:60]}>."
        raise TreeError(complaint, root.place)
    if (version := root.take("BTCPP_format")) not in ("", "3", "4"):
        raise TreeError(f"Formats 3 and 4 can be read, but not {version[:60]}.", root.place)
    definitions: dict[str, Element] = {}
    for part in root.children:
        if part.is_a("include"):
            raise TreeError("Other files are not read. Paste that one's trees here.", part.place)
        if part.is_a("TreeNodesModel"):
            continue
        if not part.is_a("BehaviorTree"):
            complaint = f"<{part.tag[:60]}> belongs inside a <BehaviorTree>. Move it there."
            raise TreeError(complaint, part.place)
        if (name := part.take("ID")) in definitions:
            raise TreeError(f"Two trees are called {name[:60]!r}. Rename one.", part.place)
        if not (part.children or part.text):  # one that was begun in an editor, and left
            continue
        if len(part.children) != 1 or part.text:
            raise TreeError("A <BehaviorTree> holds one node, with the rest inside.", part.place)
        definitions[name] = part
        if len(definitions) > MAX_NODES:
            raise TreeError(TOO_LARGE, part.place)
    if not definitions:
        raise TreeError("There is no <BehaviorTree> with a node in it. Add one.", root.place)
    return definitions


def _uncalled(root: Element, definitions: dict[str, Element]) -> str:
    """The main tree, where the file does not say."""
    elements = chain.from_iterable(map(_below, definitions.values()))
    named = {name for element in elements for name in (element.tag, element.attributes.get("ID"))}
    candidates = [name for name in definitions if name not in named or len(definitions) == 1]
    if len(candidates) != 1:
        complaint = 'Say which tree is the main one, with main_tree_to_execute="..." here.'
        raise TreeError(complaint, root.place)
    return candidates[0]


class _Reader:
    def __init__(
        self, root: Element, definitions: dict[str, Element], main: str, leaves: Leaves
    ) -> None:
        self._leaves = leaves
        self._port_defaults = dict(_port_defaults_in(root))
        self.called: set[str] = set()
        for name, definition in definitions.items():
            for element in _below(definition):
                is_call = element.tag in definitions and element.tag not in (name, main)
                _modernise(element, is_call and not element.children)
        # A subtree needs a name that text can hold, and that hides no node which is in use.
        tags = (element.tag for part in definitions.values() for element in _below(part))
        taken = {name.casefold() for name in chain(CONTROLS, tags)}
        self.names: dict[str, str] = {}
        for name in definitions:
            stem = re.sub(r"\W|^(?=\d)|^$", "_", name)
            options = chain([stem], (f"{stem}{number}" for number in count(2)))
            self.names[name] = next(option for option in options if option.casefold() not in taken)
            taken.add(self.names[name].casefold())

    def node(self, element: Element) -> Node:
        if element.text:
            complaint = f"<{element.tag[:60]}> holds the text {element.text[:60]!r}. Remove it."
            raise TreeError(complaint, element.place)
        comment, label = _comment_of(element), element.attributes.pop(LABEL, "")
        afterword = _joined(*element.afterword)
        if not element.children:
            comment, afterword = _joined(comment, afterword), ""
        blank = Node(element.tag, (), (), label, False, comment, afterword, element.place)
        if element.is_a(SUBTREE):
            return self._call(element, blank)
        if _is_until_fail(element):
            return replace(blank, name="untilFail", children=self._children(element.children[0]))
        blank = replace(blank, children=self._children(element))
        given = ((port.casefold(), value.strip()) for port, value in element.attributes.items())
        ports = {port: value for port, value in given if value}  # Groot leaves unset ones empty
        if element.is_a(RETRY) and ports == {"num_attempts": FOR_EVER}:
            return replace(blank, name="untilSucceed")
        repeats_for_ever = element.is_a(REPEAT) and ports == {"num_cycles": FOR_EVER}
        if repeats_for_ever or (element.is_a(KEEP_RUNNING) and not ports):
            loop = Node("untilFail", blank.children, place=element.place)
            return replace(blank, name="failer", children=(loop,))
        node_type = self._leaves.find(_NAMES.get(element.tag.casefold(), element.tag))
        if node_type and (arguments := _arguments(node_type, ports, blank)) is not None:
            return replace(blank, name=node_type.name, arguments=arguments)
        return replace(blank, arguments=tuple(element.attributes.items()), foreign=True)

    def _children(self, element: Element) -> tuple[Node, ...]:
        return tuple(map(self.node, element.children))

    def _call(self, element: Element, blank: Node) -> Node:
        called = element.take("ID")
        self.called.add(called)
        ports = self._port_defaults.get(called, {}) | element.attributes
        if ports.get("_autoremap", "").casefold() in ("false", "0"):  # as if it were left out
            del ports["_autoremap"]
        blank = replace(blank, children=self._children(element))
        if called in self.names and not ports:
            return replace(blank, name=self.names[called])
        arguments = (("ID", self.names.get(called, called)), *ports.items())
        return replace(blank, name=SUBTREE, arguments=arguments, foreign=True)


def _modernise(element: Element, is_call: bool) -> None:
    """Spell an element as format 4 does."""
    if element.is_a(*_NAMED_BY_ID) and (name := element.take("ID")):
        element.tag = name
    elif element.is_a("SubTreePlus"):
        element.tag = SUBTREE
    elif is_call:  # by the subtree's bare name, as format 3 allowed
        element.attributes, element.tag = {"ID": element.tag, **element.attributes}, SUBTREE
    element.tag = xml_names.RENAMED_TAGS.get(element.tag, element.tag)
    if element.tag == "Parallel" and "threshold" in element.attributes:
        element.attributes.setdefault("failure_count", str(ALL))  # only lost hope fails it
    element.attributes = {
        xml_names.RENAMED_PORTS.get((element.tag, port), port): value
        for port, value in element.attributes.items()
    }


def _arguments(
    node_type: NodeType, ports: dict[str, str], node: Node
) -> tuple[tuple[str, float | str], ...] | None:
    """None if a port is unknown, missing, or read from the blackboard."""
    if node_type.name in xml_names.WITHOUT_DEFAULTS and not ports:
        return None
    parameters = {
        spelling.casefold(): parameter
        for parameter in node_type.parameters
        for spelling in (parameter.name, xml_names.PORTS.get((node_type.name, parameter.name), ""))
    }
    arguments: list[tuple[str, float | str]] = []
    for port, text in ports.items():
        if port not in parameters or text.startswith(("{", "${")):
            return None
        try:
            value = float(text)
        except ValueError:
            arguments.append((parameters[port].name, text))  # for `check_tree` to complain of
            continue
        counts_back = node_type.name == "parallel" and value < ALL
        arguments.append((parameters[port].name, value + counts_back * (len(node.children) + 1)))
    return tuple(arguments)


def _is_until_fail(element: Element) -> bool:
    if not element.is_a("Inverter") or element.attributes or len(element.children) != 1:
        return False
    loop = element.children[0]
    return loop.is_a(KEEP_RUNNING) and not (
        loop.attributes or loop.comments or loop.afterword or loop.text
    )


def _port_defaults_in(root: Element) -> Iterator[tuple[str, dict[str, str]]]:
    """The one part of a palette that has a meaning: what a subtree's ports are if left out."""
    for palette in (part for part in root.children if part.is_a("TreeNodesModel")):
        for model in (model for model in palette.children if model.is_a(SUBTREE)):
            ports = {port.take(LABEL): port.take("default") for port in model.children}
            yield model.take("ID"), {port: value for port, value in ports.items() if value}


def _below(element: Element) -> Iterator[Element]:
    waiting = element.children.copy()
    while waiting:
        yield (found := waiting.pop())
        waiting += found.children


def _comment_of(element: Element) -> str:
    return _joined(*element.comments, element.take(DESCRIPTION))


def _joined(*comments: str) -> str:
    return "\n".join(comments).strip("\n")
