"""The commanders' trees: planting edits, following evolution, and keeping what each decides."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ai.records import as_array
from ai.trees.flatten import Address
from ai.trees.parts import split, with_part
from ai.trees.sequences import blocks_of
from ai.trees.tree import MAIN, Node, Tree
from game.modes.bot import Bot
from game.modes.ctf.bots.parts import MEMBER, PARTS
from game.modes.ctf.bots.turns import marks_row, tree_row
from game.modes.ctf.commanders import builtin_bots, read_script
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.view.holdings import Holdings, holdings_of, marks_of
from game.modes.ctf.world import TURN
from game.modes.tree_texts import text_of
from game.ui import style
from game.ui.banners import Banners
from game.ui.series import Series
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.study import Study

USUAL_DEPUTY = "veteran"


class Mind(NamedTuple):
    """One version of a commander."""

    blocks: Study
    member: Study
    since: int | None = None  # the tick at which evolution fielded it, if in this match
    new: Sequence[Node] = ()  # the blocks that the one before it lacked


class Thoughts(NamedTuple):
    mind: Mind
    glimpse: Glimpse
    holdings: Holdings
    members: Mapping[int, Glimpse]  # of their own tree, if the blocks follow one


class Break(NamedTuple):
    side: int
    member: int | None
    study: Study
    address: Address


class Minds:
    def __init__(self, match: CtfMatch, series: Series, banners: Banners) -> None:
        self._match, self._series, self._banners = match, series, banners
        deputy = series.fixture.options.overseer or builtin_bots()[USUAL_DEPUTY]
        self.bots = deputy if series.is_played else series.fixture.first, series.session.opponent
        self._roles = "first", series.opponent_role
        self._planted: dict[tuple[int, Study], tuple[Mind, Tree]] = {}
        self._minds = {
            side: self._open(side, self._roles[side], bot)
            for side, bot in enumerate(self.bots)
            if bot.tree
        }
        self._fielded: Tree | None = None  # the opponent's blocks, when they were last looked at
        self.thoughts: tuple[Thoughts | None, ...] = None, None
        self.breaks: list[Break] = []  # that the latest tick hit

    def tree_of(self, side: int) -> Tree | None:
        return self._minds[side].blocks.draft.tree if side in self._minds else None

    def plant(self) -> None:
        """Call it before each tick. An edit of an earlier version brings that version back."""
        for (side, study), (mind, tree) in self._planted.items():
            if study.draft.tree is not tree:
                self._planted[side, study] = mind, study.draft.tree
                if study.draft.tree != tree:
                    self._take_up_edit(side, mind)

    def follow(self) -> None:
        """Call it after each tick."""
        self.breaks = []
        blocks = self._match.trees[tree_row(1, False)]
        if 1 in self._minds and self._fielded is not blocks:
            before, self._fielded = self._fielded, blocks
            if blocks != self._minds[1].blocks.part.tree:
                self._succeed(blocks, before)
        if (self._match.ticks - 1) % TURN == 0 or not any(self.thoughts):
            self.thoughts = tuple(map(self._think, range(2)))

    def _take_up_edit(self, side: int, mind: Mind) -> None:
        self._minds[side] = mind
        self._match.replant(side, mind.blocks.draft.tree)
        if side in self._match.roster and self._series.session.evolving:
            self._series.session.evolving = False
            words = "Evolution is off, so that it does not undo your edit"
            self._banners.say("switches", words, style.GOLD)

    def _open(self, side: int, role: str, bot: Bot, before: Tree | None = None) -> Mind:
        assert bot.tree
        desk, stand_in = self._series.desk, split(read_script("sentinel"), PARTS)[MEMBER]
        mind = Mind(desk.study(role, bot), desk.study(role, bot, MEMBER, stand_in))
        if before:
            new = [node for node in blocks_of(bot.tree) if node not in blocks_of(before)]
            mind = mind._replace(since=self._match.ticks, new=new)
        self._planted[side, mind.blocks] = mind, bot.tree
        return mind

    def _succeed(self, blocks: Tree, before: Tree | None) -> None:
        """What evolution fields has a draft of its own, and so is no edit and has no file."""
        bot = Bot(self.bots[1].name, tree=with_part(self._minds[1].blocks.draft.tree, MAIN, blocks))
        self._minds[1] = self._open(1, f"{self._roles[1]} as {text_of(blocks)}", bot, before)
        self.plant()  # it may have been fielded, and edited, before

    def _think(self, side: int) -> Thoughts | None:
        team, before = self._match.world.teams[side], self.thoughts[side]
        if not (team.is_bot and (mind := self._minds.get(side))):
            return None
        holdings, decision = holdings_of(team), self._match.ticks // TURN + 1
        marks = marks_of(mind.blocks.program, holdings, decision)
        glimpse, hit = mind.blocks.observe(marks, decision, before.glimpse if before else None)
        self.breaks += [Break(side, None, mind.blocks, hit)] if hit else []
        members, program = {}, mind.member.program
        for number in range(team.heads * team.has_member_tree):
            member, seen = team.members[number], before.members.get(number) if before else None
            if not (member.alive and (decision := int(member.clock.ticks))):
                continue
            if not (seen and seen.program is program and seen.decision == decision):
                marks = as_array(self._match.forest.marks)[marks_row(side, number)]
                seen, hit = mind.member.observe(marks, decision, seen)
                self.breaks += [Break(side, number, mind.member, hit)] if hit else []
            members[number] = seen
        return Thoughts(mind, glimpse, holdings, members)
