"""A whole skirmish in a small space, without its fog, read straight from its world."""

from functools import partial

import numpy as np
from pygame import FRect

from ai.records import as_array
from game.modes.skirmish.kinds import EXTRACTOR
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.view.frame import points_of
from game.modes.skirmish.view.looks import METAL, token
from game.modes.skirmish.view.minimap import dot_of
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.field.minimap import draw_overview
from game.ui.field.stamps import stamp, stamp_alike


def draw(canvas: Canvas, match: SkirmishMatch, area: FRect) -> None:
    camera, world = draw_overview(canvas, match.level, area), match.world
    tile, corner = camera.tile, camera.extent.topleft
    spots = points_of(as_array(world.spots)[: world.spot_count])
    spot = token("marks/diamond", 2 * tile, style.mix(style.PANEL, METAL, 0.5))
    stamp_alike(canvas.surface, spot, spots * tile + corner)
    units = as_array(world.units)[match.slots_in_use]
    rows = np.flatnonzero(units["alive"])
    traits = units["kind"][rows], units["owner"][rows], units["progress"][rows] < 1.0
    dot = partial(dot_of, tile, max(canvas.px(3), tile * 3 // 4))
    stamp(canvas.surface, dot, points_of(units)[rows] * tile + corner, *traits)
    shells = points_of(as_array(world.shells)[: world.shell_count])
    stamp_alike(canvas.surface, token("marks/dot", 2 * tile, style.GOLD), shells * tile + corner)


def standing(match: SkirmishMatch) -> str:
    theirs, ours = as_array(match.world.players)["owned"][:2, EXTRACTOR].tolist()
    return f"extractors {ours} : {theirs}"
