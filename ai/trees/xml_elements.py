"""XML as elements that remember their place and their comments, read within limits."""

from dataclasses import dataclass, field
from xml.parsers import expat

from ai.trees.checking import TOO_DEEP, TOO_LARGE
from ai.trees.tokens import check_length
from ai.trees.tree import MAX_DEPTH, MAX_NODES, Place, TreeError

# One node can take two elements, and a palette of nodes can follow the trees.
_DEEPEST, _MOST_ELEMENTS = 2 * MAX_DEPTH + 2, 10 * MAX_NODES


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    place: Place
    comments: list[str]  # those just before it
    children: list["Element"] = field(default_factory=list)
    text: str = ""
    afterword: list[str] = field(default_factory=list)  # the comments before its closing tag

    def is_a(self, *tags: str) -> bool:
        return self.tag.casefold() in map(str.casefold, tags)

    def take(self, attribute: str) -> str:
        """Remove an attribute and return its value, which is empty if there was none."""
        key = next((key for key in self.attributes if key.casefold() == attribute.casefold()), "")
        return self.attributes.pop(key, "").strip()


def read_elements(text: str) -> Element:
    check_length(text)
    # Blank lines before an XML declaration are an error to expat, and none to a person.
    body = text.removeprefix("\ufeff").lstrip()
    skipped_lines = text[: len(text) - len(body)].count("\n")
    parser = expat.ParserCreate()
    parser.buffer_text = True
    unclosed = [Element("", {}, Place(1, 1), [])]
    comments: list[str] = []
    count = 0

    def here() -> Place:
        return Place(parser.CurrentLineNumber + skipped_lines, parser.CurrentColumnNumber + 1)

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if len(unclosed) > _DEEPEST or count > _MOST_ELEMENTS:
            raise TreeError(TOO_LARGE if count > _MOST_ELEMENTS else TOO_DEEP, here())
        element = Element(tag, attributes, here(), comments.copy())
        comments.clear()
        unclosed[-1].children.append(element)
        unclosed.append(element)

    def end(_: str) -> None:
        unclosed.pop().afterword = comments.copy()
        comments.clear()

    def note_text(text: str) -> None:
        unclosed[-1].text = unclosed[-1].text or text.strip()

    def note_comment(text: str) -> None:
        if any(map(str.isalnum, text)):  # Groot rules off its trees with slashes
            comments.extend(line.strip() for line in text.strip().splitlines())

    def refuse_doctype(*_: object) -> None:
        raise TreeError("A tree has no use for a DOCTYPE. Remove it.", here())

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.CommentHandler = note_text, note_comment
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        complaint = f"The XML is broken: {expat.ErrorString(error.code)}. Mend it there."
        raise TreeError(complaint, Place(error.lineno + skipped_lines, error.offset + 1)) from None
    root = unclosed[0].children[0]
    root.afterword += comments
    return root
