"""A simulated player, fitted to what the real one has built and spent so far."""

from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from ai.records import as_array
from ai.trees.parsing import parse_tree
from ai.trees.tree import Tree
from game.modes.skirmish.bots.parts import LEAVES
from game.modes.skirmish.clock import SAMPLE_TICKS
from game.modes.skirmish.kinds import (
    BARRACKS,
    CARETAKER,
    COMMANDER,
    HEAVY_TURRET,
    LIGHT_TURRET,
    SOLDIERS,
    WORKER,
)
from game.modes.skirmish.world import Player, Stance, World
from game.sim.ticks import TICKS_PER_SECOND

_TEMPLATE = (files(__package__) / "trees" / "likeness.template").read_text("utf-8")
_NEVER = 1000  # as the income for each building of a kind that it has none of
_BENEFIT = 1000.0  # of the doubt, in metal, so that the first seconds say little
_SKILL_BY_SPENDING = (0.8, 0.92, 1.0), (0.05, 0.25, 1.0)  # as measured on `veteran`


class Likeness(NamedTuple):
    """Coarse, so that few trees are ever made of it. The first five are income for each one."""

    worker: int
    caretaker: int
    light_turret: int
    heavy_turret: int
    barracks: int
    raider: float  # this and the next three are shares of its army's metal
    tank: float
    riot: float
    artillery: float
    squad: int  # the heads with which it attacks


def likeness_of(world: World, player: Player) -> Likeness:
    planned, income = as_array(player.planned), max(float(player.metal.income), 1.0)
    per_head = (
        _coarse(income / planned[kind]) if planned[kind] else _NEVER
        for kind in (CARETAKER, LIGHT_TURRET, HEAVY_TURRET, BARRACKS)
    )
    metal = (planned * as_array(world.kinds)["metal"])[SOLDIERS.start : SOLDIERS.stop] + 1.0
    shares = (np.ceil(4 * metal / metal.sum() - 0.1) / 4).tolist()
    squads = as_array(player.squads)
    attackers = squads["heads"][squads["stance"] == Stance.ATTACK.value].max(initial=0)
    # One who has not attacked has shown that they wait for more than they have.
    squad = _coarse(attackers or player.soldiers + 4)
    return Likeness._make((_coarse(income / max(planned[WORKER], 1)), *per_head, *shares, squad))


def skill_of(world: World, player: Player) -> float:
    """Whoever is slow to give orders leaves metal unspent."""
    incomes = as_array(player.history)["metal_income"][: world.tick // SAMPLE_TICKS]
    earned = incomes.sum() * SAMPLE_TICKS / TICKS_PER_SECOND + world.kinds[COMMANDER].storage
    return float(np.interp((player.spent + _BENEFIT) / (earned + _BENEFIT), *_SKILL_BY_SPENDING))


@lru_cache(maxsize=256)
def tree_of(likeness: Likeness) -> Tree:
    return parse_tree(_TEMPLATE.format(**likeness._asdict()), LEAVES)


def _coarse(number: float) -> int:
    """The nearest power of two."""
    return int(2 ** np.clip(np.round(np.log2(number)), 0, 9))
