"""A ladder's games, as small jobs. Each depends on its two bots and the seed, never on a worker.

Jobs name their bots and levels, so that the window never stalls to send them.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ai.difficulty.ratings import MIDDLING
from game.errors import UserError
from game.lab.ladder.entries import Entry, admit
from game.lab.matches import Series, play_game
from game.lab.preparing import code_options, load_match_code
from game.modes.bot import Bot
from game.modes.mode import Mode, Options
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.modes.solo import NOBODY
from game.sim.level import Level
from game.sim.snapshots import checksum
from game.store.bot_files import rules_notices
from game.store.bots import find_bot
from game.store.levels import find_levels
from game.store.rosters import load_roster

USUAL_GAMES = 12
_GAMES_A_BOUT = 12
_ANCHORS = 3  # the simulated players for normal, easy and hard
_SOLO_ANCHOR = "veteran@0.6"


class Record(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / max(sum(self), 1)

    @property
    def opposite(self) -> "Record":
        return Record(self.losses, self.draws, self.wins)

    def plus(self, other: "Record") -> "Record":
        return Record(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)

    def __str__(self) -> str:
        return f"{self.wins}–{self.draws}–{self.losses}"


class Entrant(NamedTuple):
    label: str
    reference: str
    fingerprint: str


class Terms(NamedTuple):
    mode: str
    levels: tuple[str, ...]  # or with none, those that ship
    levels_checksum: str
    seed: int


class Bout(NamedTuple):
    terms: Terms
    first: Entrant
    second: Entrant
    games: range


class Plan(NamedTuple):
    terms: Terms
    games: int  # for each pair
    entrants: list[Entrant]
    anchors: dict[Entrant, float]  # of known rating; all play them, to be on the game's scale
    broken: dict[str, str]
    notices: list[str]

    def bouts(self) -> list[Bout]:
        """By label, so that the order in which bots were named changes nothing."""
        guests = [anchor for anchor in self.anchors if anchor not in self.entrants]
        unknown = [entrant for entrant in self.entrants if entrant not in self.anchors]
        pairs = [*combinations(sorted(self.entrants), 2), *product(sorted(unknown), guests)]
        games = range(self.games)
        return [
            Bout(self.terms, first, second, games[start : start + _GAMES_A_BOUT])
            for first, second in pairs
            for start in games[::_GAMES_A_BOUT]
        ]


def plan_ladder(
    mode_name: str,
    entries: Sequence[Entry],
    levels: Sequence[str] = (),
    games: int = USUAL_GAMES,
    seed: int = 0,
) -> Plan:
    """It also loads the code, so that workers do not each compile it."""
    mode = MODES[mode_name]
    bots, broken = admit(mode, entries)
    maps = [(each.kinds.tolist(), dict(each.marks)) for each in find_levels(mode, levels)]
    terms = Terms(mode_name, tuple(levels), checksum([repr(maps).encode()]), seed)
    entrants = [Entrant(each.label, each.reference, bot.fingerprint) for each, bot in bots.items()]
    load_match_code(mode_name, code_options(Options(), *bots.values()))
    notices = rules_notices(mode, *bots.values())
    return Plan(terms, games, entrants, _anchors(mode, entrants), broken, notices)


def play_bout(bout: Bout) -> Record:
    """As its first bot saw it. Each level and seed is played from both sides, so luck cancels."""
    mode, levels = MODES[bout.terms.mode], _levels(bout.terms)
    if mode.solo:
        return _race(bout)
    first, second = _bot(mode, bout.first), _bot(mode, bout.second)
    home, away = (
        Series(mode.name, *sides, levels, len(bout.games), bout.terms.seed)
        for sides in ((first, second), (second, first))
    )
    stride = 2 if mode.symmetric else 1  # past the games in which a series swaps the sides itself
    at_home = _record(home, [game // 2 * stride for game in bout.games if game % 2 == 0])
    abroad = _record(away, [game // 2 * stride for game in bout.games if game % 2])
    return at_home.plus(abroad.opposite)


def _race(bout: Bout) -> Record:
    """Each plays the same levels with the same dice, and the higher score takes the game."""
    leads = [
        _solo_score(bout.terms, bout.first, game) - _solo_score(bout.terms, bout.second, game)
        for game in bout.games
    ]
    return Record(sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads))


@lru_cache(maxsize=1 << 16)  # since it is the same against every rival
def _solo_score(terms: Terms, entrant: Entrant, game: int) -> float:
    bot = _bot(MODES[terms.mode], entrant)
    return play_game(Series(terms.mode, bot, NOBODY, _levels(terms), 1, terms.seed), game).score


def _record(series: Series, indices: Sequence[int]) -> Record:
    outcomes = [play_game(series, index).outcome for index in indices]
    return Record(*map(outcomes.count, (Outcome.WIN, Outcome.DRAW, Outcome.LOSS)))


def _anchors(mode: Mode, entrants: Sequence[Entrant]) -> dict[Entrant, float]:
    anchors: dict[Entrant, float] = {}
    for name, rating in _known_ratings(mode).items():
        guest = Entrant("", name, find_bot(mode, name).fingerprint)
        twins = [each for each in entrants if each.fingerprint == guest.fingerprint]
        anchors |= dict.fromkeys(twins or [guest], rating)
    return anchors


def anchor_of(mode: Mode) -> str:
    """The simulated player that is rated 50."""
    return _SOLO_ANCHOR if mode.solo else mode.challenge.panel.players[0]


def _known_ratings(mode: Mode) -> dict[str, float]:
    """Where the sides are unequal, known ratings hold for one side only: just the 50 is kept."""
    if mode.solo:
        return {_SOLO_ANCHOR: MIDDLING}
    names = mode.challenge.panel.players[: _ANCHORS if mode.symmetric else 1]
    return {name: load_roster(mode).players[name] for name in names}


@lru_cache(maxsize=1)
def _levels(terms: Terms) -> Sequence[Level]:
    return find_levels(MODES[terms.mode], terms.levels)


@lru_cache(maxsize=64)
def _bot(mode: Mode, entrant: Entrant) -> Bot:
    bot = find_bot(mode, entrant.reference)
    if bot.fingerprint != entrant.fingerprint:
        raise UserError(f"{entrant.reference} changed during the ladder. Run it again.")
    return bot
