"""Chapter 5 of Christensen and Hoff: five ways to breed a worker tree, and how each went."""

from collections.abc import Iterator, Mapping
from functools import partial
from statistics import fmean, median

from game.lab.experiments.bench import Bench, Stage
from game.lab.experiments.breeding import Bred, Pick, Plan
from game.lab.experiments.design import RUNS, Experiment, Size
from game.lab.experiments.findings import Finding, Plot, Points, claim, figure, mean_line
from game.lab.experiments.jobs import Judging, merit
from game.lab.experiments.zero_k_contest import build_orders, cross_table
from game.modes.bot import Bot

_BREEDING = Stage("Breeding E1 to E5", 0.8)
_FOLLOWING = Stage("Trying E5's trees against CAI", 0.01)
_CHOOSING = Stage("Choosing each experiment's tree", 0.02)

_SCRIPTED = {"H1": "steward", "B1": "foreman"}
_AGAINST_CAI = ("E1", "E2", "E3", "E4")  # E5's fitness is a place in a knockout
_SMALL, _LARGE = ("E1", "E3"), ("E2", "E4")
_CHOOSING_GAMES = 10
_PAPERS_BEST = {"E2": 0.89, "E4": 0.84}
_PAPERS_LAST_MEAN = {"E1": 0.2, "E2": 0.4}
_CURVES = {
    "mean_fitness": "Mean fitness: figure 5.12",
    "best_fitness": "Best fitness: figure 5.14",
    "mean_size": "Mean size: figure 5.13",
    "program_variety": "Program variety: figure 5.10",
    "subtree_variety": "Subtree variety: figure 5.9",
    "bloat": "Bloat: figure 5.15",
}

Runs = Mapping[str, list[Bred]]


def _plans(bench: Bench) -> dict[str, Plan]:
    """Tables 5.3 to 5.7. The preset is E4."""
    small = {"population": 20, "generations": bench.sizes["small_generations"]}
    large = {"generations": bench.sizes["large_generations"]}
    unmutated = {"search": {"crossover": 0.85, "reproduction": 0.15, "point_mutation": 0.0}}
    knockout = {
        "method": "coevolve",
        "fitness": "paper-brief",
        "population": 16,
        "generations": bench.sizes["knockout_generations"],
        "search": {"crossover": 0.95, "point_mutation": 0.05}
        | {"tournament": 2, "tries": 10, "elites": 1},
    }
    return {
        "E1": Plan((bench.preset, small, unmutated)),
        "E2": Plan((bench.preset, large, unmutated)),
        "E3": Plan((bench.preset, small)),
        "E4": Plan((bench.preset, large)),
        "E5": Plan((bench.preset, knockout), Pick.LAST, keeps_every=2),
    }


def _conduct(bench: Bench) -> Iterator[Finding]:
    runs = bench.breed(_BREEDING, _plans(bench))
    judging = Judging.of(runs["E4"][0].course)
    yield from _fitness(runs)
    yield from _variety(runs)
    yield from _curves(runs)
    yield _coevolution(bench, judging, runs["E5"])
    bots = {name: [run.bot for run in each] for name, each in runs.items()}
    bots |= {name: [bench.bot(reference)] for name, reference in _SCRIPTED.items()}
    merits = _merits(bench, judging, bots)
    for name in bots:
        yield figure(
            f"{name}: its tree's fitness against CAI, in new games", None, max(merits[name])
        )
    entrants = {name: bots[name][each.index(max(each))] for name, each in merits.items()}
    entrants["CAI"] = judging.rivals[0]
    yield from cross_table(bench, entrants, judging.levels)
    yield from build_orders(bench, entrants, judging.levels)


def _fitness(runs: Runs) -> Iterator[Finding]:
    last = {name: _last(runs[name], "mean_fitness") for name in _AGAINST_CAI}
    for name in _AGAINST_CAI:
        best = max(run.best_fitness for run in runs[name])
        yield figure(f"{name}: best fitness", _PAPERS_BEST.get(name), best)
    for name in _AGAINST_CAI:
        best_run = max(runs[name], key=lambda run: run.best_fitness)
        measure = f"{name}: last mean fitness of the best run"
        yield figure(measure, _PAPERS_LAST_MEAN.get(name), best_run.history[-1].mean_fitness)
    small, large = ([last[name] for name in size] for size in (_SMALL, _LARGE))
    yield claim("Both large populations end fitter than both small ones", min(large) > max(small))
    by_size = abs(sum(large) - sum(small))
    by_mutation = abs(last["E3"] + last["E4"] - last["E1"] - last["E2"])
    yield claim("Mutation matters less than the population's size", by_mutation < by_size)


