"""The brain panel: which tank is being looked into, and what it is thinking."""

from pygame import FRect

from ai.records import as_array, as_rows
from game.modes.tanks.bots.network import OUTPUTS
from game.modes.tanks.brains import Pilot
from game.modes.tanks.commands import Command
from game.modes.tanks.conduct import SPECIES
from game.modes.tanks.sensors import SENSORS
from game.modes.tanks.view import senses
from game.modes.tanks.view.battlefield import AREA
from game.modes.tanks.view.cast import Actor, Cast
from game.modes.tanks.view.contest import Contest
from game.modes.tanks.view.looks import draw_badge
from game.modes.tanks.world import ORANGE, PLAYER
from game.sim.vectors import length
from game.ui import style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.field.camera import Camera, bearing
from game.ui.network_diagram import NEGATIVE, POSITIVE, NetworkDiagram
from game.ui.style import GAP, PAD, WIDE

PANEL = FRect(AREA.right - 408, AREA.top + style.TIGHT, 400, AREA.height - GAP)
BESIDE_PANEL = FRect(AREA.topleft, (PANEL.left - GAP, AREA.height))

_INNER = PANEL.inflate(-2 * PAD, -2 * PAD)
_BODY = FRect(_INNER.left, _INNER.top + 52, _INNER.width, _INNER.height - 72)
_INPUTS = [(name.replace("_", " "), senses.colour_of(name)) for name in SENSORS]


class Inspector:
    def __init__(self, contest: Contest, cast: Cast) -> None:
        self._contest, self._cast = contest, cast
        self.subject: Actor | None = None
        self._diagram: NetworkDiagram | None = None

    def step(self, step: int) -> None:
        """Go on to another living tank. The opponent's come first."""
        bots = sorted(filter(self._is_bot, self._cast.living()), key=_place)
        if self.subject:
            here = _place(self.subject)
            bots.sort(key=lambda bot: _place(bot) <= here if step > 0 else _place(bot) < here)
        self.subject, self._diagram = bots[min(step, 0)] if bots else None, None
        if self.subject:
            brain = self._contest.match.brains[self.subject.now.brain]
            if brain.pilot == Pilot.NETWORK:
                self._diagram = NetworkDiagram(brain.network, _INPUTS, OUTPUTS, _BODY)

    def follow(self) -> None:
        """Move on when the subject dies, or when there was none."""
        if not any(actor is self.subject for actor in self._cast.living()):
            self.step(1)

    def draw_senses(self, camera: Camera, blend: float) -> None:
        if actor := self.subject:
            if self._diagram:
                target = self._cast.actors[actor.now.target].position(blend)
                senses.draw_sensors(camera, actor, self._cells(actor), target, blend)
            else:
                senses.draw_command(camera, actor.position(blend), self._command(actor))
            camera.sprite("brackets", actor.position(blend), 0.9 * actor.side)

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.box(PANEL)
        if not (actor := self.subject):
            words = "Waiting for a tank to come on the field"
            canvas.text(words, PANEL.center, style.BODY, style.MUTED, CENTRE)
            return
        draw_badge(canvas, actor.look, (_INNER.left + PAD, _INNER.top + 20), PAD)
        left = _INNER.left + 2 * PAD + 12
        birth = "" if actor.birth is None else f"No. {actor.birth + 1:,}"
        number = canvas.text(birth, (_INNER.right, _INNER.top + 10), style.STRONG, align=RIGHT)
        room = number.left - GAP - left
        canvas.text(
            actor.name, (left, _INNER.top + GAP), style.LARGE, actor.look.colour, width=room
        )
        facts = [SPECIES.get(actor.name), self._diagram.size if self._diagram else "scripted"]
        canvas.text(
            " · ".join(filter(None, facts)), (left, _INNER.top + 32), style.SMALL, style.MUTED
        )
        if self._diagram:
            self._diagram.draw(canvas, self._cells(actor))
            _draw_legend(canvas)
        else:
            _draw_orders(canvas, self._command(actor))

    def _is_bot(self, actor: Actor) -> bool:
        return not (actor.is_hive or (actor.now.slot == PLAYER and self._contest.is_played))

    def _cells(self, actor: Actor) -> list[float]:
        cells: list[float] = as_array(self._contest.match.world.minds)["cells"][
            actor.now.slot
        ].tolist()
        return cells

    def _command(self, actor: Actor) -> Command:
        slot = actor.now.slot
        return as_rows(Command, as_array(self._contest.match.world.commands)[slot : slot + 1])[0]


def _place(actor: Actor) -> tuple[bool, int]:
    return actor.now.team != ORANGE, actor.now.slot


def _draw_legend(canvas: Canvas) -> None:
    y = _INNER.bottom - style.TIGHT
    x = canvas.text(
        "Senses feed actions, left to right:", (_INNER.x, y), style.TINY, style.MUTED
    ).right
    for words, colour in (("+ positive", POSITIVE), ("– negative", NEGATIVE)):
        x = canvas.text(words, (x + PAD, y), style.LABEL, colour).right


def _draw_orders(canvas: Canvas, command: Command) -> None:
    about = "This tank follows a script, so it has no network to show. These are its orders now."
    top = canvas.paragraph(about, _BODY.move(0, GAP), style.BODY, style.MUTED) + WIDE
    ways = (
        ("drive", command.move_x, command.move_y, senses.ROUTE),
        ("aim", command.aim_x, command.aim_y, senses.TARGET),
    )
    for index, (name, x, y, colour) in enumerate(ways):
        centre = _BODY.left + (index + 0.5) * _BODY.width / len(ways), top + 64
        canvas.disc(centre, 56, style.RAISED)
        icon = "arrowhead" if length(x, y) > 0.05 else "marks/dot"
        canvas.icon(icon, centre, 64, colour, bearing(x, y))
        canvas.text(name, (centre[0], top + 140), style.STRONG, align=CENTRE)
    triggers = (("fire", command.fire), ("dash", command.dash), ("mine", command.mine))
    for index, (name, held) in enumerate(triggers):
        centre = _BODY.left + (index + 0.5) * _BODY.width / len(triggers), top + 224
        canvas.disc(centre, 22, POSITIVE if held else style.RAISED)
        words = f"{name}: {'yes' if held else 'no'}"
        canvas.text(words, (centre[0], top + 268), style.STRONG, align=CENTRE)
