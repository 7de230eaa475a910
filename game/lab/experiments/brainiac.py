"""The BRAINIAC paper's table IV: a commander against six others, on twenty maps."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from game.lab.experiments.bench import Bench, Stage
from game.lab.experiments.breeding import Bred, Pick, Plan
from game.lab.experiments.design import RUNS, Experiment, Size
from game.lab.experiments.findings import (
    Finding,
    Plot,
    Points,
    Row,
    Table,
    claim,
    figure,
    mean_line,
)
from game.lab.experiments.jobs import percent, play
from game.lab.matches import Game
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.store.levels import find_level, level_names

_BREEDING_SHARE = 0.6

_PAPERS, _WITH_GREEDY, _CHAMPION = "brainiac", "brainiac-greedy", "champion"
_OUTCOMES = {"won": Outcome.WIN, "drew": Outcome.DRAW, "lost": Outcome.LOSS}
# What BRAINIAC won, drew and lost, in %. Its Kilroy is `veteran`, and its Btsample `sentinel`.
_OVERALL, _AT_HOME = (50, 37, 13), (66, 23, 12)
_AGAINST = {
    "veteran": (60, 34, 6),
    "balanced": (35, 46, 19),
    "sentinel": (68, 30, 2),
    "defender": (23, 61, 16),
    "random": (57, 33, 9),
    "greedy": (54, 16, 30),
}

Battles = Mapping[tuple[str, str], list[Game]]  # by map and opponent


def _conduct(bench: Bench) -> Iterator[Finding]:
    commanders = {name: [bench.bot(name)] * len(bench.runs) for name in _shipped(bench)}
    if bench.sizes["generations"]:
        runs = _breed(bench)
        commanders = {name: [run.bot for run in each] for name, each in runs.items()} | commanders
        lines = {
            f"{name}, {which}": mean_line(run.line(f"{which}_fitness") for run in each)
            for name, each in runs.items()
            for which in ("best", "mean")
        }
        yield Plot("fitness", "Fitness: equation 2", "generation", "fitness", lines)
    maps = level_names(bench.mode)[: bench.sizes["maps"]]
    share = (1 - _BREEDING_SHARE * bool(bench.sizes["generations"])) / len(commanders)
    battles = {}
    for name, bots in commanders.items():
        battles[name] = _fight(bench, Stage(f"Playing {name}'s battles", share), bots, maps)
        yield from _describe(name, battles[name], maps)
    yield from _conclusions(battles)
    wins: dict[str, Points] = {
        name: [(at, percent(_among(each, map_name=it))) for at, it in enumerate(maps, start=1)]
        for name, each in battles.items()
    }
    yield Plot("wins", "Wins: on each map, against all six", "map", "% of battles", wins, (0, 100))


def _shipped(bench: Bench) -> list[str]:
    return [_CHAMPION] if bench.sizes["generations"] else [_PAPERS, _WITH_GREEDY, _CHAMPION]


def _breed(bench: Bench) -> dict[str, list[Bred]]:
    """The first run is that of `redqueen train ctf --preset paper`, with the same seed."""
    usual = bench.preset, {"generations": bench.sizes["generations"]}
    changes = {_PAPERS: {}, _WITH_GREEDY: {"against": [*bench.preset["against"], "greedy"]}}
    plans = {
        (name, run): Plan((*usual, change, {"seed": bench.own_seed + run - 1}), Pick.CROWNED)
        for name, change in changes.items()
        for run in bench.runs
    }
    bred = bench.breed_each(Stage("Breeding two commanders", _BREEDING_SHARE), plans)
    return {name: [bred[name, run] for run in bench.runs] for name in changes}


def _fight(bench: Bench, stage: Stage, bots: Sequence[Bot], maps: Sequence[str]) -> Battles:
    levels = {name: [find_level(bench.mode, name)] for name in maps}
    rivals = {name: bench.bot(name) for name in _AGAINST}
    jobs = {
        (map_name, rival, run): partial(
            play,
            *(bench.mode.name, bot, rivals[rival], levels[map_name]),
            *(bench.sizes["battles"], bench.seed(map_name, rival, run)),
        )
        for map_name in maps
        for rival in rivals
        for run, bot in zip(bench.runs, bots, strict=True)
    }
    battles: dict[tuple[str, str], list[Game]] = {}
    for (map_name, rival, _), games in bench.work(stage, jobs).items():
        battles.setdefault((map_name, rival), []).extend(games)
    return battles


def _describe(name: str, battles: Battles, maps: Sequence[str]) -> Iterator[Finding]:
    """Only `brainiac` is bred as the paper's was, but all are set beside its figures."""
    for (verb, outcome), paper in zip(_OUTCOMES.items(), _OVERALL, strict=True):
        yield figure(f"{name} {verb}, % of battles", paper, percent(_among(battles), outcome), 1)
    for rival, papers in _AGAINST.items():
        measure = f"{name} against {rival}: won–drew–lost, %"
        yield Row(measure, _spelt(papers), _record(_among(battles, rival=rival)))
    if name != _CHAMPION:
        measure = f"{name} on the map that it was bred on: won–drew–lost, %"
        yield Row(measure, _spelt(_AT_HOME), _record(_among(battles, map_name=maps[0])))
    cells = [
        [map_name or "All", *(_record(_among(battles, map_name, it)) for it in ("", *_AGAINST))]
        for map_name in (*maps, "")
    ]
    papers_row = ["The paper", *map(_spelt, (_OVERALL, *_AGAINST.values()))]
    headings = ["Map", "All", *_AGAINST]
    yield Table(f"{name}: table IV, won–drew–lost in %", [headings, *cells, papers_row])


