"""A skirmish's challenge rating: equation 1 of Olesen, Yannakakis and Hallam, and a fitted one."""

from typing import cast

import numpy as np

from ai.difficulty.helm import Temper
from ai.nets.settings import NeatSettings
from ai.records import as_array
from game.modes.challenge import Panel, Reading, Tryouts, Weights
from game.modes.mode import Match, Options, Tallies
from game.modes.skirmish.bots.strategy import Phase
from game.modes.skirmish.kinds import EXTRACTOR, FACTORY, HEAVY_TURRET, LIGHT_TURRET, RAIDER
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.stage import SkirmishStage
from game.modes.skirmish.world import Player, Stance, Task, World
from game.sim.level import Level
from game.sim.snapshots import Snapshot
from game.sim.ticks import seconds

PAPER_WEIGHTS: Weights = {
    "warriors": 1 / 15,
    "workers": 1 / 30,
    "buildings": 1 / 3,
    "turrets": 1 / 0.5,
    "attack_flags": 1 / 0.5,
}
# The first phase here that is mostly active names a strategy.
_STRATEGIES = {
    (Phase.WAR, Phase.UPGRADE_1): "Drilled assault",
    (Phase.WAR, Phase.GROWTH): "Raid and expand",
    (Phase.WAR,): "All-out attack",
    (Phase.UPGRADE_1,): "Drilling troops",
    (Phase.GROWTH,): "Expanding",
    (): "Massing troops",
}


class SkirmishChallenge:
    weights: Weights = {  # noqa: RUF012
        "warriors": 0.16,
        "buildings": 0.246,
        "turrets": 0.324,
        "attack_flags": 0.0299,
        "army": 0.00282,
        "extractors": 0.18,
    }
    temper = Temper(gain=8.0, foresight=30.0, reach=12.0, pace=0.5, grace=20.0, patience=40.0)
    reading_ticks = seconds(2)
    tryouts = Tryouts(
        NeatSettings(
            population=8,
            maturity=1,
            immature_share=0.9,
            memory=2,
            target_species=2,
            tournament=2,
            initial_weight_spread=0.8,
            weight_rate=0.15,
            bias_rate=0.3,
            bias_power=0.4,
        ),
        interval=seconds(20),
        horizon=seconds(40),
        lineup=1,
    )
    panel = Panel(
        (*(f"veteran@{skill}" for skill in (0.6, 0.2, 1, 0.05, 0.35)), "boomer"),
        (0.0, 0.15, 0.3, 0.5, 0.75, 1.0),
        size=(32, 32),
    )

    def read(self, match: Match) -> Reading:
        """The first team against the strongest of the others."""
        world = cast(SkirmishMatch, match).world
        teams: list[dict[str, float]] = [{} for _ in range(world.team_count)]
        for player in world.players[: world.player_count]:
            totals = teams[player.team]
            for term, amount in terms_of(world, player).items():
                totals[term] = totals.get(term, 0.0) + amount
        ours, *others = teams
        theirs = max(others, key=lambda terms: terms["army"], default=ours)
        is_idle = not ours["attack_flags"] and _is_idle(world, world.players[0])
        return Reading((ours, theirs), float(theirs["attack_flags"] > 0), is_idle)

    def edge(self, options: Options) -> float:
        return 0.0

    def stage(self, level: Level, snapshot: Snapshot) -> SkirmishStage:
        return SkirmishStage(level, snapshot)

    def conduct_in(self, match: Match) -> Tallies:
        """1 for each of the opponent's phases that is active, and then a 1 for having looked."""
        phases = int(cast(SkirmishMatch, match).world.players[match.roster[0]].phases)
        return np.array([*(phases >> phase & 1 for phase in Phase), 1.0])

    def name_style(self, conduct: Tallies) -> str:
        active = conduct[:-1] > conduct[-1] / 2
        active[Phase.UPGRADE_1] |= active[Phase.UPGRADE_2]
        return next(name for phases, name in _STRATEGIES.items() if active[list(phases)].all())


def terms_of(world: World, player: Player) -> dict[str, float]:
    """The paper's five, in which each rank counts as one more head, and two of this game's own."""
    owned, ranked = as_array(player.owned).tolist(), as_array(player.ranked_workers).tolist()
    return {
        "warriors": float(player.trained_army),
        "workers": sum((1 + rank) * heads for rank, heads in enumerate(ranked)),
        "buildings": sum(owned[EXTRACTOR:]),
        "turrets": owned[LIGHT_TURRET] + owned[HEAVY_TURRET],
        "attack_flags": _attacking_groups(world, player),
        "army": float(player.army),
        "extractors": owned[EXTRACTOR],
    }


def _attacking_groups(world: World, player: Player) -> int:
    """Each manned attack flag, and as one more, any soldiers that were sent to fight without."""
    squads = as_array(player.squads)
    flags = np.count_nonzero(squads["heads"][squads["stance"] == Stance.ATTACK.value])
    if player.is_bot:  # which gives its soldiers no orders but flags
        return int(flags)
    units, slots = as_array(world.units), as_array(player.movers.slots)[: player.movers.length]
    sent = slots[(units["kind"][slots] >= RAIDER) & (units["order_count"][slots] > 0)]
    tasks = as_array(world.orders)["task"][sent, 0]
    return int(flags) + bool(np.isin(tasks, (Task.FIGHT, Task.ATTACK)).any())


def _is_idle(world: World, player: Player) -> bool:
    units = as_array(world.units)
    movers = as_array(player.movers.slots)[: player.movers.length]
    if units["order_count"][movers].any() or units["driven"][movers].any():
        return False
    buildings = as_array(player.buildings.slots)[: player.buildings.length]
    factories = buildings[units["kind"][buildings] == FACTORY]
    return not as_array(world.lines)["length"][factories].any()
