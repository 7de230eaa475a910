"""Changing settings from a screen: in force at once, and saved when a drag has ended."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.store.settings import WIN_SHARES, change_settings
from game.ui.app import App
from game.ui.widgets.slider import Slider


class Preferences:
    def __init__(self, app: App) -> None:
        self._app = app
        self._unsaved: dict[str, float | str] = {}

    def change(self, **changes: float | str) -> None:
        self._app.apply(replace(self._app.settings, **changes))
        self._unsaved |= changes

    def update(self) -> None:
        if not self._app.held.buttons:
            self.save()

    def save(self) -> None:
        changes, self._unsaved = self._unsaved, {}
        if changes:
            change_settings(**changes)

    def share_slider(self, area: FRect, applies: Callable[[], bool] = lambda: True) -> Slider:
        least, most, now = (round(100 * it) for it in (*WIN_SHARES, self._app.settings.win_share))
        steps = range(least, most + 1, 5)
        return Slider(area, "Wins to aim for", steps, now, "%", self._set_share, applies)

    def _set_share(self, percent: int) -> None:
        self.change(win_share=percent / 100)
