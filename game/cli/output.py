"""What commands print: a result on standard output, and progress on a terminal's standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

_CONTROL_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def report(result: Mapping[str, object], as_json: bool, text: str) -> None:
    print(json.dumps(result) if as_json else printable(text))


def warn(notices: Sequence[str]) -> None:
    for notice in notices:
        print(printable(f"redqueen: {notice}"), file=sys.stderr)


def printable(text: str) -> str:
    """Text from a file, without the control codes that a terminal would obey."""
    return _CONTROL_CODE.sub("?", text)


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n".join(lines)


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Show a bar, and yield the function that moves it on by one."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    counter = [MofNCompleteColumn()] if total else []
    with Progress(
        *Progress.get_default_columns(),
        *counter,
        console=console,
        transient=True,
        disable=not console.file.isatty(),
    ) as bar:
        task = bar.add_task(description, total=total)
        yield lambda: bar.advance(task)
