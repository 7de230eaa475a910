"""What a worker can ask about itself and its surroundings."""

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.records import Mark
from game.modes.skirmish.bots.spans import PERCENT, TIMES, WHOLE, Ratio, Share, Tiles
from game.modes.skirmish.fog import covers
from game.modes.skirmish.influence import FAINT, level_at, tension
from game.modes.skirmish.kinds import COMMANDER, HEAVY_TURRET, LIGHT_TURRET
from game.modes.skirmish.labour import nearest_factory
from game.modes.skirmish.members import nearest
from game.modes.skirmish.shield import HOME_RADIUS
from game.modes.skirmish.world import NONE, Player, Unit, World
from game.sim.vectors import length

WORKER_CONDITIONS = Leaves()

_SEVERAL = 2


@WORKER_CONDITIONS.condition(reading=PERCENT)
@kernel
def high_tension(world: World, unit: Unit, mark: Mark) -> bool:
    """An enemy is felt here, and the tension is over half of the highest on the map."""
    team = world.teams[unit.team]
    friendly = level_at(world, team.friendly, unit.x, unit.y)
    opponent = level_at(world, team.opponent, unit.x, unit.y)
    mark.reading = tension(friendly, opponent) / team.peak_tension
    return mark.reading > 0.5 and opponent > FAINT


@WORKER_CONDITIONS.condition()
@kernel
def close_to_factory(world: World, player: Player, unit: Unit) -> bool:
    """One of its own factories is within its sight."""
    return nearest_factory(world, player, unit, world.kinds[unit.kind].sight + 0.0) != NONE


@WORKER_CONDITIONS.condition()
@kernel
def enemy_building_near(world: World, unit: Unit) -> bool:
    """An enemy building is within its sight."""
    known, sight = world.teams[unit.team].remembered, world.kinds[unit.kind].sight + 0.0
    return nearest(world, known, unit.x, unit.y, sight) != NONE


@WORKER_CONDITIONS.condition()
@kernel
def in_radar_range(world: World, unit: Unit) -> bool:
    """Its team's radar covers it."""
    return covers(world.teams[unit.team].radar, unit.x, unit.y)


@WORKER_CONDITIONS.condition(reading=WHOLE + " turrets")
@kernel
def is_area_controlled(world: World, player: Player, unit: Unit, mark: Mark) -> bool:
    """At least two of its own turrets, finished or begun, reach here, and no enemy is felt."""
    mark.reading = 0.0
    for at in range(player.buildings.length):
        other = world.units[player.buildings.slots[at]]
        if other.kind in (LIGHT_TURRET, HEAVY_TURRET):
            squared = (other.x - unit.x) ** 2 + (other.y - unit.y) ** 2
            mark.reading += squared < world.kinds[other.kind].reach ** 2
    opponent = level_at(world, world.teams[unit.team].opponent, unit.x, unit.y)
    return mark.reading >= _SEVERAL and opponent <= FAINT


@WORKER_CONDITIONS.condition(reading=PERCENT)
@kernel
def low_health(world: World, unit: Unit, mark: Mark, share: Share = 0.5) -> bool:
    """Its health is under `share` of the whole."""
    mark.reading = unit.health / world.kinds[unit.kind].health
    return mark.reading < share


@WORKER_CONDITIONS.condition()
@kernel
def top_of_hill(world: World, unit: Unit) -> bool:
    """It stands on a hill."""
    return world.plots[int(unit.y), int(unit.x)].height > 0


@WORKER_CONDITIONS.condition()
@kernel
def is_commander(unit: Unit) -> bool:
    """It is the commander."""
    return unit.kind == COMMANDER


@WORKER_CONDITIONS.condition(reading="{:.0f} tiles")
@kernel
def far_from_home(player: Player, unit: Unit, mark: Mark, distance: Tiles = HOME_RADIUS) -> bool:
    """It is further than `distance` from its side's start."""
    mark.reading = length(unit.x - player.start_x, unit.y - player.start_y)
    return mark.reading > distance


@WORKER_CONDITIONS.condition(reading=TIMES)
@kernel
def in_danger(world: World, unit: Unit, mark: Mark, ratio: Ratio = 1.0) -> bool:
    """The opponent's influence here is more than `ratio` × its own team's."""
    team = world.teams[unit.team]
    friendly = level_at(world, team.friendly, unit.x, unit.y)
    mark.reading = level_at(world, team.opponent, unit.x, unit.y) / (friendly + FAINT)
    return mark.reading > ratio
