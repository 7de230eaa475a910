"""The person's command: who is selected, and turning a click into orders for them."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from game.modes import formations
from game.modes.ctf.console import Console
from game.modes.ctf.events import Happening
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.view.battlefield import base_of
from game.modes.ctf.view.effects import Effects
from game.modes.ctf.view.frame import Figure, Frame, Report
from game.modes.ctf.view.looks import MANNERS
from game.modes.ctf.view.recorder import Recorder
from game.modes.ctf.world import MAX_WATCHES, FlagState, Stance
from game.sim.vectors import Vector
from game.ui import sounds, style
from game.ui.audio import Speaker
from game.ui.banners import Banners
from game.ui.style import Point

_SNAP = 3.0  # tiles within which a click means a flag, or home
_SPREAD = 2.0  # times the usual spacing of a block, so that each can be told from the next


class Staff:
    def __init__(
        self,
        match: CtfMatch,
        recorder: Recorder,
        speaker: Speaker,
        banners: Banners,
        effects: Effects,
    ) -> None:
        self.console, self._recorder = Console(match), recorder
        self._base = base_of(match.land.atlases[0])
        self._speaker, self._banners, self._effects = speaker, banners, effects
        self.selected: set[int] = set()
        self.gait = Stance.CHARGE  # in which the right button sends them
        self._scorers: set[int] = set()  # who have had no order since

    @property
    def frame(self) -> Frame:
        return self._recorder.present.known

    @property
    def chosen(self) -> list[Figure]:
        return [it for number, it in self.frame.team(0).items() if number in self.selected]

    @property
    def idle(self) -> set[int]:
        """Those who wait for an order. A deputy leaves none waiting."""
        if self.console.team.is_bot:
            return set()
        team = self.frame.team(0).items()
        return {at for at, it in team if it.plan and it.plan.stance == Stance.IDLE} | self._scorers

    def follow(self, news: Sequence[Report]) -> None:
        """Call it after each tick. Whoever takes the flag makes for home without being told."""
        frame = self.frame
        for report in news:
            match report.what, report.side:
                case Happening.SHOT, 1:
                    self.selected.discard(report.who[1])
                    self._scorers.discard(report.who[1])
                case Happening.TAKEN, 1 if (carrier := frame.carrier(0)) and self._is_ours(carrier):
                    self.console.order({carrier.number: self._base.home}, Stance.MOVE, settles=True)
                case Happening.SCORED, 0 if self.console.team.is_bot:
                    self.console.release([report.who[0]])
                case Happening.SCORED, 0:
                    self._scorers.add(report.who[0])
        if not self.selected and any(it[1:3] == (Happening.RESPAWNED, 0) for it in news):
            self.selected = self.idle

    def select(self, numbers: Iterable[int]) -> None:
        self.selected = set(numbers) & self.frame.team(0).keys()

    def select_idle(self) -> None:
        if self.idle:
            self.select(self.idle)
        else:
            self.refuse("Everybody has orders")

    def choose_gait(self, gait: Stance) -> None:
        """For the orders to come, and for those of the selected who are on their way."""
        self.gait = gait
        for figure in self._commanded():
            if (plan := figure.plan) and not plan.is_there:
                self._give({figure.number: plan.goal}, gait, _ways_of(figure))
        self._confirm(None, gait)

    def errand_at(self, point: Point) -> tuple[str, Point] | None:
        """What a click there would be for, and the very place."""
        ours, theirs = (standing.flag for standing in self.frame.standings)
        errands = [("Take their flag", theirs.place)] * (theirs.state != FlagState.CARRIED)
        errands += [("Bring back your flag", ours.place)] * (ours.state == FlagState.DROPPED)
        errands += [("Score", self._base.home)] * any(it.is_carrying for it in self._commanded())
        near = [errand for errand in errands if math.dist(errand[1], point) < _SNAP]
        return min(near, key=lambda errand: math.dist(errand[1], point), default=None)

    def goals_at(self, point: Point) -> dict[int, Point]:
        """All make for a flag itself. Anywhere else, they spread out."""
        if not (figures := self._commanded()):
            return {}
        if errand := self.errand_at(point):
            return {figure.number: errand[1] for figure in figures}
        block = formations.block(np.array([figure.place for figure in figures]), point)
        spots = (point + _SPREAD * (block - point)).tolist()
        return {figure.number: (x, y) for figure, (x, y) in zip(figures, spots, strict=True)}

    def send(self, point: Point, way: Vector | None = None) -> None:
        """They defend when they arrive. They look that `way` then, or throughout an attack."""
        if self._has_anybody():
            self._give(self.goals_at(point), self.gait, [way] if way else [])
            errand = self.errand_at(point)
            self._confirm(errand[1] if errand else point, self.gait)

    def send_to_flag(self, side: int) -> None:
        self.send(self.frame.standings[side].flag.place)

    def defend(self, toward: Point | None) -> None:
        """Where they stand, watching a point, or else the way that they face."""
        if self._has_anybody():
            for figure in self._commanded():
                ways = [_way(figure.place, toward)] if toward else []
                self._give({figure.number: figure.place}, Stance.DEFEND, ways)
            self._confirm(toward, Stance.DEFEND)

    def watch_also(self, point: Point) -> None:
        """From where each is going. The oldest direction gives way to a fourth."""
        if self._has_anybody():
            for figure in self._commanded():
                plan = figure.plan
                assert plan
                stance, post = (
                    (Stance.DEFEND, figure.place) if plan.is_there else (plan.stance, plan.goal)
                )
                ways = [*_ways_of(figure), _way(post, point)][-MAX_WATCHES:]
                self._give({figure.number: post}, stance, ways)
            self._confirm(point, Stance.DEFEND)

    def refuse(self, words: str) -> None:
        self._speaker.play(sounds.REFUSAL)
        self._banners.say("refusal", words, style.GOLD, seconds=2)

    def _commanded(self) -> list[Figure]:
        """A carrier keeps to its way home, unless it alone is selected."""
        return [figure for figure in self.chosen if not figure.is_carrying] or self.chosen

    def _is_ours(self, figure: Figure) -> bool:
        team = self.console.team
        return bool(team.members[figure.number].by_hand or not team.is_bot)

    def _has_anybody(self) -> bool:
        if not self.selected:
            self.refuse("Select somebody first")
        return bool(self.selected)

    def _give(self, goals: dict[int, Point], stance: Stance, ways: Sequence[Vector]) -> None:
        self.console.order(goals, stance, ways, settles=True)
        self._scorers -= goals.keys()

    def _confirm(self, at: Point | None, stance: Stance) -> None:
        self._recorder.look_again()
        self._speaker.play(sounds.ORDER)
        if at:
            self._effects.ping(at, MANNERS[stance].colour)


def _way(start: Point, end: Point) -> Vector:
    return end[0] - start[0], end[1] - start[1]


def _ways_of(figure: Figure) -> list[Vector]:
    return [_way(figure.place, point) for point in figure.plan.watches] if figure.plan else []
