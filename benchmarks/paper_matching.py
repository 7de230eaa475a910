"""Sections VII-C and VIII of Olesen, Yannakakis and Hallam, among allies on equation 1.

    python -m benchmarks.paper_matching [--trials N] [--offline-trials N]

`marshal`, which is scripted, stands in for their Nicowar. Each figure is a mean gap in challenge
rating over the trials.
"""

import argparse
from concurrent.futures import Executor
from itertools import repeat
from random import Random

import numpy as np

from ai.difficulty.challenge import Floats
from ai.nets.blueprint import Blueprint, Neuron
from ai.nets.flatten import flatten
from ai.nets.rtneat import RtNeat
from game.lab.course import plan_course
from game.lab.methods import Method
from game.lab.training import start_training
from game.lab.workers import InlineWorker, Workers
from game.modes.registry import MODES
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.paper_matching import JUDGING_TICKS, LIVE, gaps_in, match_live
from game.modes.skirmish.seats import Seat
from game.sim.ticks import seconds
from game.store.bots import find_bot
from game.store.levels import find_level

SKIRMISH = MODES["skirmish"]
_OFFLINE_LEVEL = "random:1:32x32"
_MOMENTS = (200, 320, 400, 480, 600)  # seconds
_LIVE_JUDGINGS = seconds(800) // JUDGING_TICKS
_LIVE_CASES = ("random actions", "random genomes", "winfast, learning off", "winfast")


def offline(fitness: str, trial: int) -> Floats:
    """25 networks for 10 generations, and then the best of them in a new game."""
    course = plan_course(
        "skirmish",
        Method.NEAT,
        against=["marshal"],
        levels=[_OFFLINE_LEVEL],
        population=25,
        fitness=fitness,
        seed=trial,
    )
    training = start_training(course, InlineWorker())
    for _ in range(10):
        training.run_generation()
    seats = [Seat(course.teachers[0], 0), Seat(training.champion("pupil", ""), 0)]
    match, gaps = SkirmishMatch(course.levels[0], seats, trial), []
    for moment in _MOMENTS:
        match.advance(seconds(moment) - match.ticks)
        gaps += gaps_in(match)
    return np.array(gaps)


def live(case: str, trial: int) -> Floats:
    """Seven players, all on `marshal`'s trees, which heed every phase, beside one."""
    marshal, random = SKIRMISH.bots["marshal"], Random(trial)
    founders = [find_bot(SKIRMISH, "winfast").members[0].network] * LIVE.population
    search = RtNeat(SKIRMISH.sensors, SKIRMISH.outputs, LIVE, trial, founders * ("winfast" in case))
    match = SkirmishMatch(find_level(SKIRMISH, "octagon"), [Seat(marshal, 0)] * 8, trial)
    gaps = []
    for gap in match_live(match, search, learning=case in ("random genomes", "winfast")):
        gaps.append(gap)
        if len(gaps) == _LIVE_JUDGINGS:
            break
        for seat in range(1, 8) if case == "random actions" else ():
            whims = tuple(Neuron(phase, random.uniform(-1, 1)) for phase in SKIRMISH.outputs)
            network = match.world.players[seat].network
            flatten(Blueprint(whims, ()), SKIRMISH.sensors, SKIRMISH.outputs, network)
    return np.array([third.mean() for third in np.array_split(gaps, 3)])


def report(workers: Executor, trials: int, offline_trials: int) -> None:
    print("Live, in each third of 800 s")
    for case in _LIVE_CASES:
        gaps = np.mean(list(workers.map(live, repeat(case), range(trials))), axis=0)
        print(f"  {case:24}{gaps.round(1)}", flush=True)
    print(f"Offline, at {', '.join(map(str, _MOMENTS))} s")
    for fitness in ("match", "match-random"):
        gaps = np.mean(list(workers.map(offline, repeat(fitness), range(offline_trials))), axis=0)
        print(f"  {fitness:24}{gaps.round(1)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--trials", type=int, default=10)
    parser.add_argument("--offline-trials", type=int, default=2, help="each takes minutes")
    options = parser.parse_args()
    with Workers(2) as pool:
        report(pool, options.trials, options.offline_trials)
