"""What the person has selected and is about to do, and carrying it out through the console."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.modes.bot import PERSON
from game.modes.skirmish.console import Console
from game.modes.skirmish.kinds import COMMANDER, EXTRACTOR, FACTORY, WORKER
from game.modes.skirmish.view.effects import Effects
from game.modes.skirmish.view.frame import COLUMNS, Frame, Mask, place_of, points_of
from game.modes.skirmish.view.recorder import Recorder
from game.modes.skirmish.view.selection import Group, figure_at
from game.modes.skirmish.view.surveying import Site, site_for
from game.modes.skirmish.world import MAX_RECRUITS, Stance
from game.ui import sounds, style
from game.ui.app import App
from game.ui.banners import Banners
from game.ui.style import Colour, Point

_WRECK_REACH = 0.8  # tiles round a wreck that count as pointing at it


@dataclass(frozen=True)
class Placing:
    kind: int


@dataclass(frozen=True)
class Planting:
    stance: Stance


class Fighting:
    """An attack-move that has yet to be told where."""


class Intent(NamedTuple):
    """What a right click would do."""

    verb: str
    colour: Colour
    carry_out: Callable[[], object]


class Staff:
    def __init__(
        self, app: App, console: Console, recorder: Recorder, banners: Banners, effects: Effects
    ) -> None:
        self.app, self.console, self._recorder = app, console, recorder
        self.banners, self._effects = banners, effects
        self.player = console.match.world.players[console.seat]
        self.is_in_command = console.match.seats[console.seat].bot == PERSON  # or only watching
        self.selection = Group()
        self.flag: int | None = None  # which is selected in place of any figure
        self.pending: Placing | Planting | Fighting | None = None

    @property
    def frame(self) -> Frame:
        return self._recorder.present

    @property
    def selected(self) -> Mask:
        return self.selection.among(self.frame)

    @property
    def movers(self) -> list[int]:
        return self._slots(self.frame.figures["kind"] < EXTRACTOR)

    @property
    def builders(self) -> list[int]:
        kinds = self.frame.figures["kind"]
        return self._slots((kinds == COMMANDER) | (kinds == WORKER))

    @property
    def fighters(self) -> list[int]:
        kinds = self.frame.figures["kind"]
        return self._slots((kinds < EXTRACTOR) & (COLUMNS["reach"][kinds] > 0))

    @property
    def factories(self) -> list[int]:
        return self._slots(self.frame.figures["kind"] == FACTORY)

    def select(self, figures: Mask) -> None:
        self.selection.become(self.frame, figures)
        self.flag = self.pending = None
        if figures.any():
            self.app.speaker.play(sounds.CLICK)

    def select_flag(self, number: int) -> None:
        self.select(np.zeros(len(self.frame.figures), bool))
        self.flag = number

    def intent_at(self, point: Point) -> Intent | None:
        console, frame, queued = self.console, self.frame, self.app.held.shift
        movers, builders, row = self.movers, self.builders, figure_at(frame, point)
        if not movers:
            rally = Intent("Rally", style.BLUE, lambda: self._rally(point))
            return rally if self.factories else None
        if row is not None:
            figure = frame.figures[row]
            slot = int(figure["slot"])
            needs = _needs(figure["kind"], figure["progress"], figure["health"])
            if figure["is_hostile"] and self.fighters:
                return Intent("Attack", style.RED, lambda: console.attack(movers, slot, queued))
            if frame.own[row] and needs and builders not in ([], [slot]):
                at = place_of(figure)
                return self._work(needs, at, lambda: console.assist(builders, slot, queued))
        if builders and (abs(points_of(frame.wrecks) - point).max(axis=1) < _WRECK_REACH).any():
            return self._work("Reclaim", point, lambda: console.reclaim(builders, point, queued))
        if builders and (site := self.site_for(EXTRACTOR, point, snap=1.0)).fits:
            return self._work("Extract", point, lambda: self.build(site))
        return Intent("Move", style.GREEN, lambda: console.move(movers, point, queued=queued))

    def order_at(self, point: Point) -> None:
        if intent := self.intent_at(point):
            intent.carry_out()
            self._confirm(point, intent.colour)

    def march(self, line: Sequence[Point], fight: bool) -> None:
        """To a point, or to a place each along a line."""
        if self.console.line_up(self.movers, line, fight, self.app.held.shift):
            self._confirm(line[-1], style.RED if fight else style.GREEN)

    def site_for(self, kind: int, point: Point, snap: float = 4.0) -> Site:
        return site_for(
            self.console, kind, point, snap, self.builders if self.app.held.shift else []
        )

    def build(self, site: Site) -> bool:
        """Returns whether it was ordered."""
        if not site.fits:
            self.refuse(site.fault)
        elif self.console.build(self.builders, site.kind, site.centre, self.app.held.shift):
            self._confirm(site.centre, style.GOLD)
            return True
        else:
            self.refuse("No more orders can be queued")
        return False

    def recruit(self, kind: int) -> None:
        """Five with Shift. Each goes to the factory with the least to do."""
        for _ in range(5 if self.app.held.shift else 1):
            factory = min(self.factories, key=lambda slot: self.console.line_of(slot).length)
            if not self.console.recruit(factory, kind):
                self.refuse(f"A factory's queue holds {MAX_RECRUITS}")

    def dismiss(self, kind: int | None) -> None:
        """Take the last of a kind, or of any, out of each queue. Five with Shift."""
        for factory in self.factories * (5 if self.app.held.shift else 1):
            if places := [at for at, it in enumerate(self.queue_of(factory)) if kind in (it, None)]:
                self.console.cancel(factory, places[-1])

    def queue_of(self, factory: int) -> list[int]:
        line = self.console.line_of(factory)
        return [int(kind) for kind in line.queue[: line.length]]

    def refuse(self, reason: str) -> None:
        self.banners.say("refusal", reason, style.RED, seconds=2)
        self.app.speaker.play(sounds.REFUSAL)

    def _work(self, verb: str, at: Point, order: Callable[[], object]) -> Intent:
        """Those who cannot build go along."""

        def carry_out() -> None:
            order()
            escort = sorted(set(self.movers) - set(self.builders))
            self.console.move(escort, at, queued=self.app.held.shift)

        return Intent(verb, style.GOLD, carry_out)

    def _rally(self, point: Point) -> None:
        for factory in self.factories:
            self.console.rally(factory, point)

    def _confirm(self, point: Point, colour: Colour) -> None:
        self._effects.ping(point, colour)
        self.app.speaker.play(sounds.ORDER)

    def _slots(self, suitable: Mask) -> list[int]:
        chosen = self.selected & self.frame.own & suitable & self.is_in_command
        slots: list[int] = self.frame.figures["slot"][chosen].tolist()
        return slots


def _needs(kind: int, progress: float, health: float) -> str:
    """What a builder could do for it, if anything."""
    if progress < 1.0:
        return "Build"
    return "Repair" if health < 1.0 else "Assist" if kind == FACTORY else ""
