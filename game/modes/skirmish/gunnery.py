"""Guns, shells and the harm that they do."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.skirmish.events import Happening, note
from game.modes.skirmish.shield import SHIELDED_DAMAGE, is_shielded
from game.modes.skirmish.targeting import gap_between
from game.modes.skirmish.world import MAX_SHELLS, Shell, Unit, World
from game.sim.dice import scatter
from game.sim.neighbours import PAGE_SIZE, box_round, first, inside, rest
from game.sim.projectiles import MISSED, first_struck
from game.sim.rays import cast_ray
from game.sim.terrain import SIGHT, Tile
from game.sim.ticks import TICKS_PER_SECOND, seconds
from game.sim.vectors import length
from game.sim.vectors import unit as direction

RANK_DAMAGE = 0.15  # the share that each rank adds
RANK_ARMOUR = 0.1
_SHELL_RADIUS = 0.1
_OVERSHOOT = 1.5
_SCATTER = 0.05  # of the distance
_RELOAD_SCATTER = 0.1  # so that a line of guns does not fire as one
_BETRAYED_TICKS = seconds(2)
_EDGE_DAMAGE = 0.4  # the share of a blast that reaches its edge


@kernel
def man_guns(world: World) -> None:
    """Each gun that has a target and is loaded fires at where the target will be."""
    for at in range(world.gunners.length):
        unit = world.units[world.gunners.slots[at]]
        if world.tick < unit.ready_at or unit.driven or not unit.alive:
            continue
        target, dice = world.units[unit.target], world.players[unit.owner].dice
        if target.alive:
            gap = gap_between(unit, target)
            flight = gap * TICKS_PER_SECOND / world.kinds[unit.kind].shell_speed
            dx = target.x + target.vx * flight - unit.x + _SCATTER * gap * scatter(dice)
            dy = target.y + target.vy * flight - unit.y + _SCATTER * gap * scatter(dice)
            unit.aim_x, unit.aim_y = direction(dx, dy)
            fire(world, unit, length(dx, dy))


@kernel
def fire(world: World, unit: Unit, distance: float) -> None:
    """Along its aim. Only a gun that lobs heeds the distance."""
    if world.shell_count == MAX_SHELLS:
        return
    kind, shell = world.kinds[unit.kind], world.shells[world.shell_count]
    world.shell_count += 1
    speed, furthest = kind.shell_speed / TICKS_PER_SECOND, kind.reach + _OVERSHOOT
    distance = min(distance, furthest) if kind.lobs else furthest
    shell.ticks_left = shell.flight_ticks = max(int(distance / speed + 0.5), 1)
    shell.x, shell.y, shell.vx, shell.vy = unit.x, unit.y, unit.aim_x * speed, unit.aim_y * speed
    shell.radius, shell.damage = _SHELL_RADIUS, kind.damage * (1.0 + RANK_DAMAGE * unit.rank)
    shell.team, shell.owner, shell.kind = unit.team, unit.owner, unit.kind
    shell.slot, shell.serial = unit.slot, unit.serial
    reload = kind.reload * (1.0 + _RELOAD_SCATTER * scatter(world.players[unit.owner].dice))
    unit.ready_at = world.tick + int(reload * TICKS_PER_SECOND + 0.5)
    note(world.log, Happening.FIRED, unit, unit.x, unit.y, 0.0)


@kernel
def fly_shells(world: World, tiles: Grid[Tile]) -> None:
    start = world.low_page * PAGE_SIZE
    pages, units = world.index[world.low_page : world.high_page], world.units[start:]
    for at in range(world.shell_count - 1, -1, -1):
        shell = world.shells[at]
        kind, struck, share = world.kinds[shell.kind], MISSED, 1.0
        if not kind.lobs:
            share = cast_ray(tiles, shell.x, shell.y, shell.vx, shell.vy, SIGHT)[0]
            struck, share = first_struck(pages, units, shell, share, MISSED)
        shell.x += shell.vx * share
        shell.y += shell.vy * share
        shell.ticks_left -= 1
        if share < 1.0 or shell.ticks_left == 0:
            if kind.splash > 0.0:
                _blast(world, shell, kind.splash)
            elif struck != MISSED:
                _harm(world, units[struck], shell, 1.0)
            note(world.log, Happening.BURST, shell, shell.x, shell.y, kind.splash)
            world.shell_count -= 1
            world.shells[at] = world.shells[world.shell_count]


@kernel
def _blast(world: World, shell: Shell, radius: float) -> None:
    box = box_round(world.index[0], shell.x, shell.y, radius)
    for page in range(world.low_page, world.high_page):
        index = world.index[page]
        left = inside(index, box) & index.living & ~index.teams[shell.team]
        while left:
            unit = world.units[page * PAGE_SIZE + first(left)]
            left = rest(left)
            gap = max(length(unit.x - shell.x, unit.y - shell.y) - unit.radius, 0.0)
            if gap < radius:
                _harm(world, unit, shell, 1.0 - (1.0 - _EDGE_DAMAGE) * gap / radius)


@kernel
def _harm(world: World, unit: Unit, shell: Shell, share: float) -> None:
    if unit.health <= 0.0:
        return
    damage = shell.damage * share / (1.0 + RANK_ARMOUR * unit.rank)
    damage *= SHIELDED_DAMAGE if is_shielded(world, unit) else 1.0
    unit.health -= damage
    unit.wounded_at = world.tick
    note(world.log, Happening.HIT, unit, unit.x, unit.y, damage)
    shooter = world.units[shell.slot]
    if shooter.serial == shell.serial:
        shooter.betrayed_until[unit.team] = world.tick + _BETRAYED_TICKS
    if unit.health <= 0.0:
        world.casualties += 1
        world.players[shell.owner].destroyed += world.kinds[unit.kind].metal * unit.progress
