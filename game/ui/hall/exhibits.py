"""The bots in the hall. Each file is opened only when it is needed, so hundreds cost no frame."""

import gc
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache

from game.errors import UserError
from game.lab.sharing import credentials
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.modes.registry import MODES
from game.store.bot_files import BotHeader, read_bot, read_header
from game.store.bots import Stored, likeliest_mode, open_bot, stored_bots
from game.store.standings import Standing, Standings, load_standings
from game.store.tree_files import is_tree_file
from game.words import counted

_READING_SECONDS = 0.003  # of each frame


class Exhibit:
    def __init__(self, stored: Stored) -> None:
        self.reference, self.path, self.is_own = stored
        self.fault = ""

    @cached_property
    def _header(self) -> BotHeader | None:
        """Far quicker to read than the bot."""
        with suppress(UserError):
            return None if is_tree_file(self.path) else read_header(self.path)
        return None

    @cached_property
    def mode(self) -> Mode:
        """That it was bred in. A bare tree names none, and has the last that it can play."""
        if self._header and self._header.mode in MODES:
            return MODES[self._header.mode]
        return family_of(likeliest_mode(self.path))[-1]

    @property
    def bot(self) -> Bot | None:
        return _bot_of(self)

    @cached_property
    def fingerprint(self) -> str:
        return self.bot.fingerprint if self.bot else ""

    @property
    def name(self) -> str:
        if not self.is_own:
            return self.reference
        return self._header.name if self._header else self.path.stem

    @property
    def modes(self) -> list[Mode]:
        """That it plays, with its own first."""
        return sorted(family_of(self.mode), key=lambda mode: mode is not self.mode)

    @cached_property
    def kind(self) -> str:
        if not self.bot:
            return "damaged"
        if self.bot.tree:
            return "hybrid" if self.bot.members else "tree"
        return "swarm" if len(self.bot.lineup) > 1 else "network"

    @cached_property
    def brain(self) -> str:
        if not (bot := self.bot):
            return ""
        if bot.tree:
            trees = "Behaviour trees" if len(self.mode.parts) > 1 else "A behaviour tree"
            network = ", and a strategy network" if bot.members else ""
            return f"{trees} of {counted(bot.tree.size, 'node')}{network}."
        species = Counter(member.species or "Unnamed" for member in bot.lineup).most_common()
        lineup = ", ".join(f"{name} × {count}" for name, count in species)
        reserves = f", and {bot.reserves} more to breed from" if bot.reserves else ""
        lineup = f": {lineup}" if any(member.species for member in bot.lineup) else ""
        return f"{'Networks' if len(bot.members) > 1 else 'A network'}{lineup}{reserves}."

    @cached_property
    def facts(self) -> dict[str, str]:
        if not self.bot:
            return {"What is wrong": self.fault}
        facts = credentials(self.bot, self.mode)
        facts.pop("Author", None)  # which goes under its name
        return {"Its brain": self.brain, **facts, "Origin": self.bot.about or "Unknown."}


@lru_cache(maxsize=16)  # hundreds of swarms would fill the memory
def _bot_of(exhibit: Exhibit) -> Bot | None:
    try:
        if is_tree_file(exhibit.path):
            return open_bot(exhibit.path, exhibit.mode)
        return read_bot(exhibit.path, None, to_play=False)
    except UserError as error:
        exhibit.fault = str(error)
        return None


class Collection:
    def __init__(self) -> None:
        gc.freeze()  # or reading sets off full collections, which walk every imported module
        self.exhibits: list[Exhibit] = []
        self._standings = Standings()
        self._known: dict[tuple[Stored, int], Exhibit] = {}
        self._unread: list[Exhibit] = []
        self._read: set[Exhibit] = set()

    def refresh(self) -> None:
        """Look at the folder again. What was read of an unchanged file is kept."""
        stamps = [(stored, stored.path.lstat().st_mtime_ns) for stored in stored_bots()]
        self._known = {each: self._known.get(each) or Exhibit(each[0]) for each in stamps}
        self.exhibits = list(self._known.values())
        self._unread = [each for each in reversed(self.exhibits) if each not in self._read]

    def refresh_standings(self) -> None:
        self._standings = load_standings()

    def read_on(self) -> bool:
        """Returns whether that was the last of them."""
        deadline, was_behind = time.perf_counter() + _READING_SECONDS, bool(self._unread)
        while self._unread and time.perf_counter() < deadline:
            self.standings_of(self._unread.pop())
        return was_behind and not self._unread

    def standings_of(self, exhibit: Exhibit) -> dict[str, Standing]:
        """By mode, with its own first."""
        self._read.add(exhibit)
        standings = self._standings.of(exhibit.fingerprint)
        return {mode.name: standings[mode.name] for mode in exhibit.modes if mode.name in standings}

    def rating_of(self, exhibit: Exhibit) -> float | None:
        return next((each.rating for each in self.standings_of(exhibit).values()), None)

    def by_rating(self, exhibits: Iterable[Exhibit]) -> list[Exhibit]:
        """Those that are still unread go with the unrated."""

        def rank(exhibit: Exhibit) -> tuple[bool, float]:
            rating = self.rating_of(exhibit) if exhibit in self._read else None
            return rating is None, -(rating or 0.0)

        return sorted(exhibits, key=rank)


def family_of(mode: Mode) -> list[Mode]:
    return [each for each in MODES.values() if each.family == mode.family]
