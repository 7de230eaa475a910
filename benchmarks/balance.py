"""Does the director keep matches close and fair? Every player here is simulated.

    python -m benchmarks.balance MODE [--budget N] [--seed N] [--careers N] [--unbounded]

Each career is what `redqueen balance` plays: a new player, who is known only by the score.
`--unbounded` lets the level leap anywhere at once, to show how small that would make the gap.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import correlation, fmean
from typing import NamedTuple

from ai.trees.tree import MAIN, Node, Tree
from game.lab.balance import Report, report_on
from game.lab.difficulty import Difficulty
from game.lab.session import Session
from game.lab.workers import InlineWorker, Workers
from game.modes.outcome import RESULTS, Outcome
from game.modes.registry import MODES
from game.sim.dice import derive_seed
from game.sim.ticks import TICKS_PER_SECOND
from game.store.bots import find_bot
from game.store.levels import find_levels
from game.store.settings import DEFAULT_MATCHING_BUDGET, Settings

SKILLS = tuple(f"veteran@{skill}" for skill in (0.2, 0.4, 0.6, 0.8, 1))
# No opponent was trained or rated against these.
STYLES = {
    "arena": ("sniper", "trapper"),
    "duel": ("sniper", "trapper"),
    "skirmish": ("rusher", "turtle"),
}
PLACEMENT, COUNTED = 5, 50  # matches in each career
_BEFORE_JUMP, _TO_RECOVER, _AFTER_JUMP = 15, 8, 8
_CLEAR_LEAD = 2.0
_IDLERS = SKILLS[1::2]


@dataclass(frozen=True)
class Plan:
    mode: str
    players: Sequence[str]  # one for each match
    seed: int
    budget: int
    difficulty: Difficulty = Difficulty.DYNAMIC
    evolving: bool = True
    idle_ticks: int = 0  # at the start of each match
    is_unbounded: bool = False


class Played(NamedTuple):
    report: Report
    first_lead: float  # the player's, when either side first led clearly, or else 0
    seconds: float  # of the processor's


def play(plan: Plan) -> list[Played]:
    mode = MODES[plan.mode]
    if plan.is_unbounded:
        mode.challenge.temper = mode.challenge.temper._replace(gain=40.0, reach=100.0, pace=100.0)
    size = mode.challenge.panel.size
    maps = size and [f"random:{plan.seed % 1000 + at}:{size[0]}x{size[1]}" for at in range(7)]
    levels, bots = find_levels(mode, maps), {name: find_bot(mode, name) for name in plan.players}
    nothing = Node("alwaysSuccess")
    idle = Tree(nothing, tuple((part, nothing) for part in mode.parts if part != MAIN))
    settings = Settings(matching_budget=plan.budget)
    first = bots[plan.players[0]]
    session = Session(mode, first, None, plan.seed, InlineWorker(), settings, plan.difficulty)
    session.evolving, played = plan.evolving, []
    for number, name in enumerate(plan.players):
        session.first, start = bots[name], time.process_time()
        match = session.start_round(levels[number % len(levels)])
        if plan.idle_ticks and session.first.tree:
            match.replant(0, idle)
            session.advance(plan.idle_ticks)
            match.replant(0, session.first.tree)
        session.advance(sys.maxsize)
        leads = (sample.ours - sample.theirs for sample in session.direction.samples)
        first_lead = next((lead for lead in leads if abs(lead) > _CLEAR_LEAD), 0.0)
        seconds = time.process_time() - start
        played.append(Played(report_on(session), first_lead, seconds))
    return played


Careers = list[list[Played]]


class Bench:
    def __init__(self, plan: Plan, careers: int, workers: Executor) -> None:
        self.players = (*SKILLS, *STYLES[plan.mode])
        self._plan, self._careers, self._workers = plan, careers, workers

    def run(self, players: Sequence[str], **changes: object) -> dict[str, Careers]:
        """Each player's careers, from the sixth match on."""
        plans = [
            self._varied([player] * (PLACEMENT + COUNTED), career, changes)
            for player in players
            for career in range(self._careers)
        ]
        careers = [career[PLACEMENT:] for career in self._workers.map(play, plans)]
        return {
            player: careers[at * self._careers :][: self._careers]
            for at, player in enumerate(players)
        }

    def jump(self) -> float:
        """The share of wins in the eight matches that follow the eight allowed for recovery."""
        players = ["veteran@0.3"] * _BEFORE_JUMP + ["veteran@0.9"] * (_TO_RECOVER + _AFTER_JUMP)
        plans = [self._varied(players, career, {}) for career in range(5 * self._careers)]
        return share([career[-_AFTER_JUMP:] for career in self._workers.map(play, plans)])

    def _varied(self, players: Sequence[str], career: int, changes: dict[str, object]) -> Plan:
        seed = derive_seed(self._plan.seed, players[0], career)
        return replace(self._plan, players=players, seed=seed, **changes)  # type: ignore[arg-type]


