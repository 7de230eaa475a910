"""The panel's body for a tank that has no tree: its network, or failing that, its orders."""

from collections.abc import Sequence

from pygame import FRect

from ai.nets.network import Network
from game.modes.tanks.bots.network import OUTPUTS
from game.modes.tanks.commands import Command
from game.modes.tanks.sensors import SENSORS
from game.modes.tanks.view import senses
from game.sim.vectors import length
from game.ui import style
from game.ui.canvas import CENTRE, Canvas
from game.ui.field.camera import bearing
from game.ui.network_diagram import NEGATIVE, POSITIVE, NetworkDiagram
from game.ui.style import GAP, PAD, WIDE


class NetworkView:
    def __init__(
        self,
        network: Network,
        area: FRect,
        sensors: Sequence[str] = SENSORS,
        outputs: Sequence[str] = OUTPUTS,
    ) -> None:
        inputs = [(name.replace("_", " "), senses.colour_of(name)) for name in sensors]
        self.network, self._area = network, area
        self.diagram = NetworkDiagram(
            network, inputs, outputs, FRect(area.topleft, (area.w, area.h - 20))
        )

    def draw(self, canvas: Canvas, cells: Sequence[float]) -> None:
        self.diagram.draw(canvas, cells)
        x, y = self._area.left, self._area.bottom - style.TIGHT
        x = canvas.text(
            "Senses feed actions, left to right:", (x, y), style.TINY, style.MUTED
        ).right
        for words, colour in (("+ positive", POSITIVE), ("– negative", NEGATIVE)):
            x = canvas.text(words, (x + PAD, y), style.LABEL, colour).right


def draw_orders(canvas: Canvas, area: FRect, command: Command) -> None:
    about = "This tank follows a script, with no network or tree to show. These are its orders."
    top = canvas.paragraph(about, area.move(0, GAP), style.BODY, style.MUTED) + WIDE
    ways = (
        ("drive", command.move_x, command.move_y, senses.ROUTE),
        ("aim", command.aim_x, command.aim_y, senses.TARGET),
    )
    for index, (name, x, y, colour) in enumerate(ways):
        centre = area.left + (index + 0.5) * area.width / len(ways), top + 64
        canvas.disc(centre, 56, style.RAISED)
        icon = "arrowhead" if length(x, y) > 0.05 else "marks/dot"
        canvas.icon(icon, centre, 64, colour, bearing(x, y))
        canvas.text(name, (centre[0], top + 140), style.STRONG, align=CENTRE)
    triggers = (("fire", command.fire), ("dash", command.dash), ("mine", command.mine))
    for index, (name, held) in enumerate(triggers):
        centre = area.left + (index + 0.5) * area.width / len(triggers), top + 224
        canvas.disc(centre, 22, POSITIVE if held else style.RAISED)
        words = f"{name}: {'yes' if held else 'no'}"
        canvas.text(words, (centre[0], top + 268), style.STRONG, align=CENTRE)
