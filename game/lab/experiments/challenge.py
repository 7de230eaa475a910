"""Olesen, Yannakakis and Hallam: networks bred to be hard (VII-B), and then to be even."""

from collections.abc import Iterator, Mapping
from functools import partial
from statistics import fmean

from game.lab.experiments.bench import Bench, Stage
from game.lab.experiments.breeding import Bred, Pick, Plan
from game.lab.experiments.challenge_matching import NICOWAR, OFFLINE, PAPER_TICK, live, offline
from game.lab.experiments.design import RUNS, Experiment, Size
from game.lab.experiments.findings import Finding, Plot, Table, claim, figure, mean_line, written
from game.lab.experiments.jobs import Judging, merit, percent, play
from game.lab.matches import Game
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.skirmish.clock import TIME_LIMIT
from game.sim.ticks import TICKS_PER_SECOND

_BREEDING = Stage("Breeding MaxWar, and WinFast against random", 0.33)
_HARDENING = Stage("Breeding WinFast against Nicowar", 0.17)
_CHOOSING = Stage("Choosing the best of each", 0.02)
_PLAYING = Stage("Playing the scripted bots", 0.1)

_CHOOSING_GAMES = 10
# Table II: each of our scripted bots, the nearest of theirs, and WinFast's ticks to beat that.
_STANDARD: dict[str, tuple[str, int] | None] = {
    NICOWAR: ("Nicowar", 9601),
    "random": ("Random", 10000),
    "rusher": ("Warrush", 10529),
    "steward": ("Numbi", 12513),
    "boomer": ("ReachToInfinity", 13089),
    "turtle": ("Castor", 18913),
    "foreman": None,
    "veteran": None,
}
_MAXWAR, _WINFAST, _SHIPPED = "MaxWar", "WinFast", "winfast"

Games = Mapping[tuple[str, str], list[Game]]


def _conduct(bench: Bench) -> Iterator[Finding]:
    usual = OFFLINE, {"generations": bench.sizes["generations"]}
    plans = {
        _MAXWAR: Plan((*usual, {"fitness": "maxwar"}), Pick.LAST),
        "WinFast 1": Plan((*usual, {"fitness": "winfast", "against": ["random"]}), Pick.LAST),
    }
    runs = bench.breed(_BREEDING, plans)
    sequels = {
        ("WinFast 2", number): Plan(
            (*usual, {"fitness": "winfast", "from": [str(run.path)]}), Pick.LAST
        )
        for number, run in zip(bench.runs, runs["WinFast 1"], strict=True)
    }
    runs["WinFast 2"] = list(bench.breed_each(_HARDENING, sequels).values())
    lines = {
        name: mean_line(run.line("best_fitness") for run in each) for name, each in runs.items()
    }
    yield Plot("training", "Training: the best of each generation", "generation", "fitness", lines)
    bots = _choose(bench, {_MAXWAR: runs[_MAXWAR], _WINFAST: runs["WinFast 2"]})
    bots[_SHIPPED] = bench.bot(_SHIPPED)
    terms = runs[_MAXWAR][0].course.levels, bench.sizes["games"], bench.seed("table II")
    pairs = {(name, rival): bot for name, bot in bots.items() for rival in _STANDARD}
    pairs["random", NICOWAR] = bench.bot("random")
    jobs = {
        (name, rival): partial(play, bench.mode.name, bot, bench.bot(rival), *terms)
        for (name, rival), bot in pairs.items()
    }
    games = bench.work(_PLAYING, jobs)
    yield from _maxwar(games)
    yield from _winfast(games)
    yield from offline(bench, usual)
    yield from live(bench)


def _choose(bench: Bench, runs: Mapping[str, list[Bred]]) -> dict[str, Bot]:
    jobs = {
        (name, at): partial(
            merit, Judging.of(run.course), run.bot, _CHOOSING_GAMES, bench.seed("choosing")
        )
        for name, each in runs.items()
        for at, run in enumerate(each)
    }
    merits = bench.work(_CHOOSING, jobs)
    return {name: runs[name][at].bot for name, at in sorted(merits, key=merits.__getitem__)}


def _maxwar(games: Games) -> Iterator[Finding]:
    """The paper's draw is a game that nobody has won at its time limit."""
    played = [game for rival in _STANDARD for game in games[_MAXWAR, rival]]
    decided = [game for game in played if game.ticks < TIME_LIMIT]
    outcomes = [game.outcome for game in decided]
    for verb, paper, count in (
        ("wins outright", 0, outcomes.count(Outcome.WIN)),
        ("stands at the time limit", 100, len(played) - len(decided)),
        ("is destroyed", 0, outcomes.count(Outcome.LOSS)),
    ):
        yield figure(f"MaxWar {verb}, % of games", paper, 100 * count / len(played), 0)


def _winfast(games: Games) -> Iterator[Finding]:
    rout = games["random", NICOWAR]
    yield figure("Random loses to Nicowar, % of games", 100, percent(rout, Outcome.LOSS), 0)
    yield figure(
        "Random loses to Nicowar in, s", 14_500 * PAPER_TICK, _seconds(rout, Outcome.LOSS), 0
    )
    cells = [["Against", "Paper", "WinFast", "The shipped winfast", "MaxWar"]]
    for rival, theirs in _STANDARD.items():
        label = f"{rival} ({theirs[0]})" if theirs else rival
        paper = round(theirs[1] * PAPER_TICK) if theirs else None
        ours = _seconds(games[_WINFAST, rival], Outcome.WIN)
        yield figure(f"WinFast's winning time against {label}, s", paper, ours, 0)
        records = (_record(games[name, rival]) for name in (_WINFAST, _SHIPPED, _MAXWAR))
        cells.append([label, f"100% in {paper} s" if paper else written(None), *records])
    yield Table("Winning times: table II", cells)
    played = [game for rival in _STANDARD for game in games[_WINFAST, rival]]
    yield figure("WinFast wins, % of games", 100, percent(played), 0)
    shares = (percent(games[_WINFAST, rival]) for rival in _STANDARD)
    yield claim("WinFast wins most games against every scripted bot", min(shares) > 50)


def _seconds(games: list[Game], outcome: Outcome) -> float | None:
    ticks = [game.ticks for game in games if game.outcome == outcome]
    return fmean(ticks) / TICKS_PER_SECOND if ticks else None


def _record(games: list[Game]) -> str:
    seconds = _seconds(games, Outcome.WIN)
    return f"{percent(games):.0f}%" + (f" in {seconds:.0f} s" if seconds else "")


CHALLENGE = Experiment(
    name="challenge",
    mode="skirmish",
    about="MaxWar and WinFast, and then networks that match a challenge rating, offline and live.",
    source="Olesen, Yannakakis and Hallam, Real-time challenge balance in an RTS game using rtNEAT",
    sizes={
        RUNS: Size("trials of each kind", 3, 10),
        "generations": Size("generations", 10, 10),
        "games": Size("games against each scripted bot", 10, 10),
        "seconds": Size("seconds of a live game", 800, 800, range(36, 901)),
    },
    settings=("population", "levels", "search"),
    conduct=_conduct,
)
