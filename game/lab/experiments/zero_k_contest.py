"""Section 5.2 of Christensen and Hoff: the bots against each other, and what they build first."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, zip_longest
from statistics import fmean, mode

from game.lab.experiments.bench import Bench, Stage
from game.lab.experiments.findings import Finding, Row, Table, beside, claim, figure
from game.lab.experiments.jobs import percent, play
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.skirmish.build_order import first_buildings
from game.modes.skirmish.kinds import EXTRACTOR, NAMES, SOLAR
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.seats import line_up
from game.sim.level import Level

_PLAYING = Stage("Playing the cross-table", 0.16)
_BUILDING = Stage("Noting build orders", 0.01)

_EVOLVED = ("E1", "E2", "E3", "E4", "E5")
_WATCHED_GAMES, _BUILDINGS = 3, 10

# Table 5.8: wins in 100 games against each of the others, in this order.
_PAPERS_WINS = {
    "E1": (0, 0, 0, 0, 0, 0, 0),
    "E2": (100, 86, 0, 57, 0, 0, 8),
    "E3": (100, 14, 0, 0, 0, 0, 1),
    "E4": (100, 100, 100, 71, 100, 0, 9),
    "E5": (100, 43, 100, 29, 85, 0, 1),
    "H1": (100, 100, 100, 0, 15, 0, 2),
    "B1": (100, 100, 100, 100, 100, 100, 11),
    "CAI": (100, 92, 99, 91, 99, 98, 89),
}
# Table 5.9, in our names. Its wind generators count as solars.
_PAPERS_ORDERS = {
    "E1": "EESESSSSEE",
    "E2": "ESEESSESEE",
    "E3": "SESESESESE",
    "E4": "ESEESSEESE",
    "E5": "SSEESSESEE",
    "H1": "SEHSESRHSS",
    "B1": "ESESEESSRR",
    "CAI": "SERESLSSLE",
}
_LETTERS = dict(zip(range(EXTRACTOR, len(NAMES)), "ESTFCRLHKB", strict=True))


def cross_table(
    bench: Bench, bots: Mapping[str, Bot], levels: Sequence[Level]
) -> Iterator[Finding]:
    terms = levels, bench.sizes["games"], bench.seed("cross-table")
    jobs = {
        (one, other): partial(play, bench.mode.name, bots[one], bots[other], *terms)
        for one, other in combinations(bots, 2)
    }
    wins = {}
    for (one, other), games in bench.work(_PLAYING, jobs).items():
        wins[one, other], wins[other, one] = percent(games), percent(games, Outcome.LOSS)
    cells, overall = [["", *bots, "All"]], {}
    for one in bots:
        papers = dict(zip((name for name in bots if name != one), _PAPERS_WINS[one], strict=True))
        overall[one], paper = (
            fmean(wins[one, other] for other in papers),
            round(fmean(papers.values())),
        )
        row = (beside(wins[one, other], papers[other]) if other != one else "" for other in bots)
        cells.append([one, *row, beside(overall[one], paper)])
        yield figure(f"{one}: wins in the cross-table, %", paper, overall[one], 0)
    yield Table("Cross-table: table 5.8, the row's wins in %, and the paper's in brackets", cells)
    ranked = sorted(_EVOLVED, key=lambda name: -overall[name])
    yield Row("The evolved trees, the best first", "E4 E5 E2 E3 E1", " ".join(ranked))
    yield claim(
        "An evolved tree wins most games against H1",
        max(wins[name, "H1"] for name in _EVOLVED) > 50,
    )
    yield claim(
        "B1 wins most games against every evolved tree",
        min(wins["B1", name] for name in _EVOLVED) > 50,
    )
    yield claim(
        "CAI wins most games against every other bot",
        all(wins["CAI", name] > 50 for name in bots if name != "CAI"),
    )


def build_orders(
    bench: Bench, bots: Mapping[str, Bot], levels: Sequence[Level]
) -> Iterator[Finding]:
    jobs = {
        name: partial(usual_order, bot, bots["CAI"], levels[0], bench.seed("build orders"))
        for name, bot in bots.items()
    }
    orders = bench.work(_BUILDING, jobs)
    spelt = {name: "".join(_LETTERS[kind] for kind in order) for name, order in orders.items()}
    used = "".join((*spelt.values(), *_PAPERS_ORDERS.values()))
    key = ", ".join(
        f"{letter} {NAMES[kind]}" for kind, letter in _LETTERS.items() if letter in used
    )
    cells = [
        [name, " ".join(_PAPERS_ORDERS[name]), " ".join(spelt[name]) or "nothing"] for name in bots
    ]
    yield Table(f"Build orders: table 5.9. {key}", [["", "Paper", "Ours"], *cells])
    built = [kind in (EXTRACTOR, SOLAR) for name in _EVOLVED for kind in orders[name]]
    share = 100 * fmean(built) if built else None
    yield figure("Evolved build orders: extractors and solars, %", 100, share, 0)


def usual_order(bot: Bot, rival: Bot, level: Level, seed: int) -> list[int]:
    """The commonest building in each place, over a few games."""
    seats = line_up(level, rival, bot)
    matches = (SkirmishMatch(level, seats, seed + game) for game in range(_WATCHED_GAMES))
    orders = [first_buildings(match, 1, _BUILDINGS) for match in matches]
    return [mode(kind for kind in place if kind is not None) for place in zip_longest(*orders)]
