"""Writing BehaviorTree.CPP's XML, in format 4, with the palette of nodes that Groot2 needs."""

import re
from collections.abc import Iterator
from itertools import chain, count
from typing import Any
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring

from ai.trees import xml_names
from ai.trees.controls import CONTROLS
from ai.trees.leaves import Leaves
from ai.trees.node_types import NodeType, Role
from ai.trees.parsing import LABEL
from ai.trees.printing import format_number
from ai.trees.tree import MAIN, Node, Tree, TreeError
from ai.trees.xml_names import DESCRIPTION, FOR_EVER, KEEP_RUNNING, RETRY, SUBTREE

_CATEGORIES = {
    Role.COMPOSITE: "Control",
    Role.DECORATOR: "Decorator",
    Role.CONDITION: "Condition",
    Role.ACTION: "Action",
}
_SPELLED_OUT = ("untilSucceed", "untilFail")
_XML_NAME = re.compile(r"[A-Za-z_\xc0-\xd6\xd8-\xf6\xf8-\xff][-.:\w]*")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# Groot2 has these in its palette already.
_BUILT_IN = {
    *xml_names.TAGS.values(),
    *f"{SUBTREE} {KEEP_RUNNING} SequenceWithMemory ParallelAll WhileDoElse Timeout Delay".split(),
    *("RunOnce", "Precondition", "Script", "ScriptCondition", "SetBlackboard", "Sleep"),
    *(f"Switch{ways}" for ways in range(2, 7)),
}


def format_xml(tree: Tree, leaves: Leaves) -> str:
    subtrees = dict(tree.subtrees)
    options = chain(["MainTree"], (f"MainTree{number}" for number in count(2)))
    main = next(option for option in options if option not in subtrees)
    root = Element("root", BTCPP_format="4", main_tree_to_execute=main)
    for name, part in tree.parts.items():
        definition = SubElement(root, "BehaviorTree", ID=name or main)
        if name == MAIN and tree.comment:
            definition.set(DESCRIPTION, tree.comment)
        definition.append(_element(part, subtrees))
    SubElement(root, "TreeNodesModel").extend(_palette(tree, leaves))
    root.extend(_remarks(tree.afterword))
    indent(root)
    text = tostring(root, "unicode")
    if found := _NOT_IN_XML.search(text):
        raise TreeError(f"XML cannot hold the character {found[0]!r}. Remove it.")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def _element(node: Node, subtrees: dict[str, Node]) -> Element:
    element = holder = _bare_element(node, subtrees)
    if node.name == "untilFail" and not node.foreign:
        holder = SubElement(element, KEEP_RUNNING)
    notes = {LABEL: node.label, DESCRIPTION: node.comment}
    element.attrib |= {key: text for key, text in notes.items() if text}
    holder.extend([_element(child, subtrees) for child in node.children])
    element.extend(_remarks(node.afterword))
    return element


def _remarks(comment: str) -> list[Any]:
    """An XML comment may not hold two hyphens together."""
    return [Comment(f" {re.sub('-(?=-)', '- ', comment)} ")] if comment else []


def _bare_element(node: Node, subtrees: dict[str, Node]) -> Element:
    if node.foreign:
        ports = {port: str(value) for port, value in node.arguments}
        if strange := next((port for port in ports if not _XML_NAME.fullmatch(port)), None):
            raise TreeError(f"XML cannot hold the name {strange[:60]!r}. Change it.", node.place)
        if _XML_NAME.fullmatch(node.name):
            return Element(node.name, ports)
        return Element(_category_of(node), {"ID": node.name, **ports})
    if node.name in subtrees:
        return Element(SUBTREE, ID=node.name)
    if node.name == "untilSucceed":
        return Element(RETRY, num_attempts=FOR_EVER)
    if node.name == "untilFail":
        return Element("Inverter")
    given = dict(node.arguments)
    if node.name in xml_names.WITHOUT_DEFAULTS:
        given |= CONTROLS[node.name].values(node)
    ports = {
        xml_names.PORTS.get((node.name, name), name): format_number(float(value))
        for name, value in given.items()
    }
    return Element(xml_names.TAGS.get(node.name, node.name), ports)


def _palette(tree: Tree, leaves: Leaves) -> Iterator[Element]:
    for node_type in (*CONTROLS.values(), *leaves.values()):
        if node_type.name not in (*xml_names.TAGS, *_SPELLED_OUT):
            yield _model_of(node_type)
    foreigners: dict[str, list[Node]] = {}
    for node in tree.walk():
        if node.foreign and node.name not in _BUILT_IN and not leaves.find(node.name):
            foreigners.setdefault(node.name, []).append(node)
    for name, uses in foreigners.items():
        model = Element(_category_of(max(uses, key=lambda use: len(use.children))), ID=name)
        for port in dict.fromkeys(port for use in uses for port, _ in use.arguments):
            if not port.startswith("_"):
                SubElement(model, "inout_port", name=port)  # the tree does not say which way
        yield model


def _model_of(node_type: NodeType) -> Element:
    model = Element(_CATEGORIES[node_type.role], ID=node_type.name)
    for name, default, span, whole in node_type.parameters:
        kind, default_text = "int" if whole else "double", format_number(default)
        port = SubElement(model, "input_port", name=name, type=kind, default=default_text)
        port.text = f"From {format_number(span.low)} to {format_number(span.high)}"
    SubElement(SubElement(model, "MetadataFields"), "Metadata", description=node_type.meaning)
    return model


def _category_of(node: Node) -> str:
    return ("Action", "Decorator", "Control")[min(len(node.children), 2)]