def _conclusions(battles: Mapping[str, Battles]) -> Iterator[Finding]:
    def share(name: str, rival: str, outcome: Outcome) -> float:
        return percent(_among(battles[name], rival=rival), outcome)

    lead = share(_PAPERS, "veteran", Outcome.WIN) - share(_PAPERS, "veteran", Outcome.LOSS)
    yield claim("brainiac wins more than it loses against veteran, over all maps", lead > 0)
    for verb, paper in (("drew", "defender"), ("lost", "greedy")):
        ours = max(_AGAINST, key=lambda rival: share(_PAPERS, rival, _OUTCOMES[verb]))
        yield Row(f"The opponent against which brainiac {verb} most", paper, ours)
    gain = share(_WITH_GREEDY, "greedy", Outcome.WIN) - share(_PAPERS, "greedy", Outcome.WIN)
    yield figure("Wins against greedy gained by training on it, points", "proposed", gain, 1)


def _among(battles: Battles, map_name: str = "", rival: str = "") -> list[Game]:
    return [
        game
        for (place, opponent), games in battles.items()
        if map_name in ("", place) and rival in ("", opponent)
        for game in games
    ]


def _record(games: list[Game]) -> str:
    return _spelt([percent(games, outcome) for outcome in _OUTCOMES.values()])


def _spelt(shares: Sequence[float]) -> str:
    return "–".join(f"{share:.0f}" for share in shares)


BRAINIAC = Experiment(
    name="brainiac",
    mode="ctf",
    about="The table of 3,600 battles, for two commanders bred as the paper's was, and champion.",
    source="Costa, Sotto, Seilert and de Melo, A Hyper-Heuristic Genetic Algorithm To Evolve a "
    "Commander For a Capture The Flag Game",
    sizes={
        RUNS: Size("runs", 1, 1),
        "generations": Size("generations (0 takes the bots that ship)", 0, 130, range(10_001)),
        "maps": Size("maps", 20, 20, range(1, 21)),
        "battles": Size("battles against each opponent on each map", 10, 30),
    },
    settings=("population", "heats", "weights", "search"),
    conduct=_conduct,
)
