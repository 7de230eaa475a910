"""A tank's sensors, drawn on the field in the colours of their labels in the brain panel."""

from collections.abc import Sequence

from pygame import FRect

from game.modes.tanks.commands import Command
from game.modes.tanks.sensors import WALL_RAY_RANGE, Sensor
from game.modes.tanks.view.cast import Actor
from game.sim.vectors import length
from game.ui import style
from game.ui.canvas import CENTRE
from game.ui.field.camera import Camera, bearing, toward
from game.ui.style import Colour, Point, mix

ENEMY, FRIEND, WALL = style.BLUE, style.ORANGE, (190, 198, 216)
TARGET, ROUTE, DANGER = (255, 150, 190), style.GREEN, style.RED

_COLOURS = {
    "enemy": ENEMY,
    "friend": FRIEND,
    "wall": WALL,
    "target": TARGET,
    "on": TARGET,
    "route": ROUTE,
    "flag": style.GOLD,
    "incoming": DANGER,
    "impact": DANGER,
    "escape": DANGER,
}
_ENEMY_DIAL, _FRIEND_DIAL = 2.8, 1.4  # the radii at which the radars are drawn, in tiles
_FAINTEST = 0.05


def colour_of(sensor: str) -> Colour:
    return _COLOURS.get(sensor.partition("_")[0], style.TEXT)


def draw_sensors(
    camera: Camera, actor: Actor, cells: Sequence[float], target: Point, blend: float
) -> None:
    at, turret = actor.position(blend), actor.turret(blend)
    for quarter in range(4):
        way = turret + 90 * quarter
        _draw_quarter(camera, at, way, _ENEMY_DIAL, cells[Sensor.ENEMY_FRONT + quarter], ENEMY)
        _draw_quarter(camera, at, way, _FRIEND_DIAL, cells[Sensor.FRIEND_FRONT + quarter], FRIEND)
        nearness = cells[Sensor.WALL_FRONT + quarter]
        end = toward(at, way, WALL_RAY_RANGE * (1.0 - nearness))
        camera.line(toward(at, way, actor.now.radius), end, WALL if nearness else style.LINE)
        if nearness:
            camera.disc(end, 0.12, WALL)
    if cells[Sensor.TARGET_IN_SIGHT]:
        locked = cells[Sensor.ON_TARGET] > 0
        camera.line(at, target, TARGET if locked else mix(style.PANEL, TARGET, 0.4), 0.06 * locked)
        if locked:
            camera.sprite("brackets", target, 1.6, TARGET)
            draw_caption(camera, (target[0], target[1] + 1.2), "on target", TARGET)
    _draw_way(
        camera, at, turret, cells[Sensor.ROUTE_AHEAD], cells[Sensor.ROUTE_RIGHT], "route", ROUTE
    )
    if cells[Sensor.INCOMING] > _FAINTEST:
        camera.glow(at, 2.0, DANGER, cells[Sensor.INCOMING])
        escape = cells[Sensor.ESCAPE_AHEAD], cells[Sensor.ESCAPE_RIGHT]
        _draw_way(camera, at, turret, *escape, "escape", DANGER)


def draw_command(camera: Camera, at: Point, command: Command) -> None:
    _draw_way(camera, at, 0.0, command.move_x, command.move_y, "drive", ROUTE)
    _draw_way(camera, at, 0.0, command.aim_x, command.aim_y, "aim", TARGET)


def _draw_quarter(
    camera: Camera, at: Point, way: float, radius: float, reading: float, colour: Colour
) -> None:
    shade = mix(style.RAISED, colour, 0.35 + 0.65 * reading if reading > _FAINTEST else 0.18)
    camera.arc(at, radius, way - 41, way + 41, shade, 0.06 + 0.2 * reading)


def _draw_way(
    camera: Camera, at: Point, facing: float, ahead: float, right: float, name: str, colour: Colour
) -> None:
    if length(ahead, right) > _FAINTEST:
        way = facing + bearing(ahead, right)
        camera.arrow(toward(at, way, 0.8), toward(at, way, 2.2), colour)
        draw_caption(camera, toward(at, way + 25, 2.1), name, colour)


def draw_caption(camera: Camera, at: Point, words: str, colour: Colour) -> None:
    canvas = camera.canvas
    plate = FRect(0, 0, canvas.measure(words, style.LABEL) + style.GAP, 18)
    plate.center = camera.on_stage(at)
    canvas.box(plate, style.BACKGROUND, edge=None, opacity=0.8)
    canvas.text(words, plate.center, style.LABEL, colour, CENTRE)
