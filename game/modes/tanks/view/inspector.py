"""The brain panel beside the field: for the tank that was picked, or else for the boss."""

from pygame import FRect

from ai.records import as_rows
from game.modes.tanks.commands import Command
from game.modes.tanks.conduct import SPECIES
from game.modes.tanks.view import senses
from game.modes.tanks.view.battlefield import AREA, Battlefield
from game.modes.tanks.view.brain_views import NetworkView, draw_orders
from game.modes.tanks.view.cast import Actor
from game.modes.tanks.view.contest import Contest
from game.modes.tanks.view.looks import QUEEN
from game.modes.tanks.view.recorder import Moment
from game.modes.tanks.view.spotlight import Spotlight
from game.ui import style
from game.ui.badges import Look, draw_badge
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.field.camera import Camera
from game.ui.style import GAP, PAD
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.panel import HEADING, TreePanel
from game.ui.trees.study import Study
from game.ui.trees.tabs import LiveTree

NARROW = FRect(AREA.right - 408, AREA.top + style.TIGHT, 400, AREA.height - GAP)
WIDE = FRect(NARROW.right - 840, NARROW.top, 840, NARROW.height)
_INNER = NARROW.inflate(-2 * PAD, -2 * PAD)
BODY = FRect(_INNER.left, _INNER.top + 52, _INNER.width, _INNER.height - 52)


class Inspector:
    """`show` says which moment the rest is about."""

    def __init__(self, contest: Contest, tree_panel: TreePanel) -> None:
        self._contest, self._tree_panel = contest, tree_panel
        self.spotlight = Spotlight(contest.is_played)
        self.subject: Actor | None = None
        self.panel: TreePanel | None = None  # while a tree is shown
        self.area = NARROW
        self._network: NetworkView | None = None

    @property
    def is_docked(self) -> bool:
        return self.spotlight.is_on or self._contest.boss_is_out

    @property
    def field_area(self) -> FRect:
        return beside(self.area) if self.is_docked else AREA

    def warm_up(self, canvas: Canvas, field: Battlefield, moment: Moment) -> None:
        """Draw the boss's dock once, unseen. The first drawing takes two frames' time."""
        waves = self._contest.frame.waves
        if waves.has_boss and (study := self._contest.studies.get(waves.boss_brain)):
            field.draw(canvas, beside(NARROW), moment, 1.0)
            self._tree_panel.show([LiveTree(study, study.blank)], NARROW, in_use=False)
            self._draw_tree_heading(canvas, self._contest.boss.name, QUEEN)
            self._tree_panel.draw(canvas)
            field.draw(canvas, AREA, moment, 1.0)

    def show(self, moment: Moment, in_use: bool) -> None:
        self._moment, self.subject = moment, self._subject_in(moment)
        study = self._study() if self.is_docked else None
        self.panel = self._tree_panel if study else None
        self.area = WIDE if study and in_use and self._tree_panel.tools.is_wide else NARROW
        if study:
            glimpse = self.glimpse_in(moment)
            is_present = moment.frame is self._contest.frame
            if not glimpse or (is_present and glimpse.program is not study.program):
                glimpse = study.blank
            self._tree_panel.show([LiveTree(study, glimpse)], self.area, in_use)

    def glimpse_in(self, moment: Moment) -> Glimpse | None:
        actor = self._subject_in(moment)
        return (
            moment.glimpses.get(actor.now.slot)
            if actor and (actor.now.alive or actor.is_boss)
            else None
        )

    def draw_senses(self, camera: Camera, blend: float) -> None:
        if not ((actor := self.subject) and actor.now.alive):
            return
        at = actor.position(blend)
        if not self.spotlight.is_on:
            # A player who is fighting the boss has their eyes on it, and not on its panel.
            if self.panel and (deed := self.panel.commentary.deed):
                senses.draw_caption(camera, (at[0], at[1] + 1.4), deed, style.GOLD)
            return
        if actor.network is None:
            senses.draw_command(camera, at, self._command(actor))
        else:
            target = self._moment.cast.actors[actor.now.target].position(blend)
            senses.draw_sensors(camera, actor, self._cells(actor), target, blend)
        camera.sprite("brackets", at, 0.9 * actor.side)

    def draw_panel(self, canvas: Canvas) -> None:
        actor = self.subject
        if self.panel:
            pick = self.spotlight.pick
            name, look = (pick.name, pick.look) if pick else (self._contest.boss.name, QUEEN)
            self._draw_tree_heading(canvas, name, look)
            self.panel.draw(canvas)
            return
        canvas.box(NARROW)
        if not actor:
            words = "Waiting for a tank to come on the field"
            canvas.text(words, NARROW.center, style.BODY, style.MUTED, CENTRE)
        elif actor.network is None:
            _draw_heading(canvas, actor, "scripted")
            draw_orders(canvas, BODY, self._command(actor))
        else:
            if not (self._network and self._network.network is actor.network):
                self._network = NetworkView(actor.network, BODY)
            _draw_heading(canvas, actor, self._network.diagram.size)
            self._network.draw(canvas, self._cells(actor))

    def _subject_in(self, moment: Moment) -> Actor | None:
        return self.spotlight.subject_in(moment.cast) if self.spotlight.is_on else moment.cast.boss

    def _study(self) -> Study | None:
        if not self.spotlight.is_on:
            return self._contest.studies.get(self._contest.frame.waves.boss_brain)
        return self.spotlight.pick.study if self.spotlight.pick else None

    def _draw_tree_heading(self, canvas: Canvas, name: str, look: Look) -> None:
        left, y = self.area.left + PAD, self.area.top + HEADING / 2
        draw_badge(canvas, look, (left + 11, y), 11)
        canvas.text(name, (left + 30, y - 1), style.LARGE, look.colour, width=self.area.w / 2 - 38)

    def _cells(self, actor: Actor) -> list[float]:
        cells: list[float] = self._moment.cells[actor.now.slot].tolist()
        return cells

    def _command(self, actor: Actor) -> Command:
        slot = actor.now.slot
        return as_rows(Command, self._moment.commands[slot : slot + 1])[0]


def beside(panel: FRect) -> FRect:
    return FRect(AREA.topleft, (panel.left - GAP, AREA.height))


def _draw_heading(canvas: Canvas, actor: Actor, brain: str) -> None:
    draw_badge(canvas, actor.look, (_INNER.left + PAD, _INNER.top + 20), PAD)
    left = _INNER.left + 2 * PAD + 12
    birth = "" if actor.birth is None else f"No. {actor.birth + 1:,}"
    number = canvas.text(birth, (_INNER.right, _INNER.top + 10), style.STRONG, align=RIGHT)
    room = number.left - GAP - left
    canvas.text(actor.name, (left, _INNER.top + GAP), style.LARGE, actor.look.colour, width=room)
    facts = " · ".join(filter(None, (SPECIES.get(actor.name), brain)))
    canvas.text(facts, (left, _INNER.top + 32), style.SMALL, style.MUTED)
