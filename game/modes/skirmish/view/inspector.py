"""The brain panel: one player's three trees, each for one of its followers, and its strategy."""

from pygame import FRect

from ai.records import as_array
from ai.trees.flatten import Address
from ai.trees.tree import MAIN
from game.modes.skirmish.bots.parts import SQUAD_TREE, WORKER_TREE
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.view.battlefield import AREA
from game.modes.skirmish.view.flags import flags_of
from game.modes.skirmish.view.frame import Frame, place_of
from game.modes.skirmish.view.looks import LOOKS
from game.modes.skirmish.view.minds import Mind, Minds, Thoughts
from game.modes.skirmish.view.peeking import Peeking
from game.modes.skirmish.view.strategy_card import StrategyCard
from game.modes.skirmish.world import NONE
from game.ui import style
from game.ui.badges import draw_badge
from game.ui.canvas import Canvas
from game.ui.style import GAP, PAD, Point
from game.ui.trees.panel import HEADING, TreePanel
from game.ui.trees.tabs import LiveTree

_NARROW = FRect(AREA.right - 408, AREA.top, 400, AREA.height - style.TIGHT)
_WIDE = FRect(_NARROW.right - 704, _NARROW.top, 704, _NARROW.height)
_TITLES = ("worker", "recruitment", "squad")


class Inspector:
    """`show` says which moment the rest is about."""

    def __init__(
        self, match: SkirmishMatch, minds: Minds, panel: TreePanel, peeking: Peeking
    ) -> None:
        self._peeking = peeking
        self._world, self._seats, self._minds, self.panel = match.world, match.seats, minds, panel
        self.seat: int | None = None  # while it is open
        self._chosen: dict[tuple[int, int], Mind] = {}  # by seat and part
        self._cards = {
            seat: StrategyCard(seat, bool(match.world.players[seat].has_network))
            for seat in minds.studies
            if match.world.players[seat].is_bot
        }
        self._thoughts = minds.thoughts

    @property
    def area(self) -> FRect:
        return _WIDE if self.panel.tools.is_wide else _NARROW

    @property
    def field_area(self) -> FRect:
        return AREA if self.seat is None else FRect(AREA.topleft, (self.area.left - GAP, AREA.h))

    @property
    def subject(self) -> Mind | None:
        """Whose decisions the open tab shows."""
        return None if self.seat is None else self._chosen.get((self.seat, self._open_part))

    def show(self, thoughts: Thoughts) -> None:
        self._thoughts = thoughts
        if self.seat is None:
            return
        trees, is_present = [], thoughts is self._minds.thoughts
        for part, study in enumerate(self._minds.studies[self.seat]):
            followers, key = self._followers(self.seat, part), (self.seat, part)
            if followers and is_present and self._chosen.get(key) not in followers:
                self._chosen[key] = followers[0]
            glimpse = thoughts.glimpses.get(self._chosen[key]) if key in self._chosen else None
            if not glimpse or (is_present and glimpse.program is not study.program):
                glimpse = study.blank
            trees.append(LiveTree(study, glimpse, _TITLES[part]))
        self.panel.show(trees if self.seat in self._cards else trees[:1], self.area)

    def step(self, way: int, first_seat: int) -> bool:
        """To the open tree's next follower, and then the next player's. Returns if it could."""
        players = self._world.players
        seats = [seat for seat in self._minds.studies if players[seat].delegates]
        if not seats:
            return False
        if self.seat not in seats:
            seat = min(seats, key=lambda seat: (self._peeking.costs(seat), seat != first_seat))
            if self._peeking.allows(seat):
                self.seat = seat
            return True
        part = self._open_part
        stops = [
            mind
            for seat in seats
            for mind in self._followers(seat, part) or [Mind(seat, part, NONE)]
        ]
        own = next(mind for mind in stops if mind.seat == self.seat)
        here = stops.index(self.subject if self.subject in stops else own)
        self.turn_to(stops[(here + way) % len(stops)])
        return True

    def turn_to(self, mind: Mind) -> None:
        if not self._peeking.allows(mind.seat):
            return
        self.seat, self._chosen[mind.seat, mind.part] = mind.seat, mind
        self.panel.tabs.open(self._minds.studies[mind.seat][mind.part], MAIN)
        self.show(self._thoughts)

    def pick(self, slot: int) -> None:
        """Turn to a worker, or to a soldier's squad, if it follows a tree."""
        owner, squad = as_array(self._world.units)[["owner", "squad"]][slot].item()
        for mind in self._thoughts.glimpses:
            if mind[:3] in ((owner, WORKER_TREE, slot), (owner, SQUAD_TREE, squad)):
                self.turn_to(mind)

    def stop_at(self, mind: Mind, address: Address) -> bool:
        """Of those that share a tree, only the one being looked into breaks. Returns if it did."""
        if self._peeking.costs(mind.seat):  # a breakpoint that is left from an earlier match
            return False
        studies, subject = self._minds.studies, self.subject
        study = studies[mind.seat][mind.part]
        if subject and subject != mind and studies[subject.seat][subject.part] is study:
            return False
        self._thoughts = self._minds.thoughts
        self.turn_to(mind)
        self.panel.stop_at(study, address)
        return True

    def whereabouts(self, frame: Frame) -> Point | None:
        """Of the subject, if the viewer may know."""
        if not (mind := self.subject):
            return None
        if mind.part == WORKER_TREE and (row := frame.row_of(mind.number)) is not None:
            figure = frame.figures[row]
            return place_of(figure) if figure["serial"] == mind.serial else None
        if mind.part == SQUAD_TREE and frame.standings[mind.seat].army is not None:
            flag = flags_of(self._world.players[mind.seat]).get(mind.number)
            return flag.place if flag else None
        return None

    def draw(self, canvas: Canvas) -> None:
        assert self.seat is not None
        area, look, mind = self.area, LOOKS[self.seat], self.subject
        left, y = area.left + PAD, area.top + HEADING / 2
        draw_badge(canvas, look, (left + 9, y))
        name = canvas.text(
            self._seats[self.seat].bot.name, (left + 26, y), style.STRONG, look.colour, width=92
        )
        canvas.text(_name_of(mind) if mind else "", (name.right + GAP, y + 1), style.TINY)
        self.panel.draw(canvas)
        if card := self._cards.get(self.seat):
            card.draw(canvas, self.field_area, self._thoughts)

    @property
    def _open_part(self) -> int:
        studies, tabs = self._minds.studies[self.seat or 0], self.panel.tabs
        return studies.index(tabs.tree.study) if len(tabs) and tabs.tree.study in studies else 0

    def _followers(self, seat: int, part: int) -> list[Mind]:
        return [mind for mind in self._thoughts.glimpses if mind[:2] == (seat, part)]


def _name_of(mind: Mind) -> str:
    if mind.part == WORKER_TREE:
        return "commander" if mind.serial == 1 else f"worker {mind.serial}"
    return f"squad {mind.number + 1}" if mind.part == SQUAD_TREE else "factories"
