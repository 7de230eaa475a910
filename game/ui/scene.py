"""A screen. The app keeps a stack of them, and runs the one on top."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Event, FRect

from game.ui import keys, style
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.style import MARGIN, WIDE
from game.ui.widgets.buttons import Action, Button
from game.ui.widgets.form import Form

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    floats = False  # over a blurred still of the scene below
    blurs = True  # or else that still is only dimmed
    frame_rate = 60

    def __init__(self, app: "App") -> None:
        self.app = app

    def hints(self) -> Sequence[Hint]:
        return (*keys.CHOOSING, keys.BACK.hint("back"))

    def shows_pointer(self) -> bool:
        return True

    def build(self, form: Form) -> None:
        """Add the controls: whenever the scene comes to the top, and after a resize."""

    def handle(self, event: Event) -> None:
        """See any event but Esc."""

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Whether it has its own use for dropped files. If not, they are imported as bots."""
        return False

    def back(self) -> None:
        self.app.pop()

    def lets_go(self, leave: Action) -> bool:
        """Whether it may be closed now. If not, it asks the player, and calls `leave` on a yes."""
        return True

    def update(self, seconds: float) -> None:
        """Move on by this much real time."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the controls."""


class Page(Scene):
    """A whole screen, with a title, a line under it and a way back."""

    title = ""
    subtitle = ""
    body = FRect(MARGIN, 152, style.WIDTH - 2 * MARGIN, 520)

    def build(self, form: Form) -> None:
        """Call this last, so that Back is the last stop for the keyboard."""
        area = FRect(self.body.right - 128, 40, 128, style.ROW)
        form.add(Button(area, "Back", keys.BACK, self.back))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(FRect(0, 40, style.GAP, 64), style.CRIMSON)
        canvas.text(self.title, (MARGIN, 56), style.TITLE)
        canvas.text(self.subtitle, (MARGIN, 94), style.BODY, style.MUTED)


class Dialog(Scene):
    """A card in the middle of the screen."""

    floats = True

    def __init__(self, app: "App", title: str, size: tuple[float, float]) -> None:
        super().__init__(app)
        self.title = title
        self.card = FRect((0, 0), size).move_to(center=(style.MIDDLE, style.HEIGHT / 2 - style.GAP))
        self.body = self.card.inflate(-2 * WIDE, -2 * WIDE - MARGIN).move(0, MARGIN / 2)
        self.foot = FRect(self.body.x, self.body.bottom - style.ROW, self.body.w, style.ROW)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.card, corner=2 * style.CORNER)
        self.draw_title(canvas)

    def draw_title(self, canvas: Canvas) -> None:
        canvas.text(self.title, (self.body.x, self.card.y + 38), style.LARGE, width=self.body.w)
