"""A copy of a live tank match, in which one brain after another meets the model of the player."""

from typing import TypeVar

from ai.nets.network import Network
from ai.records import as_array
from game.modes.tanks.brains import Pilot
from game.modes.tanks.builtin_bots import SIMULATED_PLAYER
from game.modes.tanks.habits import fit_style
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import crew_of
from game.modes.tanks.world import ORANGE
from game.sim.dice import seed_dice
from game.sim.level import Level
from game.sim.snapshots import Snapshot

AnyMatch = TypeVar("AnyMatch", bound=TankMatch)


class TankStage:
    def __init__(self, kind: type[TankMatch], level: Level, snapshot: Snapshot) -> None:
        self._match = match = copy_with_model(kind, level, snapshot)
        brains, waves = as_array(match.brains), match.world.waves
        brains["pilot"][: match.blue_brains] = Pilot.MIMIC
        brains["skill"][: match.blue_brains] = 1.0
        self._brain = match.roster[0]
        brains["pilot"][self._brain], brains["successor"][self._brain] = Pilot.NETWORK, self._brain
        tanks, boss = as_array(match.world.tanks), waves.boss_brain if waves.has_boss else -1
        tanks["brain"][(tanks["team"] == ORANGE) & (tanks["brain"] != boss)] = self._brain
        match.world.sides[ORANGE].next_brain = self._brain
        self._rewind = match.bookmark()

    def open(self, network: Network, skill: float, seed: int) -> TankMatch:
        match = self._match
        self._rewind()
        match.rewire(self._brain, network)
        match.limit(self._brain, skill)
        seed_dice(match.world.dice, seed)
        match.tallies[:] = 0.0
        return match


def copy_with_model(kind: type[AnyMatch], level: Level, snapshot: Snapshot) -> AnyMatch:
    """A copy of a live match, whose simulated player is fitted to the real one's habits."""
    player = crew_of(SIMULATED_PLAYER)
    match = kind(level, player, player, 0)  # the snapshot replaces all of this
    match.restore(snapshot)
    fit_style(match.world.habits, match.world.style)
    match.world.observing = False
    return match
