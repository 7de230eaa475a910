"""What a worker can set out to do.

Each of these only draws up an order. `errands` gives it, and answers for it until it is over.
"""

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.status import FAILURE, RUNNING
from game.modes.skirmish.bots.spans import Heads, Income, Tiles
from game.modes.skirmish.influence import middle_of
from game.modes.skirmish.kinds import (
    BARRACKS,
    CARETAKER,
    EXTRACTOR,
    FACTORY,
    HEAVY_TURRET,
    LIGHT_TURRET,
    NAMES,
    RADAR,
    SCHOOL,
    SOLAR,
    STORAGE,
)
from game.modes.skirmish.labour import nearest_factory, nearest_wreck, neediest
from game.modes.skirmish.orders import draft
from game.modes.skirmish.world import NONE, Player, Task, Unit, World
from game.sim.dice import roll

WORKER_ACTIONS = Leaves()

_LOCAL = 10.0
_ANYWHERE = 400.0
_ANY_NUMBER = 1000


@WORKER_ACTIONS.action()
@kernel
def build_mex(world: World, distance: Tiles = _ANYWHERE) -> int:
    """Builds an extractor on the nearest spot that seems free and safe, up to `distance`
    from its side's start.
    """
    world.wish.task, world.wish.building, world.wish_distance = Task.BUILD, EXTRACTOR, distance
    return RUNNING


def _declare_building(name: str, kind: int, where: str) -> None:
    def build(world: World, player: Player, income: Income = 0.0, most: Heads = _ANY_NUMBER) -> int:
        world.wish.task, world.wish.building = Task.BUILD, kind
        count = player.planned[kind] + 1
        return RUNNING if count <= most and count * income <= player.metal.income else FAILURE

    build.__doc__ = (
        f"Builds a {NAMES[kind]} {where}, up to one for each `income` of metal and `most` in all."
    )
    WORKER_ACTIONS.action(name=name)(kernel(build))


_declare_building("buildSolar", SOLAR, "nearby")
_declare_building("buildRadar", RADAR, "nearby")
_declare_building("buildGauss", HEAVY_TURRET, "toward the tension")
_declare_building("buildLotus", LIGHT_TURRET, "toward the tension")
_declare_building("buildCaretaker", CARETAKER, "by a factory")
_declare_building("buildFactory", FACTORY, "nearby")
_declare_building("buildStorage", STORAGE, "nearby")
_declare_building("buildSchool", SCHOOL, "by a factory")
_declare_building("buildBarracks", BARRACKS, "by a factory")


@WORKER_ACTIONS.action()
@kernel
def repair_unit(world: World, player: Player, unit: Unit, distance: Tiles = _LOCAL) -> int:
    """Repairs or finishes the nearest of its own within `distance` that needs it."""
    draft(world, Task.ASSIST.value, unit.x, unit.y, neediest(world, player, unit, distance))
    world.wish.building = FACTORY  # so that it does not stay on at one
    return FAILURE if world.wish.target == NONE else RUNNING


@WORKER_ACTIONS.action()
@kernel
def assist_factory(world: World, player: Player, unit: Unit) -> int:
    """Helps the nearest factory for a few seconds."""
    draft(world, Task.ASSIST.value, unit.x, unit.y, nearest_factory(world, player, unit, _ANYWHERE))
    world.wish.building = NONE
    return FAILURE if world.wish.target == NONE else RUNNING


@WORKER_ACTIONS.action()
@kernel
def reclaim_metal(world: World, player: Player, unit: Unit, distance: Tiles = _LOCAL) -> int:
    """Reclaims the nearest wrecks that it can see within `distance`."""
    number = nearest_wreck(world, player.team, unit.x, unit.y, distance)
    if number == NONE:
        return FAILURE
    draft(world, Task.RECLAIM.value, world.wrecks[number].x, world.wrecks[number].y, NONE)
    return RUNNING


@WORKER_ACTIONS.action()
@kernel
def move_to_map_centre(world: World, unit: Unit) -> int:
    """Moves half way to the centre of the map."""
    x, y = (unit.x + world.width / 2) / 2, (unit.y + world.height / 2) / 2
    draft(world, Task.MOVE.value, x, y, NONE)
    return RUNNING


@WORKER_ACTIONS.action()
@kernel
def move_to_random(world: World, player: Player, unit: Unit) -> int:
    """Moves half way to a random place."""
    x, y = world.width * roll(player.dice), world.height * roll(player.dice)
    draft(world, Task.MOVE.value, (unit.x + x) / 2, (unit.y + y) / 2, NONE)
    return RUNNING


@WORKER_ACTIONS.action()
@kernel
def move_to_safe(world: World, player: Player) -> int:
    """Moves to where its team is strongest, away from the enemy."""
    x, y = middle_of(world, world.teams[player.team].safest)
    draft(world, Task.MOVE.value, x, y, NONE)
    return RUNNING


@WORKER_ACTIONS.action()
@kernel
def move_to_tension(world: World, player: Player) -> int:
    """Moves to where the tension with the enemy is highest. Fails if no enemy is known."""
    cell = world.teams[player.team].hottest
    x, y = middle_of(world, cell)
    draft(world, Task.MOVE.value, x, y, NONE)
    return FAILURE if cell == NONE else RUNNING


@WORKER_ACTIONS.action()
@kernel
def move_home(world: World, player: Player) -> int:
    """Moves to where its side started."""
    draft(world, Task.MOVE.value, player.start_x, player.start_y, NONE)
    return RUNNING
