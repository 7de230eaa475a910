"""Wording that the command line and the window share."""


def counted(number: int, noun: str) -> str:
    """As in "1 node" and "1,200 nodes"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
