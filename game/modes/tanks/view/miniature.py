"""A whole tank match in a small space, read straight from its world."""

from collections.abc import Mapping

import numpy as np
from pygame import FRect

from ai.records import as_array
from game.modes.tanks.boss_rules import Stage
from game.modes.tanks.chassis import BOSS, HIVE, LIGHT
from game.modes.tanks.match import TankMatch
from game.modes.tanks.view import looks
from game.modes.tanks.world import BLUE, ORANGE
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.field.camera import Camera, bearing
from game.ui.field.minimap import draw_overview
from game.ui.field.tiles import COLOURS, COVER, FLOOR

_TANK = ["alive", "kind", "team", "x", "y", "radius", "turret_x", "turret_y"]
_BUILDS = {LIGHT: "light", BOSS: "boss"}
_LEAST_SIDE = 15  # stage units
_TURN = 15  # degrees; coarse, so that a wall of tanks needs few pictures
_TRACER_TICKS = 1.5


def draw(
    canvas: Canvas, match: TankMatch, area: FRect, guises: Mapping[int, looks.Guise] | None = None
) -> None:
    """The `guises` are by kind of chassis, for a mode with tanks of its own."""
    camera, world = draw_overview(canvas, match.level, area), match.world
    _clear_rubble(camera, match)
    if np.isfinite(radius := float(world.bouts.ring_radius)):
        camera.ring((match.level.width / 2, match.level.height / 2), radius, style.CRIMSON)
    for colour, side in zip(looks.TEAM_COLOURS, match.sides, strict=True):
        for at in as_array(side.mines)[: side.mine_count][["x", "y"]].tolist():
            camera.sprite("mine", at, 0.8, colour)
        shells = as_array(side.shells)[: side.shell_count][["x", "y", "vx", "vy"]]
        for x, y, vx, vy in shells.tolist():
            camera.line((x, y), (x - _TRACER_TICKS * vx, y - _TRACER_TICKS * vy), colour, 0.16)
    tanks = as_array(world.tanks)[: world.tank_count][_TANK].tolist()
    for is_alive, kind, team, x, y, radius, *aim in tanks:
        if kind == HIVE:
            camera.sprite("hive" if is_alive else "hive-wreck", (x, y), 2.3 * radius, style.ORANGE)
        elif is_alive:
            build, look = guises[kind] if guises else _guise_of(kind, team)
            size = max(radius * looks.SPRITE_RADII * camera.tile, canvas.px(_LEAST_SIDE))
            way = round(bearing(*aim) / _TURN) * _TURN
            looks.paint_tank(canvas.surface, camera.pixel((x, y)), size, build, look, way, way)


def standing(match: TankMatch) -> str:
    kills, waves = int(match.sides[BLUE].losses), match.waves
    if match.world.is_duel:
        return f"{kills} : {match.sides[ORANGE].losses}"
    left = f"hives {waves.hives - waves.hives_lost}" if waves.stage == Stage.HIVES else "boss"
    return f"kills {kills}, {left}"


def _guise_of(kind: int, team: int) -> looks.Guise:
    look = looks.QUEEN if kind == BOSS else (looks.HERO, looks.STRANGER)[team]
    return looks.Guise(_BUILDS.get(kind, "heavy"), look)


def _clear_rubble(camera: Camera, match: TankMatch) -> None:
    gone = (match.level.kinds == COVER) & (as_array(match.ground.tiles)["strength"] == 0)
    for row, column in np.argwhere(gone).tolist():
        camera.surface.fill(COLOURS[FLOOR], (camera.pixel((column, row)), (camera.tile,) * 2))
