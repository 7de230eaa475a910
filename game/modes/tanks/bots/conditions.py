"""Questions that a tank's tree can ask. Each leaves what it read in its mark, for the panel."""

from typing import Annotated

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.records import Mark
from game.modes.tanks.bots.units import Share, Tiles
from game.modes.tanks.chassis import HIVE, LIGHT
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll
from game.sim.vectors import length

CONDITIONS = Leaves()

_PERCENT, _TILES = "{:.0%}", "{:.1f} tiles"
_AIMED_COSINE = 0.97


@CONDITIONS.condition(reading=_PERCENT)
@kernel
def low_health(world: World, tank: Tank, mark: Mark, share: Share = 0.5) -> bool:
    """Its health is at most `share` of the whole."""
    mark.reading = tank.health / world.chassis[tank.kind].health
    return mark.reading <= share


@CONDITIONS.condition(reading=_PERCENT)
@kernel
def gun_hot(world: World, tank: Tank, mark: Mark, heat: Share = 1.0) -> bool:
    """The gun is jammed, or one more shot would take it to this `heat`. It jams at 1."""
    mark.reading = tank.heat + world.chassis[tank.kind].heat_per_shot
    return tank.jammed or mark.reading >= heat


@CONDITIONS.condition()
@kernel
def dash_ready(world: World, tank: Tank) -> bool:
    """It can dash now."""
    return world.chassis[tank.kind].dash_cooldown_ticks > 0 and tank.dash_cooldown_ticks == 0


@CONDITIONS.condition(reading="{:.2f}")
@kernel
def under_fire(tank: Tank, mark: Mark, threat: Share = 0.2) -> bool:
    """Shells are coming its way. One that is about to hit it squarely is a `threat` of 1."""
    mark.reading = tank.threat
    return tank.threat > threat


@CONDITIONS.condition()
@kernel
def about_to_be_hit(tank: Tank) -> bool:
    """A shell will hit it within a fifth of a second."""
    return tank.impact != 0


@CONDITIONS.condition(reading=_TILES)
@kernel
def ring_closing(world: World, tank: Tank, mark: Mark, margin: Tiles = 3.0) -> bool:
    """It is outside the duel's ring, or within `margin` of its edge."""
    bouts = world.bouts
    mark.reading = bouts.ring_radius - length(tank.x - bouts.ring_x, tank.y - bouts.ring_y)
    return mark.reading < margin


@CONDITIONS.condition(reading=_TILES)
@kernel
def target_within(tank: Tank, mark: Mark, distance: Tiles = 6.0) -> bool:
    """Its target is nearer than `distance`."""
    mark.reading = tank.target_distance
    return tank.target_distance < distance


@CONDITIONS.condition()
@kernel
def target_in_sight(tank: Tank) -> bool:
    """Its target is in range, with no wall between them."""
    return tank.target_in_sight != 0


@CONDITIONS.condition(reading=_TILES)
@kernel
def target_closing(world: World, tank: Tank, mark: Mark, distance: Tiles = 6.0) -> bool:
    """Its target is nearer than `distance`, and driving toward it."""
    target = world.tanks[tank.target]
    mark.reading = tank.target_distance
    closing = target.vx * tank.bearing_x + target.vy * tank.bearing_y < 0.0
    return tank.target_distance < distance and closing


@CONDITIONS.condition()
@kernel
def target_aiming(world: World, tank: Tank) -> bool:
    """Its target is in sight, and has its gun on it."""
    target = world.tanks[tank.target]
    aim = -(target.turret_x * tank.bearing_x + target.turret_y * tank.bearing_y)
    return tank.target_in_sight != 0 and aim > _AIMED_COSINE


@CONDITIONS.condition(reading=_PERCENT)
@kernel
def target_weak(world: World, tank: Tank, mark: Mark, share: Share = 0.5) -> bool:
    """Its target's health is at most `share` of the whole."""
    target = world.tanks[tank.target]
    mark.reading = target.health / world.chassis[target.kind].health
    return mark.reading <= share


@CONDITIONS.condition()
@kernel
def target_is_hive(world: World, tank: Tank) -> bool:
    """Its target is a hive."""
    return world.tanks[tank.target].kind == HIVE


@CONDITIONS.condition(reading="{:.0f}")
@kernel
def outnumbered(
    world: World, tank: Tank, mark: Mark, by: Annotated[int, Span(-63, 63, usual=6)] = 1
) -> bool:
    """The enemy has at least `by` more tanks on the field than its own side has."""
    mark.reading = world.sides[1 - tank.team].afield - world.sides[tank.team].afield
    return mark.reading >= by


@CONDITIONS.condition()
@kernel
def in_duel(world: World) -> bool:
    """The game is a duel."""
    return world.is_duel != 0


@CONDITIONS.condition()
@kernel
def in_swarm(tank: Tank) -> bool:
    """It is one of the arena's light tanks, which can neither dash nor lay mines."""
    return tank.kind == LIGHT


@CONDITIONS.condition(reading="{:.2f}")
@kernel
def chance(world: World, mark: Mark, probability: Share = 0.5) -> bool:
    """Succeeds at random, with this `probability`."""
    mark.reading = roll(world.dice)
    return mark.reading < probability
