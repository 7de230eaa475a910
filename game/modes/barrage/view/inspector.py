"""The brain panel beside the field: the ghost's, or that of the bot which is being watched."""

from pygame import FRect

from game.modes.barrage.bots.network import OUTPUTS, SENSORS
from game.modes.barrage.match import OWN_BRAIN
from game.modes.barrage.view.cast import GHOST
from game.modes.barrage.view.runner import Instant, Moment, Runner
from game.modes.tanks.view import senses
from game.modes.tanks.view.battlefield import AREA
from game.modes.tanks.view.brain_views import NetworkView, draw_orders
from game.modes.tanks.view.inspector import BODY, NARROW, WIDE, beside
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.field.camera import Camera
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.panel import TreePanel, draw_name
from game.ui.trees.tabs import LiveTree


class Inspector:
    """`show` says which moment the rest is about."""

    def __init__(self, runner: Runner, is_ghost: bool, tree_panel: TreePanel) -> None:
        self.runner, self._is_ghost, self._tree_panel = runner, is_ghost, tree_panel
        self.is_on, self.area, self._instant = False, NARROW, runner.now
        network = runner.match.brains[OWN_BRAIN].network
        self._network = NetworkView(network, BODY, SENSORS, OUTPUTS) if runner.bot.members else None

    @property
    def panel(self) -> TreePanel | None:
        return self._tree_panel if self.is_on and self.runner.study else None

    @property
    def field_area(self) -> FRect:
        return beside(self.area) if self.is_on else AREA

    def show(self, moment: Moment) -> None:
        self._instant, study = self._instant_in(moment), self.runner.study
        self.area = WIDE if self.panel and self.panel.tools.is_wide else NARROW
        if self.panel and study:
            glimpse, is_present = self._instant.glimpse, self._instant is self.runner.now
            if not glimpse or (is_present and glimpse.program is not study.program):
                glimpse = study.blank
            self.panel.show([LiveTree(study, glimpse)], self.area)

    def glimpse_in(self, moment: Moment) -> Glimpse | None:
        return self._instant_in(moment).glimpse

    def draw_senses(self, camera: Camera, blend: float) -> None:
        if self.is_on and (tank := self._instant.cast.player).now.alive:
            senses.draw_command(camera, tank.position(blend), self._instant.command)
            camera.sprite("brackets", tank.position(blend), 0.9 * tank.side)

    def draw_panel(self, canvas: Canvas) -> None:
        if not self.panel:
            canvas.box(NARROW)
        icon, colour = ("barrage/ghost", GHOST) if self._is_ghost else ("marks/star", style.BLUE)
        draw_name(canvas, self.area, icon, self.runner.bot.name, colour)
        if self.panel:
            self.panel.draw(canvas)
        elif self._network:
            self._network.draw(canvas, self._instant.cells)
        else:
            draw_orders(canvas, BODY, self._instant.command)

    def _instant_in(self, moment: Moment) -> Instant:
        return moment.ghost or moment.own
