"""The pure job behind the director: play candidates forward, one by one, from a snapshot."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import msgspec
import numpy as np

from ai.difficulty.candidates import (
    Candidates,
    CandidatesState,
    Dossier,
    Founder,
    Trial,
    matching,
    winning,
)
from game.lab.recruits import Recruits, Stock
from game.modes.challenge import Challenge, Stage, play_forward
from game.modes.mode import Mode
from game.modes.registry import MODES
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.sim.snapshots import Snapshot

_HEAT = 4  # candidates that meet the same luck. Each heat is followed by a birth
_READINGS_A_TRIAL = 4
_TRIALS_TO_NAME = 2.0
_TOLL = 1.2  # rating points: what one birth costs the roster's brains, on average


@dataclass(frozen=True)
class Tryout:
    mode: str
    level: Level
    snapshot: Snapshot
    state: bytes | None  # None for the first job, which starts from the founders
    founders: Sequence[Stock]
    strength: float  # the rating at which the opponent is to play
    pull: float | None  # the player's lead that is to be answered; with None, it plays to win
    ticks: int
    seed: int

    @property
    def toll(self) -> float:
        """One that plays to win has no rating to keep to."""
        return 0.0 if self.pull is None else _TOLL


def try_out(job: Tryout) -> Recruits:
    mode = MODES[job.mode]
    challenge, candidates = mode.challenge, _candidates_for(mode, job)
    merit = winning if job.pull is None else matching(job.pull)
    left = job.ticks // challenge.tryouts.horizon
    stage = challenge.stage(job.level, job.snapshot) if left > 1 else None
    while stage and left > 1:
        heat, seed = candidates.due(job.strength, min(left, _HEAT)), derive_seed(job.seed, left)
        candidates.tell([_trial(challenge, stage, candidates, at, job, seed) for at in heat])
        candidates.breed(job.strength, merit, job.toll)
        left -= len(heat)
    lineup = candidates.best(job.strength, merit, challenge.tryouts.lineup)
    dossiers = [candidates.dossiers[slot] for slot in lineup]
    return Recruits.of(
        msgspec.msgpack.encode(candidates.state()),
        candidates.search,
        lineup,
        [_style_of(challenge, dossier) for dossier in dossiers],
        [dossier.curve for dossier in dossiers],
    )


def _candidates_for(mode: Mode, job: Tryout) -> Candidates:
    if job.state:
        return Candidates.restore(msgspec.msgpack.decode(job.state, type=CandidatesState))
    founders = [
        Founder(member.network, member.species, curve)
        for stock in job.founders
        for member, curve in zip(stock.members, stock.curves, strict=True)
    ]
    settings = mode.challenge.tryouts.search
    return Candidates.found(mode.sensors, mode.outputs, settings, founders, job.seed, job.toll)


def _trial(
    challenge: Challenge, stage: Stage, candidates: Candidates, slot: int, job: Tryout, seed: int
) -> Trial:
    skill, horizon = (
        candidates.dossiers[slot].curve.skill_for(job.strength),
        challenge.tryouts.horizon,
    )
    match = stage.open(candidates.search.networks[slot], skill, seed)
    readings = play_forward(challenge, match, horizon, horizon // _READINGS_A_TRIAL)
    attacking = fmean(reading.attacking for reading in readings)
    conduct = challenge.conduct_in(match).tolist()
    return Trial(slot, readings[-1].lead(challenge.weights), attacking, conduct)


def _style_of(challenge: Challenge, dossier: Dossier) -> str:
    if dossier.style and dossier.trials < _TRIALS_TO_NAME:
        return dossier.style
    return challenge.name_style(np.array(dossier.conduct)) if dossier.conduct else dossier.style
