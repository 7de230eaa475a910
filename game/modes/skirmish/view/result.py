"""The end of a skirmish: who won, why, and the graphs."""

from pygame import FRect

from ai.records import as_array
from game.modes.bot import PERSON
from game.modes.outcome import Outcome
from game.modes.skirmish.clock import SAMPLE_TICKS
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.referee import holdings
from game.modes.skirmish.view.looks import LOOKS
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import style
from game.ui.badges import draw_badge
from game.ui.canvas import RIGHT, Canvas
from game.ui.difficulty import report
from game.ui.graph import Graph
from game.ui.scenes.ending import MatchEnding
from game.ui.scenes.play import Play
from game.ui.style import GAP, PAD, Colour
from game.ui.text import clock_time
from game.ui.widgets.buttons import across

_GRAPHS = {
    "metal_income": "Metal income",
    "energy_income": "Energy income",
    "extractors": "Extractors",
    "army": "Army, in metal",
    "workers": "Workers",
    "destroyed": "Destroyed, in metal",
}
_GRAPH_HEIGHT = 184


class Result(MatchEnding):
    def __init__(self, play: Play, match: SkirmishMatch) -> None:
        title, self._colour = verdict(match)
        super().__init__(play, title, (1120, 664))
        self._match = match
        players = as_array(match.world.players)[: len(match.seats)]
        samples = players["history"][:, : (match.ticks - 1) // SAMPLE_TICKS + 1]
        seconds = (samples.shape[1] - 1) * SAMPLE_TICKS / TICKS_PER_SECOND
        self._graphs = [
            Graph(title, list(zip(LOOKS, samples[name].tolist(), strict=False)), seconds)
            for name, title in _GRAPHS.items()
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body, seats = self.body, self._match.seats
        x, y = body.left, body.top + PAD
        for look, seat in zip(LOOKS, seats, strict=False):
            draw_badge(canvas, look, (x + 8, y), 8)
            width = body.width / len(seats) - 44
            name = canvas.text(seat.bot.name, (x + 22, y), style.SMALL, look.colour, width=width)
            x = name.right + 20
        row = FRect(body.left, y + PAD + GAP, body.width, _GRAPH_HEIGHT)
        areas = across(row, 3) + across(row.move(0, _GRAPH_HEIGHT + PAD), 3)
        for graph, area in zip(self._graphs, areas, strict=True):
            graph.draw(canvas, area)
        words, chart, _ = across(row.move_to(top=areas[-1].bottom + PAD, height=report.HEIGHT), 3)
        self.report.draw(canvas, words, chart.move_to(width=body.right - chart.left))

    def draw_title(self, canvas: Canvas) -> None:
        y = self.card.top + 44
        title = canvas.text(self.title, (self.body.left, y), style.TITLE, self._colour, width=440)
        room, reason = self.body.right - title.right - PAD, _reason(self._match)
        canvas.text(reason, (self.body.right, y), style.STRONG, align=RIGHT, width=room)


def verdict(match: SkirmishMatch) -> tuple[str, Colour]:
    if match.outcome == Outcome.DRAW:
        return "Draw", style.TEXT
    if match.seats[0].bot == PERSON:
        return ("Victory", style.GREEN) if match.outcome == Outcome.WIN else ("Defeat", style.RED)
    seat = 0 if match.outcome == Outcome.WIN else 1
    return f"{match.seats[seat].bot.name} wins", LOOKS[seat].colour


def _reason(match: SkirmishMatch) -> str:
    ours, *others = (holdings(match.world, team) for team in range(match.world.team_count))
    theirs, time = max(others), clock_time(match.ticks / TICKS_PER_SECOND)
    if min(ours, theirs) >= 0:
        return f"Time ran out, with {ours} extractors against {theirs}."
    if ours == theirs:
        return f"The last commanders fell together, at {time}."
    loser = match.seats[0 if ours < 0 else 1].bot
    whose = "Your" if loser == PERSON else f"{loser.name}'s"
    if len(match.seats) > 2:
        whose += " team's last" if loser == PERSON else " last"
    return f"{whose} commander fell at {time}."