def _variety(runs: Runs) -> Iterator[Finding]:
    rows = {name: [row for run in each for row in run.history] for name, each in runs.items()}
    programs = {name: fmean(row.program_variety for row in rows[name]) for name in runs}
    for name in runs:
        yield figure(f"{name}: mean program variety", None, programs[name])
    lowest = min(row.subtree_variety for row in rows["E3"])
    yield figure("E3: lowest subtree variety", 0.07, lowest)
    yield claim(
        "E5, with ten tries, has the fewest duplicates", max(programs.values()) == programs["E5"]
    )
    falls = (
        _last(each, "subtree_variety") < _first(each, "subtree_variety") for each in runs.values()
    )
    yield claim("Subtree variety falls in every experiment", all(falls))
    growths = {
        name: _last(each, "mean_size") / _first(each, "mean_size") for name, each in runs.items()
    }
    for name, growth in growths.items():
        yield figure(f"{name}: last mean size ÷ first", None, growth)
    yield claim("Trees grow in most experiments", median(growths.values()) > 1)
    for name in _AGAINST_CAI:
        bloats = [bloat for run in runs[name] if (bloat := run.history[-1].bloat) is not None]
        yield figure(f"{name}: last bloat (equation 5.1)", None, fmean(bloats) if bloats else None)


def _curves(runs: Runs) -> Iterator[Plot]:
    for field, title in _CURVES.items():
        names = runs if "variety" in field or "size" in field else _AGAINST_CAI
        lines = {
            name: mean_line(run.line(field, "evaluations") for run in runs[name]) for name in names
        }
        span = _without_spikes(lines) if field == "bloat" else None
        words = field.replace("_", " ")
        yield Plot(field.replace("_", "-"), title, "evaluations", words, lines, span)


def _without_spikes(lines: Mapping[str, Points]) -> tuple[float, float] | None:
    """Bloat is divided by the gain in fitness, which is often next to none."""
    values = sorted(value for line in lines.values() for _, value in line)
    return (values[cut] - 1, values[-1 - cut] + 1) if (cut := len(values) // 25) else None


def _coevolution(bench: Bench, judging: Judging, runs: list[Bred]) -> Plot:
    jobs = {
        (number, generation): partial(merit, judging, bot, 1, bench.seed("following", generation))
        for number, run in enumerate(runs, start=1)
        for generation, bot in run.milestones.items()
    }
    lines: dict[str, Points] = {}
    for (number, generation), fitness in bench.work(_FOLLOWING, jobs).items():
        lines.setdefault(f"run {number}", []).append((generation, fitness))
    return Plot("coevolution", "E5's best against CAI: figure 5.7", "generation", "fitness", lines)


def _merits(
    bench: Bench, judging: Judging, bots: Mapping[str, list[Bot]]
) -> dict[str, list[float]]:
    jobs = {
        (name, at): partial(merit, judging, bot, _CHOOSING_GAMES, bench.seed("choosing"))
        for name, each in bots.items()
        for at, bot in enumerate(each)
    }
    merits = bench.work(_CHOOSING, jobs)
    return {name: [merits[name, at] for at in range(len(each))] for name, each in bots.items()}


def _first(runs: list[Bred], field: str) -> float:
    return fmean(getattr(run.history[0], field) for run in runs)


def _last(runs: list[Bred], field: str) -> float:
    return fmean(getattr(run.history[-1], field) for run in runs)


ZERO_K = Experiment(
    name="zero-k",
    mode="skirmish",
    about="Five ways to breed a worker tree: their cross-table, build orders, variety and bloat.",
    source="Christensen and Hoff, Evolving Behaviour Trees: Automatic Generation of AI Opponents "
    "for Real-Time Strategy Games",
    sizes={
        RUNS: Size("runs of each experiment", 1, 3),
        "small_generations": Size("generations of E1 and E3", 20, 100),
        "large_generations": Size("generations of E2 and E4", 10, 50),
        "knockout_generations": Size("generations of E5", 10, 50),
        "games": Size("games a pair in the cross-table", 10, 100),
    },
    settings=("population", "generations", "against", "levels", "heats", "weights", "search"),
    conduct=_conduct,
)
