"""The two switches, and the words for what they do together."""

from game.lab.session import Session
from game.ui.banners import Banners

_EFFECTS = {
    (True, True): "The opponent changes tactics to keep the match close",
    (True, False): "The opponent evolves to win, however you are doing",
    (False, True): "The opponent is set to your level between matches only",
    (False, False): "The opponent stays as it is",
}


def effect_of(evolving: bool, dynamic: bool) -> str:
    return _EFFECTS[evolving, dynamic]


def on_or_off(switch: str, is_on: bool) -> str:
    return f"{switch} {'on' if is_on else 'off'}"


class Switches:
    def __init__(self, session: Session, banners: Banners) -> None:
        self._session, self._banners = session, banners

    @property
    def effect(self) -> str:
        return effect_of(self._session.evolving, self._session.direction.is_dynamic)

    def describe_evolution(self) -> str:
        if not self._session.can_evolve:
            return "It has nothing to evolve"
        return on_or_off("Evolution", self._session.evolving)

    def describe_dynamic(self) -> str:
        return on_or_off("Dynamic difficulty", self._session.direction.is_dynamic)

    def flip_evolution(self) -> None:
        session = self._session
        session.evolving = session.can_evolve and not session.evolving
        if session.can_evolve:
            self._say(f"{self.describe_evolution()}. {self.effect}")
        else:
            self._say("Only networks and blocks evolve during a game, and this opponent has none")

    def flip_dynamic(self) -> None:
        self._session.direction.is_dynamic ^= True
        self._say(f"{self.describe_dynamic()}. {self.effect}")

    def _say(self, words: str) -> None:
        self._banners.say("switches", words)
