"""What a mode's view provides. The window knows how a mode looks only through this."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pygame import Event, FRect

from game.lab.fixture import Fixture
from game.lab.session import Session
from game.modes.mode import Match, Mode
from game.ui import style
from game.ui.banners import Banners
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.style import Colour
from game.ui.terms import Term
from game.ui.text import titled

if TYPE_CHECKING:
    from game.ui.scenes.play import Play
    from game.ui.timeline import Timeline
    from game.ui.trees.panel import TreePanel


# A view reaches the layers under the window only through it.
__all__ = ["OPPONENT_RULE", "Fixture", "Game", "Rule", "Session", "View", "title_of", "view_of"]


class Rule(NamedTuple):
    """One entry on the help screen."""

    icon: str
    colour: Colour
    heading: str
    words: str


OPPONENT_RULE = Rule(
    "brain",
    style.RED,
    "They learn from you, and keep to your level",
    "Evolution practises against a model of you, and sends in its best. Dynamic difficulty picks "
    "opponents by your rating. With both on, tactics change and the match stays close.",
)


class Game(Protocol):
    """One fixture being played, round after round."""

    @property
    def banners(self) -> Banners: ...
    @property
    def inspecting(self) -> bool:
        """Whether the user has opened the brain panel, which slows time."""

    @property
    def panel(self) -> "TreePanel | None":
        """The tree panel, while it is showing and takes input."""

    @property
    def aims(self) -> bool:
        """Whether the mouse is aiming, and so has a crosshair in place of its pointer."""

    @property
    def timeline(self) -> "Timeline[Any]": ...

    @property
    def brief_controls(self) -> Sequence[Hint]:
        """For the foot of the screen."""

    @property
    def has_much_to_lose(self) -> bool:
        """Whether a retry, or leaving, must be asked for twice."""

    def inspect(self, step: int) -> None:
        """Open the brain panel, or move it on by one unit in either direction."""

    def inspect_opponent(self) -> bool:
        """Open the brain panel on the side that evolves. Returns whether it has anyone on it."""

    def back(self) -> bool:
        """Close the panel, or drop whatever is half done. Returns whether there was anything."""

    def handle(self, event: Event) -> bool:
        """See an event. Returns whether it was one of the mode's own controls."""

    def tick(self) -> None:
        """It pauses the game if it hits a breakpoint."""

    def animate(self, seconds: float, real_seconds: float) -> None:
        """Move what is only for show on, by so much game time."""

    def draw(self, canvas: Canvas, blend: float) -> None:
        """`blend` is how far to go from the tick before to the latest."""

    def conclude(self, play: "Play") -> None:
        """Put the result of the round just decided on the app's stack."""


class View(Protocol):
    """A mode's `view` module has one of these, called `VIEW`."""

    controls: Sequence[Hint]  # in full, for the help screen

    def rules(self, mode: Mode) -> Sequence[Rule]: ...
    def terms(self, mode: Mode, watching: bool) -> Sequence[Term]: ...
    def draw_poster(self, canvas: Canvas, area: FRect, seconds: float) -> None: ...
    def start(self, play: "Play") -> Game: ...

    def draw_miniature(self, canvas: Canvas, match: Match, area: FRect) -> None:
        """All of a match as it now stands, quickly enough for a dozen a frame."""

    def standing(self, match: Match) -> str:
        """A few words on how the side that evolves is doing."""


def title_of(mode: Mode) -> str:
    return titled(mode.name)


def view_of(mode: Mode) -> View:
    view: View = import_module(mode.view).VIEW
    return view
