"""Figures 2 to 5 of Olesen, Yannakakis and Hallam: keeping to an ally's challenge rating."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import partial
from random import Random
from statistics import fmean, median

from ai.nets.rtneat import RtNeat
from game.lab.auditions import Venue
from game.lab.experiments.bench import Bench, Stage
from game.lab.experiments.breeding import Bred, Pick, Plan
from game.lab.experiments.findings import Finding, Plot, Points, claim, figure, mean_line
from game.modes.bot import Bot
from game.modes.skirmish.bots.strategy import PHASES, SENSORS
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.paper_matching import LIVE, gaps_in, match_at_random, match_live
from game.modes.skirmish.seats import Seat
from game.sim.level import Level
from game.sim.ticks import TICKS_PER_SECOND, seconds
from game.store.levels import find_level
from game.store.recipes import Choices

PAPER_TICK = 0.04  # seconds
NICOWAR = "marshal"
# Section VII-A: 25 networks, each judged on one game.
OFFLINE: Choices = {
    "method": "neat",
    "against": [NICOWAR],
    "levels": ["brook"],
    "population": 25,
    "heats": [[1.0, 1]],
}

_BREEDING = Stage("Breeding networks to match Nicowar", 0.24)
_FOLLOWING = Stage("Following the best of them", 0.01)
_LIVE = Stage("Evolving seven players beside one", 0.13)

_FIXED, _RANDOM = "Fixed period", "Random periods"
_JUDGED, _LAST_JUDGED, _WATCHED, _LOOK = 400, 480, 600, 10  # seconds
_SHOWN = 3
_GAP = "gap in challenge rating"


class Case(StrEnum):
    RANDOM = "random actions"
    FRESH = "rtNEAT from random genomes"
    FROZEN = "winfast, learning off"
    SEEDED = "rtNEAT from winfast"


def offline(bench: Bench, usual: Sequence[Choices]) -> Iterator[Finding]:
    plans = {
        _FIXED: Plan((*usual, {"fitness": "match"}), Pick.LAST),
        _RANDOM: Plan((*usual, {"fitness": "match-random"}), Pick.LAST),
    }
    runs = bench.breed(_BREEDING, plans)
    jobs = {(name, at): _last_game(run) for name in runs for at, run in enumerate(runs[name])}
    gaps, shown = bench.work(_FOLLOWING, jobs), {}
    for number, (name, each) in enumerate(runs.items(), start=2):
        fittest = sorted(range(len(each)), key=lambda at: -each[at].history[-1].best_fitness)
        lines = {f"trial {at + 1}": gaps[name, at] for at in fittest[:_SHOWN]}
        shown[name] = list(lines.values())
        yield Plot(
            f"figure-{number}",
            f"Figure {number}: {name.lower()}, the fittest trials",
            "seconds",
            _GAP,
            lines,
        )
    every = {name: [gaps[name, at] for at in range(len(runs[name]))] for name in runs}
    # A fitness of 1 is the least gap that it tells from none.
    matched = fmean(run.best_fitness == 1 for run in runs[_FIXED])
    yield figure(
        f"Fixed period: trials that close the gap at {_JUDGED} s, %", "most", 100 * matched, 0
    )
    for name, end, paper in ((_FIXED, 200, "over 15"), (_RANDOM, 380, "under 3.5")):
        widest = max(max(_within(line, 0, end)) for line in shown[name])
        yield figure(f"{name}: the fittest's widest gap in {end} s", paper, widest, 1)
    before, after = (
        {name: median(fmean(_within(line, *span)) for line in every[name]) for name in runs}
        for span in ((0, _LAST_JUDGED), (_LAST_JUDGED, _WATCHED))
    )
    for name in runs:
        yield figure(f"{name}: mean gap up to {_LAST_JUDGED} s, median trial", None, before[name])
        yield figure(f"{name}: mean gap after {_LAST_JUDGED} s, median trial", None, after[name])
    yield claim(
        "Random periods keep the gap lower than a fixed one", before[_RANDOM] < before[_FIXED]
    )
    yield claim(
        "The gap widens once the judged time is past",
        all(after[name] > before[name] for name in runs),
    )


def live(bench: Bench) -> Iterator[Finding]:
    cast = bench.bot(NICOWAR), bench.bot("winfast"), find_level(bench.mode, "octagon")
    jobs = {
        (case, run): partial(
            live_gaps, case, *cast, bench.sizes["seconds"], bench.seed("live", run)
        )
        for case in Case
        for run in bench.runs
    }
    gaps = bench.work(_LIVE, jobs)
    means = {key: fmean(gap for _, gap in line) for key, line in gaps.items()}
    for number, pair in ((4, (Case.RANDOM, Case.FRESH)), (5, (Case.FROZEN, Case.SEEDED))):
        lines = {case.value: mean_line(gaps[case, run] for run in bench.runs) for case in pair}
        title = f"Figure {number}: seven live players beside Nicowar"
        yield Plot(f"figure-{number}", title, "seconds", _GAP, lines)
    overall = {case: fmean(means[case, run] for run in bench.runs) for case in Case}
    for case in Case:
        yield figure(f"Live: mean gap with {case}", None, overall[case], 1)
    yield claim("rtNEAT is closer than random actions", overall[Case.FRESH] < overall[Case.RANDOM])
    yield claim(
        "Starting from winfast is closer than from random genomes",
        overall[Case.SEEDED] < overall[Case.FRESH],
    )
    yield claim("Learning brings winfast closer", overall[Case.SEEDED] < overall[Case.FROZEN])
    gains = fmean(means[Case.SEEDED, run] < means[Case.FROZEN, run] for run in bench.runs)
    yield figure("Trials in which learning brings winfast closer, %", "consistent", 100 * gains, 0)


def offline_gaps(ally: Bot, pupil: Bot, level: Level, seed: int) -> Points:
    match, gaps = SkirmishMatch(level, [Seat(ally, 0), Seat(pupil, 0)], seed), []
    for moment in range(_LOOK, _WATCHED + 1, _LOOK):
        match.advance(seconds(_LOOK))
        gaps.append((float(moment), gaps_in(match)[0]))
    return gaps


def live_gaps(
    case: Case, host: Bot, founder: Bot, level: Level, duration: int, seed: int
) -> Points:
    """All eight follow the host's trees. The founder lends only its network."""
    match = SkirmishMatch(level, [Seat(host, 0)] * (1 + LIVE.population), seed)
    match.world.last_tick = seconds(duration)
    if case == Case.RANDOM:
        gaps = match_at_random(match, Random(seed))
    else:
        founders = [] if case == Case.FRESH else [founder.members[0].network] * LIVE.population
        search = RtNeat(SENSORS, PHASES, LIVE, seed, founders)
        gaps = match_live(match, search, learning=case != Case.FROZEN)
    return [(match.ticks / TICKS_PER_SECOND, gap) for gap in gaps]


def _last_game(run: Bred) -> partial[Points]:
    """As in the paper, a network's last game of training is played again, and then played on."""
    level, seed = Venue.of(run.course, "training").setting(len(run.history) - 1)
    return partial(offline_gaps, run.course.teachers[0], run.bot, level, seed)


def _within(line: Points, start: float, end: float) -> list[float]:
    return [gap for moment, gap in line if start < moment <= end]
