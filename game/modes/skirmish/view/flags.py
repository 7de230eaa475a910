"""A player's attack and guard flags: reading, changing and drawing them."""

import math
from typing import NamedTuple

from pygame import FRect

from ai.records import as_array
from game.modes.skirmish.console import Console
from game.modes.skirmish.view.frame import Frame
from game.modes.skirmish.view.looks import LOOKS
from game.modes.skirmish.world import Player, Stance, World
from game.ui import style
from game.ui.canvas import CENTRE
from game.ui.field.camera import Camera
from game.ui.style import GAP, Colour, Point, mix

USUAL_RADIUS, USUAL_HEADS = 5.0, 10
ICONS = {
    Stance.ATTACK: "skirmish/attack-flag",
    Stance.GUARD: "skirmish/guard-flag",
    Stance.RETREAT: "skirmish/rally",
}
COLOURS = {Stance.ATTACK: style.RED, Stance.GUARD: style.BLUE, Stance.RETREAT: style.MUTED}

_SIDE = 36
_HANDLE = (10, -14)  # from the foot of the pole to the middle of the picture


class Flag(NamedTuple):
    stance: Stance
    place: Point
    radius: float
    wanted: int
    heads: int = 0


def flags_of(player: Player) -> dict[int, Flag]:
    """Those in use, by number."""
    rows = as_array(player.squads)[["stance", "x", "y", "radius", "wanted", "heads"]].tolist()
    return {
        number: Flag(Stance(stance), (x, y), *rest)
        for number, (stance, x, y, *rest) in enumerate(rows)
        if stance != Stance.FURLED
    }


def replant(console: Console, number: int, flag: Flag) -> None:
    console.change_flag(number, flag.stance, flag.place, flag.radius, flag.wanted)


def flag_at(camera: Camera, player: Player, pointer: Point) -> int | None:
    for number, flag in flags_of(player).items():
        if math.dist(_middle(camera, flag), pointer) < _SIDE / 2:
            return number
    return None


def draw_flags(camera: Camera, world: World, frame: Frame, selected: int | None) -> None:
    """The viewpoint's own, or with no fog, everyone's."""
    seat, sees_all = frame.viewpoint
    for owner in range(len(frame.standings)) if sees_all else [seat]:
        player = world.players[owner]
        for number, flag in flags_of(player).items() if player.standing else ():
            if not player.is_bot:
                label, colour = f"{flag.heads} / {flag.wanted}", COLOURS[flag.stance]
                draw_flag(camera, flag, label, colour, number == selected)
            elif flag.heads:
                draw_flag(camera, flag, str(flag.heads), LOOKS[owner].colour, False)


def draw_flag(camera: Camera, flag: Flag, label: str, colour: Colour, is_selected: bool) -> None:
    canvas, (x, y) = camera.canvas, camera.on_stage(flag.place)
    rim = colour if is_selected else mix(style.PANEL, colour, 0.55)
    camera.ring(flag.place, flag.radius, rim, 0.06 * is_selected)
    canvas.icon(ICONS[flag.stance], _middle(camera, flag), _SIDE, colour)
    plate = FRect(0, 0, round(canvas.measure(label, style.LABEL)) + GAP + 2, 18)
    plate.midtop = x, y + style.TIGHT
    if canvas.surface.get_clip().contains(canvas.pixels(plate)):
        canvas.box(plate, style.BACKGROUND, style.TEXT if is_selected else rim, style.TIGHT)
        canvas.text(label, plate.center, style.LABEL, style.TEXT, CENTRE)


def _middle(camera: Camera, flag: Flag) -> Point:
    x, y = camera.on_stage(flag.place)
    return x + _HANDLE[0], y + _HANDLE[1]
