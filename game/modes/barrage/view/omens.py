"""The posts, and the warnings of who is about to come."""

from collections.abc import Sequence

from game.modes.barrage.kinds import CROSSING
from game.modes.barrage.records import WARNING_TICKS, Arrival
from game.modes.barrage.view.cast import GUISES
from game.sim.vectors import unit
from game.ui import style
from game.ui.field.camera import Camera, bearing
from game.ui.field.tiles import COLOURS, FLOOR
from game.ui.style import mix

_CHEVRONS = 7
_CHEVRON_GAP = 0.8


def draw_posts(camera: Camera) -> None:
    for column, row in camera.level.marks["turret"]:
        camera.sprite("barrage/pad", (column + 0.5, row + 0.5), 1.1, style.LINE)


def draw_omens(camera: Camera, arrivals: Sequence[Arrival], now: float) -> None:
    """`now` is a tick with its fraction."""
    for arrival in arrivals:
        if 0 <= (wait := arrival.tick - now) < WARNING_TICKS:
            draw = _draw_lane if arrival.kind == CROSSING else _draw_landing
            draw(camera, arrival, 1.0 - wait / WARNING_TICKS)


def _draw_lane(camera: Camera, arrival: Arrival, nearness: float) -> None:
    (way_x, way_y), colour = unit(arrival.vx, arrival.vy), GUISES[CROSSING].look.colour
    level, degrees = camera.level, bearing(way_x, way_y)
    end = arrival.x + way_x * (level.width - 1), arrival.y + way_y * (level.height - 1)
    camera.line((arrival.x, arrival.y), end, mix(COLOURS[FLOOR], colour, 0.1 + 0.25 * nearness))
    camera.glow((arrival.x, arrival.y), 1.3, colour, nearness)
    for step in range(_CHEVRONS):
        at = arrival.x + way_x * step * _CHEVRON_GAP, arrival.y + way_y * step * _CHEVRON_GAP
        pulse = 1.0 - (3.0 * nearness - step / _CHEVRONS) % 1.0
        fade = 1.0 - step / _CHEVRONS
        camera.sprite("barrage/chevron", at, 0.7, colour, degrees, fade * (0.3 + 0.7 * pulse))


def _draw_landing(camera: Camera, arrival: Arrival, nearness: float) -> None:
    at, colour = (arrival.x, arrival.y), GUISES[arrival.kind].look.colour
    camera.glow(at, 1.4, colour, 0.2 + 0.8 * nearness)
    camera.sprite("barrage/pad", at, 1.1, colour)
    camera.ring(at, 1.7 - 1.1 * nearness, mix(COLOURS[FLOOR], colour, nearness), 0.07)
