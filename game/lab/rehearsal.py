"""The pure job of evolving to win: a whole population practises in fast copies of the round."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

import numpy as np

from ai.nets.rtneat import RtNeat
from game.lab.evolver import Evolver
from game.lab.recruits import Recruits, Stock
from game.modes.mode import School, Tallies
from game.modes.registry import MODES
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.sim.snapshots import Snapshot


@dataclass(frozen=True)
class Rehearsal:
    """The evolver travels as bytes, so that the window's process never spends a frame on it."""

    mode: str
    level: Level
    snapshot: Snapshot
    evolver: bytes | None  # None for the first job, which starts from the founders
    founders: Stock | None
    deeds: Mapping[int, Tallies]  # on the real field since the last job, by genome key
    ticks: int
    seed: int


def rehearse(job: Rehearsal) -> Recruits:
    school = MODES[job.mode].school
    assert school
    evolver = Evolver.decode(school, job.evolver) if job.evolver else _found(school, job)
    search = evolver.search
    nothing = np.zeros(school.tally_width)
    evolver.credit(np.array([job.deeds.get(key, nothing) for key in search.keys.tolist()]))

    ticks = job.ticks
    for copy in count():
        if ticks <= 0:
            break
        seed = derive_seed(job.seed, copy)
        match = school.rehearse(job.level, job.snapshot, search.networks, seed)
        start = match.ticks
        evolver.practise(match, ticks)
        ticks -= max(match.ticks - start, 1)

    lineup, names = evolver.standings()[: school.lineup], evolver.species_names()
    return Recruits.of(evolver.encode(), search, lineup, [names[slot] for slot in lineup], ())


def _found(school: School, job: Rehearsal) -> Evolver:
    assert job.founders
    founders = [member.network for member in job.founders.members]
    return Evolver(school, RtNeat(school.sensors, school.outputs, school.live, job.seed, founders))
