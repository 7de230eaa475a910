"""The brain panel: a commander's blocks, who obeys each, and its members' own tree."""

from collections.abc import Sequence

from pygame import FRect

from ai.trees.tree import MAIN
from game.modes.ctf.view.frame import Figure, Frame
from game.modes.ctf.view.holdings import gloss_of
from game.modes.ctf.view.looks import FIELD, LOOKS, STAGE
from game.modes.ctf.view.minds import Break, Minds, Thoughts
from game.modes.ctf.view.recorder import Moment
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import style
from game.ui.app import App
from game.ui.badges import draw_badge
from game.ui.banners import Banners
from game.ui.canvas import Canvas
from game.ui.difficulty.forfeit import PEEKING
from game.ui.field.roaming import RoamingCamera
from game.ui.series import Series
from game.ui.style import GAP, PAD, Point
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.panel import HEADING, TreePanel
from game.ui.trees.tabs import LiveTree

_NARROW = FRect(STAGE.right - 464, STAGE.top, 456, STAGE.height - style.TIGHT)
_WIDE = FRect(_NARROW.right - 640, _NARROW.top, 640, _NARROW.height)
_HINT = "Later blocks override earlier. Point at one to find its members."


class Inspector:
    """`show` says which moment the rest is about."""

    def __init__(self, app: App, minds: Minds, series: Series, banners: Banners) -> None:
        self._minds, self._series, self._banners = minds, series, banners
        self.panel = TreePanel(app, banners)
        self.side: int | None = None  # while it is open
        self._member = 0  # whose own tree the second tab shows
        self._thoughts: Thoughts | None = None

    @property
    def area(self) -> FRect:
        return _WIDE if self.panel.tools.is_wide else _NARROW

    @property
    def field_area(self) -> FRect:
        return FIELD if self.side is None else FRect(FIELD.topleft, (self.area.left - GAP, FIELD.h))

    def show(self, moment: Moment, is_present: bool) -> None:
        if self.side is not None and not self._minds.thoughts[self.side]:
            self.side = None  # the deputy was dismissed
        if self.side is None:
            return
        self._thoughts = thoughts = moment.thoughts[self.side] or self._minds.thoughts[self.side]
        assert thoughts
        mind, glimpse, holdings, members = thoughts
        if is_present and glimpse.program is not mind.blocks.program:
            glimpse, holdings = mind.blocks.blank, holdings._replace(sent={}, amended={})
        gloss = gloss_of(glimpse.program, holdings, mind.new, _aside(thoughts, moment.truth.tick))
        trees = [LiveTree(mind.blocks, glimpse, "blocks", gloss)]
        if any(node.name == "followTree" for node in glimpse.program.nodes):
            if members and is_present and self._member not in members:
                self._member = min(members)
            own = members.get(self._member)
            if not own or (is_present and own.program is not mind.member.program):
                own = mind.member.blank
            trees.append(LiveTree(mind.member, own, f"member {self._member + 1}"))
        self.panel.show(trees, self.area)

    def step(self, way: int) -> bool:
        """To the next member if their tab is open, or else the other side. Returns if it could."""
        sides = [side for side, thoughts in enumerate(self._minds.thoughts) if thoughts]
        if self._thoughts and self._shows_member:
            if later := [it for it in self._thoughts.members if (it - self._member) * way > 0]:
                self._member = min(later, key=lambda number: number * way)
                return True
            self._member = min(self._thoughts.members, default=0)
        if sides:
            self.turn_to(next((side for side in sides if side != self.side), sides[0]))
        return bool(sides)

    def turn_to(self, side: int) -> None:
        if self._minds.thoughts[side] and (side == 0 or self._may_peek()):
            self.side = side

    def pick(self, figure: Figure) -> None:
        """Select the block that sent a member."""
        self.turn_to(figure.side)
        if self.side == figure.side and (thoughts := self._minds.thoughts[figure.side]):
            self._member, study = figure.number, thoughts.mind.blocks
            for step, members in thoughts.holdings.sent.items():
                if figure.number in members and thoughts.glimpse.program is study.program:
                    study.selected = study.program.addresses[step]

    def stop_at(self, hit: Break) -> bool:
        """Of the members, only the one being looked into breaks. Returns whether it did."""
        if hit.side == 1 and self._series.is_rated:  # a breakpoint left from an earlier match
            return False
        if hit.member is not None:
            if self._shows_member and (hit.side, hit.member) != (self.side, self._member):
                return False
            self._member = hit.member
        self.side = hit.side
        self.panel.tabs.open(hit.study, MAIN)
        self.panel.stop_at(hit.study, hit.address)
        return True

    def glimpse_in(self, moment: Moment) -> Glimpse | None:
        if self.side is None or not (thoughts := moment.thoughts[self.side]):
            return None
        return thoughts.members.get(self._member) if self._shows_member else thoughts.glimpse

    def draw_links(self, camera: RoamingCamera, frame: Frame, blend: float, pointer: Point) -> None:
        """From the block that is pointed at, or else selected, to each member that it holds.

        Draw it last on the field, since it reaches out of that.
        """
        assert self.side is not None
        sheet, team = self.panel.tabs.sheet, frame.team(self.side)
        numbers: Sequence[int] = [self._member] * self._shows_member
        box = None if self._shows_member else sheet.box_under(pointer) or sheet.selected
        if box and self._thoughts and sheet.program is self._thoughts.glimpse.program:
            numbers = self._thoughts.holdings.members_of(int(sheet.steps[box.number]))
        canvas, places = camera.canvas, [team[it].at(blend) for it in numbers if it in team]
        for at in map(camera.on_stage, places):
            canvas.icon("brackets", at, 30, style.GOLD)
        if box and places:
            block = sheet.viewport.on_stage(box.area).clamp(sheet.viewport.area).midleft
            fork = camera.area.right, block[1]
            for at in map(camera.on_stage, places):
                canvas.line(fork, at, style.GOLD)
            canvas.surface.set_clip(None)
            canvas.line(block, fork, style.GOLD)

    def draw(self, canvas: Canvas) -> None:
        assert self.side is not None
        look, left, y = LOOKS[self.side], self.area.left + PAD, self.area.top + HEADING / 2
        draw_badge(canvas, look, (left + 9, y))
        name = self._minds.bots[self.side].name
        canvas.text(name, (left + 26, y), style.STRONG, look.colour, width=self.area.w / 2 - 42)
        self.panel.draw(canvas)

    @property
    def _shows_member(self) -> bool:
        if self.side is None or not (self._thoughts and len(self.panel.tabs)):
            return False
        return self.panel.tabs.tree.study is self._thoughts.mind.member

    def _may_peek(self) -> bool:
        return PEEKING.is_accepted(self._series, self._banners)


def _aside(thoughts: Thoughts, tick: int) -> str:
    if (since := thoughts.mind.since) is None:
        return _HINT
    age, count = max(tick - since, 0) // TICKS_PER_SECOND, len(thoughts.mind.new)
    news = f"{count} of its blocks {'is' if count == 1 else 'are'} new" if count else ""
    return f"Evolution fielded this sequence {age} s ago. {news or 'It has no new block'}."
