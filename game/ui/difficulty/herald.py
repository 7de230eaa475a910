"""The lines that say who the opponent is, when its strategy changes, and when a match is spoilt."""

from game.lab.session import Session
from game.sim.ticks import seconds
from game.ui import style
from game.ui.banners import Banners

LEARNING = "learning"  # the topic of all that is said about evolution, so that it takes one line

_FIRST_QUIET_TICKS, _QUIET_TICKS = seconds(10), seconds(30)


class Herald:
    """For one round, from its start."""

    def __init__(self, session: Session, banners: Banners, tells_strategy: bool = True) -> None:
        """Unless it `tells_strategy`, it leaves an opponent that evolves to win to other voices."""
        self._session, self._banners, self._tells_strategy = session, banners, tells_strategy
        styles = [session.recruits[brain].species for brain in session.match.roster]
        self._style, self._quiet_until = styles[0], _FIRST_QUIET_TICKS
        self._unrated = session.direction.unrated
        words = f"Against {session.opponent.name}"
        if len(set(styles)) == 1 and self._style != session.opponent.name:
            words += f" · {self._style}"
        if session.direction.is_dynamic:
            words += f" · level {session.level:.0f}"
        banners.say("opponent", words, style.ORANGE)

    def follow(self) -> None:
        session, banners, direction = self._session, self._banners, self._session.direction
        if direction.unrated != self._unrated:
            self._unrated = direction.unrated
            banners.say("rating", f"Unrated, because {direction.unrated}", style.GOLD)
        may_speak = session.match.ticks >= self._quiet_until and not banners.is_saying(LEARNING)
        is_news = direction.replacements and direction.replacements[-1].style != self._style
        if may_speak and is_news and (self._tells_strategy or direction.is_dynamic):
            self._style = direction.replacements[-1].style
            self._quiet_until = session.match.ticks + _QUIET_TICKS
            banners.say(LEARNING, f"It changes strategy: {self._style}", style.GOLD)
