"""Mines: laid in plain sight, and harmless to the side that laid them."""

from ai.compiled import kernel
from ai.records import Slots
from game.modes.tanks.brains import Brain
from game.modes.tanks.chassis import Chassis
from game.modes.tanks.commands import Command
from game.modes.tanks.damage import harm, harm_cover
from game.modes.tanks.events import Happening, note
from game.modes.tanks.world import MAX_MINES, PLAYER, Cause, Mine, Tank, World
from game.sim.ground import Ground
from game.sim.neighbours import first, near, rest
from game.sim.rays import is_clear
from game.sim.terrain import SIGHT
from game.sim.ticks import seconds
from game.sim.vectors import length

LAYING_TICKS = seconds(0.5)
RESTOCK_TICKS = seconds(7)
TRIGGER_RADIUS = 0.8
_ARMING_TICKS = seconds(0.7)
_LIFE_TICKS = seconds(25)
_COVER_DAMAGE = 4


@kernel
def work_mines(world: World, tank: Tank, chassis: Chassis, command: Command) -> None:
    """Restock, and lay a mine when told to. With too many down, one of them is lifted."""
    tank.mine_ticks = max(tank.mine_ticks - 1, 0)
    if tank.mines < chassis.mines:
        tank.restock_ticks = (tank.restock_ticks + 1) % RESTOCK_TICKS
        tank.mines += tank.restock_ticks == 0
    if command.mine and tank.mines > 0 and tank.mine_ticks == 0:
        side = world.sides[tank.team]
        side.mine_count = min(side.mine_count + 1, MAX_MINES)
        mine = side.mines[side.mine_count - 1]
        mine.x, mine.y, mine.brain = tank.x, tank.y, tank.brain
        mine.armed_at = world.tick + _ARMING_TICKS
        tank.mines -= 1
        tank.mine_ticks = LAYING_TICKS
        note(world.log, Happening.MINE_LAID, tank.slot, tank.x, tank.y, 0.0, 0.0)


@kernel
def trip_mines(world: World, ground: Ground, brains: Slots[Brain], team: int) -> None:
    side = world.sides[team]
    for index in range(side.mine_count - 1, -1, -1):
        mine = side.mines[index]
        if world.tick >= mine.armed_at and _is_trodden(world, mine, team):
            _explode(world, ground, brains, mine, team)
        elif world.tick < mine.armed_at + _LIFE_TICKS:
            continue
        side.mine_count -= 1
        side.mines[index] = side.mines[side.mine_count]


@kernel
def _is_trodden(world: World, mine: Mine, team: int) -> bool:
    enemies = near(world.index[0], mine.x, mine.y, TRIGGER_RADIUS) & world.index[0].teams[1 - team]
    while enemies:
        enemy = world.tanks[first(enemies)]
        enemies = rest(enemies)
        if length(enemy.x - mine.x, enemy.y - mine.y) < TRIGGER_RADIUS + enemy.radius:
            return True
    return False


@kernel
def _explode(world: World, ground: Ground, brains: Slots[Brain], mine: Mine, team: int) -> None:
    chassis = world.chassis[world.sides[team].kind]
    radius = chassis.blast_radius
    note(world.log, Happening.BLAST, PLAYER, mine.x, mine.y, radius, 0.0)
    for row in range(int(mine.y - radius), int(mine.y + radius) + 1):
        for column in range(int(mine.x - radius), int(mine.x + radius) + 1):
            if length(column + 0.5 - mine.x, row + 0.5 - mine.y) < radius:
                harm_cover(world, ground, column, row, _COVER_DAMAGE)
    for slot in range(world.tank_count):
        tank = world.tanks[slot]
        dx, dy = tank.x - mine.x, tank.y - mine.y
        caught = tank.alive and tank.team != team and length(dx, dy) < radius + tank.radius
        if caught and is_clear(ground.tiles, mine.x, mine.y, tank.x, tank.y, SIGHT):
            harm(world, brains, tank, chassis.blast_damage, Cause.MINE, mine.brain, dx, dy)