def mean(careers: Careers, field: str) -> float:
    return fmean(getattr(each.report, field) for career in careers for each in career)


def share(careers: Careers) -> float:
    return fmean(RESULTS[each.report.outcome] for career in careers for each in career)


def leaders_share(careers: Careers) -> float:
    led = (each for career in careers for each in career if each.first_lead)
    return fmean(abs(RESULTS[each.report.outcome] - (each.first_lead < 0)) for each in led)


def pooled(runs: dict[str, Careers]) -> Careers:
    return [career for careers in runs.values() for career in careers]


def report_players(
    both: dict[str, Careers], roster: dict[str, Careers], fixed: dict[str, Careers]
) -> None:
    print("                    wins: both roster normal    gap: both roster normal  level attacks")
    rows = {name: (both[name], roster[name], fixed[name]) for name in both}
    for name, runs in (rows | {"together": (pooled(both), pooled(roster), pooled(fixed))}).items():
        wins = "".join(f"{share(run):7.1%}" for run in runs)
        gaps = "".join(f"{mean(run, 'gap'):7.2f}" for run in runs)
        zeal = mean(runs[0], "attacking") / mean(runs[1], "attacking")
        print(f"{name:23}{wins}       {gaps}{mean(runs[0], 'level'):7.0f}{zeal:8.0%}")


def report_feel(both: Careers, roster: Careers, fixed: Careers) -> None:
    matches = [each for career in both for each in career]
    gap, results = (
        mean(both, "gap"),
        [[RESULTS[each.report.outcome] for each in career] for career in both],
    )
    earlier, later = zip(*(pair for career in results for pair in pairwise(career)), strict=True)
    seconds = mean(both, "ticks") / TICKS_PER_SECOND
    print(
        f"{len(matches)} matches of {seconds:.0f} s, "
        f"{fmean(each.report.outcome == Outcome.DRAW for each in matches):.1%} drawn, "
        f"with {mean(both, 'replacements'):.1f} replacements each.\n"
        f"The gap is {gap / mean(fixed, 'gap'):.2f} of normal's, and "
        f"{gap / mean(roster, 'gap'):.2f} of the roster's alone.\n"
        f"Consecutive results correlate by {correlation(earlier, later):+.2f}.\n"
        f"The first to lead by {_CLEAR_LEAD:g} wins {leaders_share(both):.0%}, "
        f"and {leaders_share(roster):.0%} with the roster alone.\n"
        f"All of it takes {fmean(each.seconds for each in matches) / seconds:.2%} of a core."
    )


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("mode", choices=STYLES)
    parser.add_argument("--budget", type=int, default=DEFAULT_MATCHING_BUDGET)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--careers", type=int, default=2, help="for each player")
    parser.add_argument("--unbounded", action="store_true")
    options = parser.parse_args()
    plan = Plan(options.mode, (), options.seed, options.budget, is_unbounded=options.unbounded)
    with Workers(2) as workers:
        bench = Bench(plan, options.careers, workers)
        both = bench.run(bench.players)
        roster = bench.run(bench.players, evolving=False)
        fixed = bench.run(bench.players, evolving=False, difficulty=Difficulty.NORMAL)
        report_players(both, roster, fixed)
        report_feel(pooled(both), pooled(roster), pooled(fixed))
        if options.unbounded:
            return
        print(f"Eight matches after a jump from 0.3 to 0.9, the player wins {bench.jump():.0%}.")
        for player in _IDLERS:
            idling = bench.run([player], idle_ticks=round(mean(both[player], "ticks") / 3))[player]
            print(f"{player} wins {share(idling):.0%} if it idles for a third of its usual match.")


if __name__ == "__main__":
    main()
