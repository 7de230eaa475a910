"""What every mode's result screen has in common."""

from functools import cached_property

from pygame import Event

from game.ui import keys
from game.ui.difficulty.report import Report
from game.ui.keys import Hint
from game.ui.scene import Dialog
from game.ui.scenes.pause import PauseMenu
from game.ui.scenes.play import Play


class Ending(Dialog):
    """There is no game to go back to, so Esc opens the pause menu."""

    def __init__(self, play: Play, title: str, size: tuple[float, float]) -> None:
        super().__init__(play.app, title, size)
        self._play = play

    @cached_property
    def report(self) -> Report:
        """On the rating, in a mode that has one."""
        return Report(self._play.series)

    def hints(self) -> list[Hint]:
        return [*keys.CHOOSING, keys.RETRY.hint("retry"), keys.BACK.hint("menu")]

    def handle(self, event: Event) -> None:
        if keys.RETRY.struck(event):
            self._play.retry()

    def back(self) -> None:
        self.app.push(PauseMenu(self._play))
