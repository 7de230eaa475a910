"""The members and the flags, their orders, and the enemies that are only remembered."""

import math
from collections.abc import Collection
from statistics import fmean

from game.modes.ctf.flags import RETURN_TICKS
from game.modes.ctf.view.battlefield import DARK
from game.modes.ctf.view.frame import Figure, FlagSign, Frame, Plan
from game.modes.ctf.view.looks import BODIES, COLOURS, LOOKS, MANNERS
from game.modes.ctf.world import FlagState, Stance
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import style
from game.ui.canvas import CENTRE
from game.ui.field.camera import Camera, bearing, toward
from game.ui.sprites import place
from game.ui.style import Colour, Point, mix
from game.ui.text import font, lettering

_BODY, _LEAST_BODY = 1.7, 27  # its picture's side in tiles, and the least in stage units
_HUDDLE = 6.0  # tiles
_PULSE = 5.0  # radians a second


class Pieces:
    """One frame's drawing."""

    def __init__(self, camera: Camera, frame: Frame, blend: float) -> None:
        self._camera, self._frame, self._blend = camera, frame, blend
        self._side = max(_BODY, _LEAST_BODY * camera.canvas.scale / camera.tile)
        self._pulse = 0.5 + 0.5 * math.sin(_PULSE * (frame.tick + blend) / TICKS_PER_SECOND)

    def draw_orders(self, selected: Collection[int]) -> None:
        for figure in self._frame.figures:
            if figure.plan and figure.plan.stance != Stance.IDLE:
                self._draw_plan(figure, figure.plan, figure.side == 0 and figure.number in selected)

    def draw(self, selected: Collection[int], idle: Collection[int]) -> None:
        camera, frame = self._camera, self._frame
        for ghost in frame.ghosts:
            opacity = 0.15 + 0.65 * ghost.freshness
            camera.sprite("ctf/ghost", ghost.place, self._side, COLOURS[1], ghost.degrees, opacity)
        for figure in frame.figures:
            self._draw_aim(figure)
            self._draw_halo(figure, figure.side == 0 and figure.number in selected)
        for figure in frame.figures:
            self._draw_member(figure)
        self._draw_calls([it.at(self._blend) for at, it in frame.team(0).items() if at in idle])
        for side, standing in enumerate(frame.standings):
            self._draw_flag(side, standing.flag)

    def _draw_plan(self, figure: Figure, plan: Plan, is_selected: bool) -> None:
        camera, at, manner = self._camera, figure.at(self._blend), MANNERS[plan.stance]
        colour = mix(DARK, COLOURS[figure.side], 0.55)
        colour, end = manner.colour if is_selected else colour, at if plan.is_there else plan.goal
        if math.dist(at, end) > self._side:
            camera.line(at, end, mix(DARK, colour, 0.75))
            way = figure.bearing_to(end) * (plan.stance != Stance.ATTACK)
            camera.sprite(manner.icon, end, 0.45 * self._side, colour, way)
        for x, y in plan.watches if is_selected or len(plan.watches) > 1 else ():
            way = bearing(x - end[0], y - end[1])
            tip = toward(end, way, 0.8 * self._side)
            camera.sprite("arrowhead", tip, 0.4 * self._side, colour, way)

    def _draw_aim(self, figure: Figure) -> None:
        """A line that creeps out to its target, and reaches it as it fires."""
        if (plan := figure.plan) and (target := self._frame.team(1 - figure.side).get(plan.target)):
            at, reach = figure.at(self._blend), math.dist(figure.place, target.place)
            end = toward(at, figure.bearing_to(target.place), reach * min(plan.readiness, 1.0))
            self._camera.line(at, end, mix(COLOURS[figure.side], style.WHITE, 0.4))

    def _draw_halo(self, figure: Figure, is_selected: bool) -> None:
        camera, side, colour = self._camera, self._side, COLOURS[figure.side]
        at, degrees = figure.at(self._blend), figure.facing(self._blend)
        if is_selected:
            camera.sprite("ctf/selected", at, side, style.GREEN)
        if figure.is_shielded:
            camera.sprite("shield", at, 1.2 * side, mix(colour, style.WHITE, 0.6))
        if figure.plan and figure.plan.stance == Stance.DEFEND:
            camera.sprite("ctf/braced", at, 1.25 * side, mix(colour, style.WHITE, 0.5), degrees)
        if figure.is_carrying:
            camera.glow(at, 1.6 * side, COLOURS[1 - figure.side], 0.5 + 0.4 * self._pulse)

    def _draw_member(self, figure: Figure) -> None:
        camera, side, at = self._camera, self._side, figure.at(self._blend)
        camera.sprite(
            BODIES[figure.side], at, side, COLOURS[figure.side], figure.facing(self._blend)
        )
        typeface = font(round(0.37 * side * camera.tile), True)
        number = lettering(str(figure.number + 1), typeface, style.BACKGROUND)
        place(camera.surface, number, camera.pixel(at))

    def _draw_calls(self, places: list[Point]) -> None:
        """One mark over each huddle of those who wait for orders."""
        camera, side, manner = self._camera, self._side, MANNERS[Stance.IDLE]
        while places:
            huddle = [at for at in places if math.dist(at, places[0]) < _HUDDLE]
            places = [at for at in places if at not in huddle]
            x, top = fmean(x for x, _ in huddle), min(y for _, y in huddle)
            badge = x, max(top - (0.85 + 0.15 * self._pulse) * side, 0.0)
            camera.glow(badge, 1.3 * side, manner.colour, 0.3 + 0.4 * self._pulse)
            camera.disc(badge, 0.36 * side, manner.colour)
            camera.sprite(manner.icon, badge, 0.5 * side, style.BACKGROUND)

    def _draw_flag(self, side: int, flag: FlagSign) -> None:
        camera, size, colour = self._camera, 1.25 * self._side, COLOURS[side]
        carrier = self._frame.carrier(1 - side)
        at = carrier.at(self._blend) if carrier else flag.place
        is_lost = flag.state == FlagState.CARRIED and not carrier
        if flag.state == FlagState.DROPPED:
            self._draw_timer(at, flag.ticks_left, colour)
        elif is_lost:
            self._label("last seen", at, colour)
        x, y = at[0] + 0.24 * size, at[1] - (0.6 if carrier else 0.42) * size
        opacity = 0.35 + 0.3 * self._pulse if is_lost else 1.0
        camera.sprite("ctf/flag", (x, y), size, colour, opacity=opacity)
        mark = f"marks/{LOOKS[side].mark}"
        camera.sprite(mark, (x + 0.04 * size, y - 0.2 * size), 0.3 * size, style.BACKGROUND)

    def _draw_timer(self, at: Point, ticks_left: int, colour: Colour) -> None:
        self._camera.glow(at, 1.6 * self._side, colour, 0.3 + 0.4 * self._pulse)
        end = 360 * ticks_left / RETURN_TICKS - 90
        self._camera.arc(at, 0.5 * self._side, -90, end, style.TEXT, 0.1 * self._side)
        self._label(f"{math.ceil(ticks_left / TICKS_PER_SECOND)} s", at, style.TEXT)

    def _label(self, words: str, at: Point, colour: Colour) -> None:
        x, y = self._camera.on_stage((at[0], at[1] + 0.55 * self._side))
        self._camera.canvas.text(words, (x, y + style.GAP), style.LABEL, colour, CENTRE)
