"""The simulated player: it watches how the player plays, and plays in the style fitted to that."""

import math

from ai.compiled import kernel
from game.modes.tanks.bots.gunnery import aim_beside, can_fire, full_lead, target_hive, target_tank
from game.modes.tanks.bots.steering import change_whim, head_round
from game.modes.tanks.brains import DECISION_TICKS
from game.modes.tanks.driving import DASH_TICKS
from game.modes.tanks.habits import MEMORY, PULLS, ROUND_HOME, TO_HOME, Habits
from game.modes.tanks.mines import LAYING_TICKS
from game.modes.tanks.perception import NO_TANK, enemies_of, nearest
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll, scatter
from game.sim.ground import Ground
from game.sim.routes import way_to
from game.sim.vectors import length, relative_to, unit

_KEEP = 1.0 - 1.0 / MEMORY
_ANY_DISTANCE = 1e9
_SPRING_LENGTH = 8.0
_WORST_ERROR = 0.3  # a shot any wider was meant for something else
_SCATTER_DEVIATION = 6**-0.5
_LEASH = 2.0
_FICKLENESS = 0.15

Pulls = tuple[tuple[float, float], ...]


@kernel
def _pulls(world: World, ground: Ground, tank: Tank, home_x: float, home_y: float) -> Pulls:
    """The directions that may draw a player, in the order that `habits` names them."""
    hive = nearest(world, tank, enemies_of(world, tank) & world.hives)
    to_hive = (0.0, 0.0)
    if hive != NO_TANK:
        to_hive = way_to(ground, tank.x, tank.y, world.tanks[hive].trail)
    dx, dy = home_x - tank.x, home_y - tank.y
    to_x, to_y = unit(dx, dy)
    return (
        (tank.bearing_x, tank.bearing_y),
        (-tank.bearing_y, tank.bearing_x),
        to_hive,
        (to_x, to_y),
        (dx / _SPRING_LENGTH, dy / _SPRING_LENGTH),
        (-to_y, to_x),
        (tank.escape_x, tank.escape_y),
    )


@kernel
def observe(world: World, ground: Ground, tank: Tank) -> None:
    """Add the player's standing command to their habits."""
    habits, command = world.habits, world.commands[tank.slot]
    moving = length(command.move_x, command.move_y) > 0.3
    habits.decisions = _KEEP * habits.decisions + 1.0
    habits.x, habits.y = _KEEP * habits.x + tank.x, _KEEP * habits.y + tank.y
    habits.moves = _KEEP * habits.moves + moving
    habits.distance = _KEEP * habits.distance + tank.target_distance
    habits.dashes = _KEEP * habits.dashes + (tank.dash_ticks > DASH_TICKS - DECISION_TICKS)
    habits.mines = _KEEP * habits.mines + (tank.mine_ticks > LAYING_TICKS - DECISION_TICKS)
    home_x, home_y = habits.x / habits.decisions, habits.y / habits.decisions
    habits.reach = _KEEP * habits.reach + length(home_x - tank.x, home_y - tank.y)
    pulls = _pulls(world, ground, tank, home_x, home_y)
    move_x, move_y = unit(command.move_x, command.move_y)
    for row in range(PULLS):
        x, y = pulls[row][0] * moving, pulls[row][1] * moving
        habits.pull_moves[row] = _KEEP * habits.pull_moves[row] + x * move_x + y * move_y
        for column in range(PULLS):
            product = x * pulls[column][0] + y * pulls[column][1]
            habits.pull_products[row, column] = _KEEP * habits.pull_products[row, column] + product
    _observe_gunnery(world, ground, tank, habits)


@kernel
def _observe_gunnery(world: World, ground: Ground, tank: Tank, habits: Habits) -> None:
    """A shot is taken to be meant for the nearest tank or hive, whichever it points nearer."""
    at_hive = target_hive(world, ground, tank) and tank.target_in_sight
    hive_ahead, error = relative_to(tank.turret_x, tank.turret_y, tank.bearing_x, tank.bearing_y)
    lead = 0.0
    if target_tank(world, ground, tank, _ANY_DISTANCE):
        ahead, right = relative_to(tank.turret_x, tank.turret_y, tank.bearing_x, tank.bearing_y)
        if not at_hive or ahead > hive_ahead:
            at_hive, error, lead = False, right, full_lead(world, tank)
    elif not at_hive:
        return
    if not can_fire(world, tank):
        return
    pulled = world.commands[tank.slot].fire
    habits.chances = _KEEP * habits.chances + 1.0
    habits.triggers = _KEEP * habits.triggers + pulled
    just_fired = tank.reload_ticks > world.chassis[tank.kind].reload_ticks - DECISION_TICKS
    shot = 1.0 if pulled and just_fired and abs(error - 0.5 * lead) < _WORST_ERROR else 0.0
    habits.shots = _KEEP * habits.shots + shot
    habits.hive_shots = _KEEP * habits.hive_shots + shot * at_hive
    habits.error_squares = _KEEP * habits.error_squares + shot * error * error
    habits.lead_squares = _KEEP * habits.lead_squares + shot * lead * lead
    habits.error_leads = _KEEP * habits.error_leads + shot * error * lead


@kernel
def mimic(world: World, ground: Ground, tank: Tank) -> None:
    style, mind, command = world.style, world.minds[tank.slot], world.commands[tank.slot]
    change_whim(world, tank, _FICKLENESS)
    if roll(world.dice) < _FICKLENESS:
        mind.resting = roll(world.dice) > style.moving
    if not mind.resting:
        pulls = _pulls(world, ground, tank, style.home_x, style.home_y)
        whimsy = style.whimsy**2  # less than was measured: steering round obstacles adds the rest
        dx, dy = whimsy * mind.whim_x, whimsy * mind.whim_y
        for pull in range(PULLS):
            dx += style.pulls[pull] * pulls[pull][0]
            dy += style.pulls[pull] * pulls[pull][1]
        # Without a leash, whoever circles would spiral out into a corner.
        home_x, home_y = pulls[TO_HOME]
        astray = length(style.home_x - tank.x, style.home_y - tank.y) / style.reach - 1.0
        leash = _LEASH * abs(style.pulls[ROUND_HOME]) * astray
        dx, dy = dx + leash * home_x, dy + leash * home_y
        head_round(world, ground, tank, dx, dy, math.copysign(1.0, dx * home_y - dy * home_x))

    if not target_tank(world, ground, tank, _ANY_DISTANCE) or mind.whim_x > 1.0 - style.at_hives:
        target_hive(world, ground, tank)
    error = style.aim_error * scatter(world.dice) / _SCATTER_DEVIATION
    aim_beside(world, tank, style.lead * full_lead(world, tank) + error)
    has_shot = tank.target_in_sight and can_fire(world, tank)
    command.fire = has_shot and roll(world.dice) < style.firing
    command.dash = roll(world.dice) < style.dashing
    command.mine = roll(world.dice) < style.mining
