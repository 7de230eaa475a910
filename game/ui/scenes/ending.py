"""What every mode's result screen has in common."""

from functools import cached_property

from pygame import Event

from game.ui import keys
from game.ui.difficulty.report import Report
from game.ui.keys import Hint
from game.ui.scene import Dialog
from game.ui.scenes.pause import PauseMenu
from game.ui.scenes.play import Play
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form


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


class MatchEnding(Ending):
    """For a mode in which one long match follows another."""

    def build(self, form: Form) -> None:
        play, areas = self._play, across(self.foot, 2 + self._play.session.can_evolve)
        label = "Next level" if len(play.fixture.levels) > 1 else "Play again"
        form.add(Button(areas[0], label, keys.ENTER, self._move_on))
        if play.session.can_evolve:
            form.add(Button(areas[1], "Keep as a nemesis", keys.SAVE, play.offer_to_save))
        form.add(Button(areas[-1], "Leave", keys.LEAVE, play.leave))

    def _move_on(self) -> None:
        self.app.close(self)
        self._play.move_on()
