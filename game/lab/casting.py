"""An opponent that is ready for the field: one of the roster's, or one that the player named."""

from collections.abc import Sequence
from typing import NamedTuple

from ai.difficulty.roster import Curve, Rival
from ai.nets.blueprint import Blueprint
from ai.trees.tree import Tree
from game.lab.difficulty import FIXED, Difficulty
from game.lab.recruits import Stock
from game.modes.bot import Bot, Member
from game.modes.mode import Mode
from game.store.bots import find_bot
from game.store.rosters import Kit, bot_of, load_roster

_OWN_PLACES = 4  # among the candidates, for the opponent itself and its mutants


class Casting(NamedTuple):
    bot: Bot
    curve: Curve
    kin: Stock = Stock.of((), ())  # other brains that could take over from its own
    style: str = ""

    @property
    def stock(self) -> Stock:
        bot = self.bot
        if bot.tree and not bot.members:
            return Stock.of((), [self.curve], [(self.style or bot.name, Tree(bot.tree.inlined()))])
        return Stock.of(bot.members, [self.curve] * len(bot.members))

    @property
    def ceiling(self) -> float:
        return max(curve.ratings[-1] for curve in (self.curve, *self.kin.curves))


def cast_rival(
    mode: Mode, rival: Rival[Kit], rivals: Sequence[Rival[Kit]], level: float
) -> Casting:
    """Its kin are the roster's others, the nearest to the level first.

    A network can take over only from one that steers the same trees.
    """
    own = rival.brain
    kin = [
        each
        for each in rivals
        if each is not rival and (each.brain.tree == own.tree or not own.members)
    ]
    kin.sort(key=lambda each: abs(each.curve.nearest(level) - level))
    del kin[mode.challenge.tryouts.search.population - _OWN_PLACES :]
    members = [member for each in kin for member in each.brain.members[:1]]
    sequences = [
        (each.style, Tree(tree.inlined()))
        for each in kin
        if not each.brain.members and (tree := bot_of(each, mode).tree)
    ]
    stock = Stock.of(members, [each.curve for each in kin], sequences)
    return Casting(bot_of(rival, mode), rival.curve, stock, rival.style)


def cast_stranger(mode: Mode, bot: Bot) -> Casting:
    """Unless it is on the roster, it is taken to be like `veteran`. Its own skill is its best."""
    own, rivals = _networks(bot.lineup), load_roster(mode).rivals
    alike = (each for each in rivals if _networks(each.brain.members) == own)
    twins = (each for each in alike if own or bot_of(each, mode).tree == bot.tree)
    curve = next((each.curve for each in twins), None) or _veterans_curve(mode)
    skills = (*(skill for skill in curve.skills if skill < bot.skill - 1e-6), bot.skill)
    return Casting(bot, Curve(skills, tuple(map(curve.rating_at, skills))))


def fixed_levels(mode: Mode) -> dict[Difficulty, float]:
    ratings, players = load_roster(mode).players, mode.challenge.panel.players
    return {each: ratings[player] for each, player in zip(FIXED, players, strict=False)}


def _networks(members: Sequence[Member]) -> list[Blueprint]:
    return [member.network for member in members]


def _veterans_curve(mode: Mode) -> Curve:
    """Through easy, normal and hard, and on to either end at the same slope."""
    ratings, players = load_roster(mode).players, mode.challenge.panel.players[: len(FIXED)]
    known = {find_bot(mode, player).skill: ratings[player] for player in players}
    low, high = min(known), max(known)
    slope = (known[high] - known[low]) / (high - low)
    known |= {0.0: known[low] - slope * low, 1.0: known[high] + slope * (1 - high)}
    return Curve(*zip(*sorted(known.items()), strict=True))
