"""The pure job behind live evolution: breed and try candidates in fast copies of the round."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

import msgspec
import numpy as np

from ai.nets.blueprint import Blueprint
from ai.nets.network import Network
from ai.nets.rtneat import RtNeat
from ai.records import Slots, new_slots, raw_bytes
from game.lab.evolver import Evolver
from game.modes.mode import School, Tallies
from game.modes.registry import MODES
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.sim.snapshots import Snapshot, restore_snapshot


@dataclass(frozen=True)
class Rehearsal:
    """The evolver travels as bytes, so that the window's process never spends a frame on it."""

    mode: str
    level: Level
    snapshot: Snapshot
    evolver: bytes | None  # None for the first job, which starts from the founders
    founders: bytes  # a list of blueprints, as MessagePack
    deeds: Mapping[int, Tallies]  # on the real field since the last job, by genome key
    ticks: int
    seed: int


@dataclass(frozen=True)
class Recruits:
    """A job's result: the best of the population, in order, and the evolver to go on from."""

    evolver: bytes
    births: int
    keys: list[int]
    species: list[str]
    packed_networks: bytes

    @property
    def networks(self) -> Slots[Network]:
        networks = new_slots(Network, len(self.keys))
        restore_snapshot([networks], (self.packed_networks,))
        return networks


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
    return Recruits(
        evolver=evolver.encode(),
        births=search.births,
        keys=search.keys[lineup].tolist(),
        species=[names[slot] for slot in lineup],
        packed_networks=raw_bytes(search.networks).reshape(len(names), -1)[lineup].tobytes(),
    )


def _found(school: School, job: Rehearsal) -> Evolver:
    founders = msgspec.msgpack.decode(job.founders, type=list[Blueprint])
    return Evolver(school, RtNeat(school.sensors, school.outputs, school.live, job.seed, founders))
