"""The pure job behind the director: play candidates forward, one by one, from a snapshot."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from ai.difficulty.candidates import (
    Dossier,
    Trial,
    matching,
    winning,
)
from game.lab.recruits import Recruits, Stock
from game.lab.strains import strain_for
from game.modes.challenge import Challenge, play_forward
from game.modes.mode import Match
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
    challenge, strain = mode.challenge, strain_for(mode, mode.challenge.tryouts.search)
    if job.state:
        candidates = strain.restore(job.state)
    else:
        candidates = strain.found(job.founders, job.seed, job.toll)
    merit = winning if job.pull is None else matching(job.pull)
    left = job.ticks // challenge.tryouts.horizon
    stage = challenge.stage(job.level, job.snapshot) if left > 1 else None
    while stage and left > 1:
        heat, seed = candidates.due(job.strength, min(left, _HEAT)), derive_seed(job.seed, left)
        trials = []
        for slot in heat:
            skill = candidates.dossiers[slot].curve.skill_for(job.strength)
            match = stage.open(strain.brain(candidates, slot), skill, seed)
            trials.append(_trial(challenge, match, slot))
        candidates.tell(trials)
        candidates.breed(job.strength, merit, job.toll)
        left -= len(heat)
    lineup = candidates.best(job.strength, merit, challenge.tryouts.lineup)
    styles = [_style_of(challenge, candidates.dossiers[slot]) for slot in lineup]
    return strain.recruit(candidates, lineup, styles)


def _trial(challenge: Challenge, match: Match, slot: int) -> Trial:
    horizon = challenge.tryouts.horizon
    readings = play_forward(challenge, match, horizon, horizon // _READINGS_A_TRIAL)
    attacking = fmean(reading.attacking for reading in readings)
    conduct = challenge.conduct_in(match).tolist()
    return Trial(slot, readings[-1].lead(challenge.weights), attacking, conduct)


def _style_of(challenge: Challenge, dossier: Dossier) -> str:
    if dossier.style and dossier.trials < _TRIALS_TO_NAME:
        return dossier.style
    return challenge.name_style(np.array(dossier.conduct)) if dossier.conduct else dossier.style
