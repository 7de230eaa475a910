"""A simulated player, fitted to what the real one has built and spent so far."""

from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from ai.records import as_array
from ai.trees.parsing import parse_tree
from ai.trees.tree import Tree
from game.modes.challenge import Traits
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
_COUNTED = {
    "workers": WORKER,
    "caretakers": CARETAKER,
    "light_turrets": LIGHT_TURRET,
    "heavy_turrets": HEAVY_TURRET,
    "barracks": BARRACKS,
}
_ARMY = ("raider_metal", "tank_metal", "riot_metal", "artillery_metal")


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
    return likeness_from(traits_of(world, player))


def traits_of(world: World, player: Player) -> Traits:
    """Amounts and not ratios, so that their means over a match describe all of it."""
    planned, squads = as_array(player.planned), as_array(player.squads)
    metal = planned * as_array(world.kinds)["metal"]
    attackers = squads["heads"][squads["stance"] == Stance.ATTACK.value].max(initial=0)
    return {
        "income": float(player.metal.income),
        **{trait: float(planned[kind]) for trait, kind in _COUNTED.items()},
        **{trait: float(metal[kind]) for trait, kind in zip(_ARMY, SOLDIERS, strict=True)},
        "soldiers": float(player.soldiers),
        "attackers": float(attackers),
        "attackers_squared": float(attackers) ** 2,
        "skill": skill_of(world, player),
    }


def likeness_from(traits: Traits) -> Likeness:
    income, (workers, *others) = max(traits["income"], 1.0), (traits[each] for each in _COUNTED)
    per_head = (_coarse(income / count) if count else _NEVER for count in others)
    metal = np.array([traits[each] for each in _ARMY]) + 1.0
    shares = (np.ceil(4 * metal / metal.sum() - 0.1) / 4).tolist()
    # Weighted by its size, or the remnants of each attack would count for as much as its start.
    attackers = traits["attackers"] and traits["attackers_squared"] / traits["attackers"]
    # One who has not attacked has shown that they wait for more than they have.
    squad = _coarse(attackers or traits["soldiers"] + 4)
    return Likeness._make((_coarse(income / max(workers, 1)), *per_head, *shares, squad))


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
