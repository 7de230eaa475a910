"""A whole match in a small space, read straight from its world."""

from pygame import FRect

from ai.records import as_array
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.view.battlefield import base_of
from game.modes.ctf.view.looks import COLOURS, LOOKS
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.field.minimap import draw_overview


def draw(canvas: Canvas, match: CtfMatch, area: FRect) -> None:
    camera = draw_overview(canvas, match.level, area)
    size = max(2.0 * camera.tile / canvas.scale, 7)
    for team, atlas, look in zip(match.world.teams, match.land.atlases, LOOKS, strict=True):
        canvas.icon("ctf/home", camera.on_stage(base_of(atlas).home), 1.4 * size, look.colour)
        members = as_array(team.members)
        for place in members[members["alive"] > 0][["x", "y"]].tolist():
            canvas.icon(f"marks/{look.mark}", camera.on_stage(place), size, look.colour)
    for flag, colour in zip(match.world.banners, COLOURS, strict=True):
        x, y = camera.on_stage((flag.x, flag.y))
        bright = style.mix(colour, style.WHITE, 0.3)
        canvas.icon("ctf/flag", (x + 0.5 * size, y - 0.8 * size), 2 * size, bright)


def standing(match: CtfMatch) -> str:
    theirs, ours = match.world.teams
    return f"flags {ours.score} : {theirs.score}"
