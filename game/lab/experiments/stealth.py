"""Section 3 of Pierce: trees that sneak across her five maps, and how they fare on the others."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

from game.lab.experiments.bench import Bench, Stage
from game.lab.experiments.breeding import Bred, Plan
from game.lab.experiments.design import RUNS, Experiment, Size
from game.lab.experiments.findings import Finding, Plot, Points, Table, claim, figure, mean_line
from game.lab.experiments.jobs import percent, play
from game.modes.solo import NOBODY
from game.store.recipes import POPULATIONS

_BREEDING = Stage("Breeding on each map", 0.45)
_CROWDING = Stage("Breeding the large population", 0.5)
_VISITING = Stage("Trying each champion on the other maps", 0.05)

_STEPS = 25  # a fitness is this, less the distance left
_DISTANCE = "distance from the goal"


class _Map(NamedTuple):
    number: int
    walks: bool = False

    @property
    def level(self) -> str:
        return f"pierce-{self.number}{'-walking' * self.walks}"

    def __str__(self) -> str:
        return f"Map {self.number}{' walking' * self.walks}"


_STANDING = [_Map(number) for number in (1, 2, 3, 4, 5)]
_WALKING = [_Map(number, walks=True) for number in (2, 4, 5)]
_MAPS = _STANDING + _WALKING
_NEVER_SOLVED = (_Map(3), _Map(5))  # in her published logs

Runs = Mapping[_Map, list[Bred]]


def _conduct(bench: Bench) -> Iterator[Finding]:
    plans = {str(each): Plan((bench.preset, {"levels": [each.level]})) for each in _MAPS}
    runs = dict(zip(_MAPS, bench.breed(_BREEDING, plans).values(), strict=True))
    yield from _learning(runs)
    crowd = {"levels": [_WALKING[-1].level], "population": bench.sizes["crowd"]}
    crowd["generations"] = bench.sizes["crowd_generations"]
    (crowded,) = bench.breed(_CROWDING, {"Crowd": Plan((bench.preset, crowd))}).values()
    yield from _crowd(crowded, runs[_WALKING[-1]])
    yield from _transfer(bench, runs)


def _learning(runs: Runs) -> Iterator[Finding]:
    for number, which, maps in (
        (2, "mean", _STANDING),
        (3, "mean", _WALKING),
        (4, "best", _STANDING),
        (5, "best", _WALKING),
    ):
        guards = "walking" if maps[0].walks else "standing"
        lines = {f"Map {each.number}": _distances(runs[each], which) for each in maps}
        title = f"Figure {number}: the {which} agent, with {guards} guards"
        yield Plot(f"figure-{number}", title, "generation", _DISTANCE, lines)
    means = {each: _distances(runs[each], "mean") for each in _MAPS}
    last = {each: line[-1][1] for each, line in means.items()}
    for each in _MAPS:
        paper = 0 if each in _NEVER_SOLVED else None
        yield figure(f"{each}: runs that reach the goal, %", paper, _solved(runs[each]), 0)
    for each in _MAPS:
        yield figure(f"{each}: last mean distance", None, last[each], 1)
    yield figure("The plateau: median of those distances", 4, median(last.values()), 1)
    falls = all(last[each] < line[0][1] for each, line in means.items())
    yield claim("The mean distance falls on every map", falls)
    yield claim("A walking guard makes map 2 harder", last[_Map(2, True)] > last[_Map(2)])
    yield claim("A walking guard makes map 4 easier", last[_Map(4, True)] < last[_Map(4)])


def _crowd(runs: Sequence[Bred], usual: Sequence[Bred]) -> Iterator[Finding]:
    lines = {which: _distances(runs, which) for which in ("mean", "best")}
    title = f"Figure 6: {runs[0].course.population:,} agents on map 5, with a walking guard"
    yield Plot("figure-6", title, "generation", _DISTANCE, lines)
    firsts = [first for run in runs if (first := _first_arrival(run))]
    yield figure("Large population: runs that reach the goal, %", 100, _solved(runs), 0)
    soonest = median(firsts) if firsts else None
    yield figure("Large population: generation that first does", "a few", soonest)
    last = lines["mean"][-1][1]
    yield figure("Large population: last mean distance", 1, last, 1)
    yield claim("It ends closer than the small one", last < _distances(usual, "mean")[-1][1])


def _transfer(bench: Bench, runs: Runs) -> Iterator[Finding]:
    terms = bench.sizes["games"], bench.seed("visits")
    jobs = {
        (home, at, away): partial(
            play, bench.mode.name, run.bot, NOBODY, runs[away][0].course.levels, *terms
        )
        for home in _MAPS
        for at, run in enumerate(runs[home])
        for away in _MAPS
    }
    games = bench.work(_VISITING, jobs)
    wins = {
        (home, away): fmean(percent(games[home, at, away]) for at in range(len(runs[home])))
        for home in _MAPS
        for away in _MAPS
    }
    abroad = {
        home: fmean(wins[home, away] for away in _MAPS if away.number != home.number)
        for home in _MAPS
    }
    cells = [["Bred on", *(str(away).removeprefix("Map ") for away in _MAPS), "Other maps"]]
    for home in _MAPS:
        shares = (*(wins[home, away] for away in _MAPS), abroad[home])
        cells.append([str(home), *(f"{share:.0f}" for share in shares)])
        measure = f"{home}: its champion's arrivals on the other four, %"
        yield figure(measure, "poor" if home in _STANDING else "a little better", abroad[home], 0)
    yield Table("Transfer: games in which each map's champion reaches the goal, in %", cells)
    yield claim("Champions mostly fail on other maps", fmean(abroad.values()) < 50)
    gain = fmean(abroad[each] - abroad[_Map(each.number)] for each in _WALKING)
    yield claim("Those bred with walking guards do better there", gain > 0)


def _distances(runs: Sequence[Bred], which: str) -> Points:
    fitnesses = mean_line(run.line(f"{which}_fitness") for run in runs)
    return [(generation, _STEPS - fitness) for generation, fitness in fitnesses]


def _first_arrival(run: Bred) -> int | None:
    return next((row.generation for row in run.history if row.best_fitness >= _STEPS), None)


def _solved(runs: Sequence[Bred]) -> float:
    return 100 * fmean(_first_arrival(run) is not None for run in runs)


STEALTH = Experiment(
    name="stealth",
    mode="stealth",
    about="Figures 2 to 6, and each map's champion on the other four.",
    source="Pierce, Goal-Oriented Adversarial Movement Behaviours with Genetic Programming",
    sizes={
        RUNS: Size("runs on each map", 1, 1),
        "crowd": Size("agents in figure 6", 1000, 1000, POPULATIONS),
        "crowd_generations": Size("generations in figure 6", 100, 100),
        "games": Size("games on each other map", 20, 20),
    },
    settings=("population", "generations", "search"),
    conduct=_conduct,
)
