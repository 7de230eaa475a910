"""The names that people give to bots and to themselves."""

import re
import unicodedata

MAX_NAME = 40
PRINTABLE = r"\A[^\x00-\x1f\x7f]*\Z"


def key_of(name: str) -> str:
    """A name without its case and punctuation, which is safe as part of a file name."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def player_key(name: str) -> str:
    """Likewise, with the marks that many scripts write vowels with. Bots' files have none."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in letters)
    return "-".join("".join(kept).split())
