"""What a finished sortie says about a recruit, and the six things that a trainer can reward."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.nets.settings import NeatSettings
from game.modes.mode import PooledMatch, Tallies
from game.modes.tanks.camp.marshal import BEAT_TICKS, RECRUITS, SORTIE_TICKS, Sortie
from game.modes.tanks.conduct import LEDGER_FIELDS, Conduct, species_name
from game.modes.tanks.duel_match import MAX_SQUAD
from game.sim.ticks import TICKS_PER_SECOND


class Report(NamedTuple):
    """Of one sortie, or the mean of several. Distances are in tiles, and rates are a sortie's."""

    sorties: float = 0.0
    enemy_distance: float = 0.0
    hits: float = 0.0
    aim: float = 0.0  # near misses and facing the enemy, which lead the way to hits
    wounds: float = 0.0
    threat: float = 0.0  # time in the way of shells, which says more than the few that hit
    straying: float = 0.0
    speed: float = 0.0  # tiles a second
    flag_distance: float = 0.0
    reached: float = 0.0
    unscathed: float = 0.0


class Aim(NamedTuple):
    """One slider."""

    label: str
    formula: dict[str, float]  # a weighted sum of a report's fields
    gauge: str  # the field that shows how the team is doing
    unit: str


AIMS = {
    "approach": Aim("Approach the enemy", {"enemy_distance": -1}, "enemy_distance", "tiles away"),
    "hit": Aim("Hit the enemy", {"hits": 2, "aim": 1}, "hits", "hits a sortie"),
    "avoid": Aim("Avoid fire", {"wounds": -1, "threat": -10}, "wounds", "wounds a sortie"),
    "together": Aim("Keep together", {"straying": -1}, "straying", "tiles from the middle"),
    "hold": Aim("Hold ground", {"speed": -1}, "speed", "tiles a second"),
    "flag": Aim("Reach the flag", {"flag_distance": -1}, "flag_distance", "tiles away"),
}

# A trainer will not wait: one sortie is enough to be judged on, and children differ boldly.
SETTINGS = NeatSettings(
    population=RECRUITS,
    maturity=SORTIE_TICKS,
    memory=4 * SORTIE_TICKS,
    objective_weights=(0.0,) * len(AIMS),
    crossover_share=0.8,
    blend_share=0.3,
    initial_weight_spread=0.3,
    weight_rate=0.12,
    toggle_rate=0.0,
)

_FACING_WORTH = 2.0  # grazes, for a whole sortie spent facing the enemy


def report_on(sortie: Sortie, ledger: Tallies) -> Report:
    """A sortie that ended early counts as if the recruit had stayed there, under the same fire."""
    deeds = dict(zip(LEDGER_FIELDS, ledger.tolist(), strict=True))
    whole = max(SORTIE_TICKS / BEAT_TICKS, sortie.beats)
    missed = whole - sortie.beats
    return Report(
        sorties=1.0,
        enemy_distance=(sortie.enemy_distance + missed * sortie.last_enemy_distance) / whole,
        hits=deeds["hits"],
        aim=deeds["grazes"] + _FACING_WORTH * deeds["facing"] / SORTIE_TICKS,
        wounds=deeds["wounds"] * whole / sortie.beats,
        threat=sortie.threat / sortie.beats,
        straying=sortie.straying / sortie.beats,
        speed=sortie.speed / sortie.beats * TICKS_PER_SECOND,
        flag_distance=(sortie.flag_distance + missed * sortie.last_flag_distance) / whole,
        reached=sortie.reached,
        unscathed=float(deeds["wounds"] == 0),
    )


class CampExaminer:
    """Its tallies are a report's fields and then a ledger's."""

    tally_width = len(Report._fields) + len(LEDGER_FIELDS)
    lineup = MAX_SQUAD
    _formulas = np.array(
        [[aim.formula.get(field, 0.0) for field in Report._fields] for aim in AIMS.values()]
    )

    def crowd_in(self, match: PooledMatch) -> int:
        return RECRUITS

    def grade(self, tallies: Tallies) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        reports = tallies[:, : len(Report._fields)]
        return reports[:, 0] * SORTIE_TICKS, np.einsum("bf,of->bo", reports, self._formulas)

    def name_species(self, tally: Tallies) -> str:
        return species_name(Conduct.of(tally[len(Report._fields) :]))
