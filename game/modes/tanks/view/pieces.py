"""Drawing tanks, hives, shells, mines and repairs. `now` is a tick with its fraction."""

import math

from pygame import FRect

from game.modes.tanks.boss_rules import WARNING_TICKS
from game.modes.tanks.frame import Frame
from game.modes.tanks.mines import TRIGGER_RADIUS
from game.modes.tanks.view.cast import Actor
from game.modes.tanks.view.looks import QUEEN, TEAM_COLOURS, paint_tank
from game.modes.tanks.world import PLAYER
from game.sim.ticks import seconds
from game.sim.vectors import length
from game.ui import style
from game.ui.field.camera import Camera, bearing, toward
from game.ui.field.terrain import Terrain
from game.ui.field.tiles import COLOURS, FLOOR
from game.ui.style import Colour, Point, mix

_HIT_FLASH_TICKS = 2
_EXPIRING_TICKS = seconds(2.5)
_TRACER_TICKS = 2.8
_MUZZLE = 0.7  # shells start at a tank's centre, but show only from here on


def draw_tank(camera: Camera, actor: Actor, frame: Frame, blend: float) -> None:
    tank, look, chassis = actor.now, actor.look, frame.chassis[actor.now.kind]
    at, turret = actor.position(blend), actor.turret(blend)
    if tank.slot == PLAYER:
        camera.glow(at, 1.7, style.BLUE, 0.4)
    elif actor.is_boss:
        camera.glow(at, 2.4, look.colour, 0.55)
    if tank.windup_ticks:
        charge = 1.0 - (tank.windup_ticks - blend) / chassis.windup_ticks
        camera.glow(at, 1.5, look.colour, 0.3 + 0.7 * charge)
        camera.ring(at, tank.radius + 0.7 * (1.2 - charge), mix(look.colour, style.WHITE, charge))
    if frame.tick - actor.hit_at < _HIT_FLASH_TICKS or tank.windup_ticks % 6 in (1, 2, 3):
        look = look._replace(colour=style.WHITE)
    side = actor.side * camera.tile
    paint_tank(camera.surface, camera.pixel(at), side, actor.build, look, actor.heading, turret)
    if tank.windup_ticks or tank.jammed:
        muzzle = toward(at, turret, 0.42 * actor.side)
        camera.glow(muzzle, 0.6, style.RED if tank.jammed else style.GOLD)
    if tank.shield_ticks:
        opacity = min(tank.shield_ticks / 8, 1.0)
        camera.sprite("shield", at, 4.2 * tank.radius, actor.look.colour, opacity=opacity)
    if tank.health < chassis.health:
        reach = tank.radius * (1.5 if actor.is_boss else 1.0)
        _draw_health(camera, at, reach, tank.health / chassis.health, actor.look.colour)


def leave_tread(terrain: Terrain, actor: Actor, opacity: float) -> None:
    if length(actor.now.vx, actor.now.vy) > 0.03:
        terrain.stamp("tread", actor.position(0.0), 0.85 * actor.side, actor.heading % 180, opacity)


def draw_hive(camera: Camera, hive: Actor, frame: Frame, now: float) -> None:
    at, colour = hive.position(1.0), hive.look.colour
    if not hive.now.alive:
        camera.sprite("hive-wreck", at, hive.side, colour)
        return
    beat = math.sin(now * 0.12 * (1 + frame.waves.hives_lost))
    camera.glow(at, 2.8, colour, 0.45 + 0.12 * beat)
    flashing = frame.tick - hive.hit_at < _HIT_FLASH_TICKS
    camera.sprite("hive", at, hive.side, (255, 226, 190) if flashing else colour)
    camera.glow(at, 0.9, style.GOLD, 0.5 + 0.4 * beat)
    share = hive.now.health / frame.chassis[hive.now.kind].health
    _draw_health(camera, at, hive.now.radius, share, colour)


def draw_lair(camera: Camera, frame: Frame, now: float) -> None:
    """Rings close on the spot where the boss is about to climb out."""
    lair = max(frame.tanks[1 : frame.waves.hives + 1], key=lambda hive: hive.wounded_at)
    at, nearness = (lair.x, lair.y), 1.0 - frame.waves.lull_ticks / WARNING_TICKS
    camera.glow(at, 3.2, QUEEN.colour, 0.3 + 0.7 * nearness)
    for ring in range(3):
        closed = (now / 24 + ring / 3) % 1.0
        camera.ring(at, 3.4 - 2.6 * closed, mix(COLOURS[FLOOR], QUEEN.colour, closed), 0.08)
    camera.sprite("crown", at, 1.1, QUEEN.colour, opacity=nearness)


def draw_shells(camera: Camera, frame: Frame, blend: float, scale: float = 1.0) -> None:
    for shell in frame.shells:
        speed, lag = length(shell.vx, shell.vy), 1.0 - blend
        flown = length(shell.x - shell.from_x, shell.y - shell.from_y) - speed * lag
        if (tail := min(_TRACER_TICKS * speed, flown - _MUZZLE)) <= 0:
            continue
        x, y = shell.x - shell.vx * lag, shell.y - shell.vy * lag
        colour, size = (
            TEAM_COLOURS[shell.team],
            scale * shell.radius * (1 + 0.15 * (shell.damage - 1)),
        )
        way = bearing(shell.vx, shell.vy)
        camera.streak((x, y), way, tail, 1.4 * size, mix(COLOURS[FLOOR], colour, 0.7))
        camera.glow((x, y), 0.65, colour, 0.9)
        camera.disc((x, y), size, mix(colour, style.WHITE, 0.65))


def draw_litter(camera: Camera, frame: Frame, now: float) -> None:
    """Mines and repairs."""
    pulse = 0.5 + 0.5 * math.sin(now * 0.25)
    for colour, mines in zip(TEAM_COLOURS, frame.mines, strict=True):
        for mine in mines:
            at, armed = (mine.x, mine.y), frame.tick >= mine.armed_at
            if armed:
                camera.ring(at, TRIGGER_RADIUS, mix(COLOURS[FLOOR], colour, 0.2 + 0.2 * pulse))
            camera.sprite("mine", at, 0.66, colour, opacity=1.0 if armed else 0.5)
    for repair in frame.repairs:
        if repair.gone_at - frame.tick > _EXPIRING_TICKS or frame.tick % 8 < 5:
            camera.glow((repair.x, repair.y), 1.1, style.GREEN, 0.3 + 0.3 * pulse)
            camera.sprite("repair", (repair.x, repair.y), 0.72, style.GREEN)


def _draw_health(camera: Camera, at: Point, radius: float, share: float, colour: Colour) -> None:
    left, top = camera.on_stage((at[0] - radius, at[1] - radius - 0.42))
    bar = FRect(left, top, camera.on_stage((at[0] + radius, 0.0))[0] - left, style.TIGHT)
    camera.canvas.fill(bar.inflate(2, 2), style.BACKGROUND)
    camera.canvas.bar(bar, share, colour)
