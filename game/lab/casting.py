"""An opponent that is ready for the field: one of the roster's, or one that the player named."""

from collections.abc import Sequence
from typing import NamedTuple

from ai.difficulty.roster import Curve, Rival
from game.lab.recruits import Stock
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.store.rosters import Kit, bot_of, load_roster

_OWN_PLACES = 4  # among the candidates, for the opponent itself and its mutants


class Casting(NamedTuple):
    bot: Bot
    curve: Curve
    kin: Stock = Stock.of((), ())  # other networks that could take over from its own
    style: str = ""

    @property
    def ceiling(self) -> float:
        return max(curve.ratings[-1] for curve in (self.curve, *self.kin.curves))


def cast_rival(
    mode: Mode, rival: Rival[Kit], rivals: Sequence[Rival[Kit]], level: float
) -> Casting:
    """Its kin are those of the roster that share its trees, the nearest to the level first."""
    kin = [each for each in rivals if each is not rival and each.brain.tree == rival.brain.tree]
    kin.sort(key=lambda each: abs(each.curve.nearest(level) - level))
    del kin[mode.challenge.tryouts.search.population - _OWN_PLACES :]
    stock = Stock.of([each.brain.members[0] for each in kin], [each.curve for each in kin])
    return Casting(bot_of(rival, mode), rival.curve, stock, rival.style)


def cast_stranger(mode: Mode, bot: Bot) -> Casting:
    """Nobody has rated it, so it is taken to be like the roster's best, up to its own skill."""
    curves = (rival.curve for rival in load_roster(mode).rivals)
    widest = max(curves, key=lambda curve: curve.ratings[-1] - curve.ratings[0])
    skills = (*(skill for skill in widest.skills if skill < bot.skill - 1e-6), bot.skill)
    return Casting(bot, Curve(skills, tuple(map(widest.rating_at, skills))))
