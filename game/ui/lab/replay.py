"""One of a run's games on the whole screen, with the pupil's brain open."""

from dataclasses import replace
from functools import partial

from pygame import Event

from game.lab.fixture import Fixture
from game.modes.mode import Match, Options
from game.modes.registry import MODES
from game.ui import keys, style
from game.ui.app import App
from game.ui.keys import Hint
from game.ui.lab.wall import Exhibit
from game.ui.scenes.play import Play

_SWITCHES = keys.EVOLUTION, keys.DYNAMIC  # which would make it another game
_LEAVING = keys.BACK.hint("back")


def enlarge(app: App, exhibit: Exhibit, ticks: int) -> None:
    app.push(Replay(app, exhibit, ticks))


class Replay(Play):
    """It plays a copy, so a tree that is edited here changes nothing in the run."""

    def __init__(self, app: App, exhibit: Exhibit, ticks: int) -> None:
        venue, game, caption = self._exhibit = exhibit
        level, seed = venue.setting(game.turn)
        pupil = replace(game.pupil, name=caption.partition(" · ")[0], source=None)
        options = Options(boss=pupil if venue.role == "boss" else None)
        mode = MODES[venue.mode]
        first, second = (pupil, None) if mode.solo else (game.rival, pupil)
        fixture = Fixture(mode, first, second, (level,), seed, False, options)
        super().__init__(app, replace(fixture, stage=partial(_played_to, exhibit, ticks)))
        words = caption if mode.solo else f"{caption} · against {game.rival.name}"
        self.game.banners.say("opponent", words, style.ORANGE)
        self._has_opened = self.game.inspect_opponent()

    def hints(self) -> list[Hint]:
        dropped = [key.label for key in (*_SWITCHES, keys.BACK)]
        return [*(hint for hint in super().hints() if hint.keys not in dropped), _LEAVING]

    def handle(self, event: Event) -> None:
        if any(key.struck(event) for key in _SWITCHES):
            self.game.handle(event)
        else:
            super().handle(event)

    def back(self) -> None:
        self.leave()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._has_opened = self._has_opened or self.game.inspecting or self.game.inspect_opponent()

    def conclude(self) -> None:
        verdict, colour = self._exhibit.verdict(self.rounds.match.outcome)
        words = f"It {verdict.lower()}. {keys.RETRY.label} plays the game again"
        self.game.banners.say("verdict", words, colour, seconds=2.5)

    def retry(self) -> None:
        def again() -> None:
            self.app.close(self)
            enlarge(self.app, self._exhibit, 0)

        if self.lets_go(again):
            again()


def _played_to(exhibit: Exhibit, ticks: int) -> Match:
    match = exhibit.venue.open(exhibit.game)
    match.advance(ticks)
    return match
