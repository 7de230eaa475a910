"""Questions that a tree can ask. Each leaves what it read in its mark, for the panel."""

from typing import Annotated

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.records import Mark
from game.modes.barrage.bots.outlook import FURTHEST_HAZARD, miss_of
from game.modes.barrage.kinds import CROSSING
from game.modes.barrage.records import Siege
from game.modes.tanks.bots.conditions import low_health
from game.modes.tanks.world import ORANGE, Tank, World
from game.sim.ground import Ground
from game.sim.vectors import length

CONDITIONS = Leaves()
CONDITIONS.condition(reading="{:.0%}")(low_health)

Nearby = Annotated[float, Span(0, FURTHEST_HAZARD)]
Tiles = Annotated[float, Span(0, 70, usual=20)]
_TILES = "{:.1f} tiles"


@CONDITIONS.condition(reading=_TILES)
@kernel
def in_danger(siege: Siege, mark: Mark, radius: Nearby = 4.0) -> bool:
    """A shell or a tank within `radius` will hit it if it stands still."""
    mark.reading = FURTHEST_HAZARD
    for index in range(siege.hazard_count):
        if miss_of(siege.hazards[index]) < 0.0:
            mark.reading = min(mark.reading, siege.hazards[index].distance)
    return mark.reading < radius


@CONDITIONS.condition(reading=_TILES)
@kernel
def target_within(tank: Tank, mark: Mark, distance: Tiles = 8.0) -> bool:
    """It has a target in sight, and within `distance`."""
    mark.reading = tank.target_distance
    return tank.target_in_sight != 0 and tank.target_distance < distance


@CONDITIONS.condition()
@kernel
def target_crossing(world: World, tank: Tank) -> bool:
    """It has a target in sight, and that is a crossing tank."""
    return tank.target_in_sight != 0 and world.tanks[tank.target].kind == CROSSING


@CONDITIONS.condition(reading="{:.0f} enemies")
@kernel
def crowded(world: World, mark: Mark, enemies: Annotated[int, Span(1, 60, usual=8)] = 4) -> bool:
    """At least so many `enemies` are on the field."""
    mark.reading = world.sides[ORANGE].afield
    return mark.reading >= enemies


@CONDITIONS.condition(reading=_TILES)
@kernel
def off_centre(ground: Ground, tank: Tank, mark: Mark, distance: Tiles = 4.0) -> bool:
    """It is more than `distance` from the middle of the field."""
    rows, columns = ground.tiles.shape
    mark.reading = length(columns / 2 - tank.x, rows / 2 - tank.y)
    return mark.reading > distance
