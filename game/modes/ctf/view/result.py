"""The end of a match: who won, and how it went."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.modes.ctf.match import CtfMatch
from game.modes.ctf.view.frame import Standing
from game.modes.ctf.view.looks import COLOURS, LOOKS
from game.modes.outcome import Outcome
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import style
from game.ui.badges import draw_badge
from game.ui.canvas import RIGHT, Canvas
from game.ui.difficulty import report
from game.ui.graph import Graph
from game.ui.scenes.ending import MatchEnding
from game.ui.scenes.play import Play
from game.ui.style import GAP, PAD, Colour
from game.ui.widgets.buttons import across

_GRAPHS: dict[str, Callable[[Standing], int]] = {
    "Flags brought home": lambda standing: standing.score,
    "Enemies shot": lambda standing: standing.kills,
    "Members alive": lambda standing: sum(standing.alive),
}
_GRAPH_HEIGHT = 232


class Result(MatchEnding):
    def __init__(
        self,
        play: Play,
        match: CtfMatch,
        names: Sequence[str],
        samples: Sequence[Sequence[Standing]],
    ) -> None:
        title, self._colour = verdict(match, names, not play.watching)
        super().__init__(play, title, (1120, 512))
        self._names, self._teams = names, match.world.teams
        self._graphs = [
            Graph(
                title,
                [(look, [read(it[side]) for it in samples]) for side, look in enumerate(LOOKS)],
                match.ticks / TICKS_PER_SECOND,
            )
            for title, read in _GRAPHS.items()
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body = self.body
        x, y = body.left, body.top + PAD
        for look, name in zip(LOOKS, self._names, strict=True):
            draw_badge(canvas, look, (x + 8, y), 8)
            x = canvas.text(name, (x + 22, y), style.SMALL, look.colour, width=400).right + 20
        row = FRect(body.left, y + PAD + GAP, body.width, _GRAPH_HEIGHT)
        for graph, area in zip(self._graphs, across(row, 3), strict=True):
            graph.draw(canvas, area)
        words, chart, _ = across(row.move_to(top=row.bottom + PAD, height=report.HEIGHT), 3)
        self.report.draw(canvas, words, chart.move_to(width=body.right - chart.left))

    def draw_title(self, canvas: Canvas) -> None:
        y, (blue, orange) = self.card.top + 44, self._teams
        canvas.text(self.title, (self.body.left, y), style.TITLE, self._colour, width=800)
        canvas.text(
            f"{blue.score} : {orange.score}", (self.body.right, y), style.TITLE, align=RIGHT
        )


def verdict(match: CtfMatch, names: Sequence[str], is_played: bool) -> tuple[str, Colour]:
    if match.outcome == Outcome.DRAW:
        return "Draw", style.TEXT
    if is_played:
        return ("Victory", style.GREEN) if match.outcome == Outcome.WIN else ("Defeat", style.RED)
    side = int(match.outcome == Outcome.LOSS)
    return f"{names[side]} wins", COLOURS[side]
