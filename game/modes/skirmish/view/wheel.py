"""Driving one unit by hand, with the arena's controls."""

import numpy as np

from game.modes.skirmish.movement import DASH_COOLDOWN
from game.modes.skirmish.view.frame import STATS
from game.modes.skirmish.view.selection import only_row
from game.modes.skirmish.view.staff import Staff
from game.modes.skirmish.world import NONE
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import style
from game.ui.canvas import CENTRE, Canvas
from game.ui.driving import Stick
from game.ui.field.camera import toward
from game.ui.field.roaming import RoamingCamera

_RELOAD_DOTS = 12


class Wheel:
    def __init__(self, staff: Staff, camera: RoamingCamera) -> None:
        self._staff, self._camera, self._console = staff, camera, staff.console
        self.stick = Stick(staff.app.held)

    @property
    def is_taken(self) -> bool:
        return bool(self._staff.player.wheel != NONE)

    def take(self) -> None:
        """Of the selected unit with a gun that is nearest to the middle of the view."""
        staff, figures = self._staff, self._staff.frame.figures
        rows = np.flatnonzero(np.isin(figures["slot"], staff.fighters))
        row = int(rows[np.hypot(*(figures["place"][rows] - self._camera.focus).T).argmin()])
        staff.select(only_row(staff.frame, row))
        self._console.take_wheel(int(figures["slot"][row]))
        self.stick.withhold_all()

    def let_go(self) -> None:
        self._console.take_wheel(None)

    def steer(self) -> None:
        """Order the next tick."""
        unit, wish = self._console.match.world.units[self._staff.player.wheel], self.stick.read()
        x, y = self._camera.on_field(self._staff.app.pointer)
        self._console.drive(wish.move, (x - unit.x, y - unit.y), wish.fire, wish.dash)

    def follow(self, real_seconds: float, blend: float) -> None:
        frame = self._staff.frame
        if (row := frame.row_of(self._staff.player.wheel)) is not None:
            self._camera.glide_to(frame.places(blend)[row].tolist(), real_seconds)

    def draw_crosshair(self, canvas: Canvas) -> None:
        world, at = self._console.match.world, self._staff.app.pointer
        unit = world.units[self._staff.player.wheel]
        loading = (unit.ready_at - world.tick) / (STATS[unit.kind].reload * TICKS_PER_SECOND)
        canvas.icon("crosshair", at, 24, style.WHITE)
        for dot in range(round(_RELOAD_DOTS * min(loading, 1.0))):
            canvas.icon("marks/dot", toward(at, 360 * dot / _RELOAD_DOTS - 90, 18), 8, style.GOLD)
        if (wait := unit.dash_at + DASH_COOLDOWN - world.tick) > 0:
            words = f"Dash in {wait / TICKS_PER_SECOND:.1f}"
            canvas.text(words, (at[0], at[1] + 32), style.LABEL, style.MUTED, CENTRE)
