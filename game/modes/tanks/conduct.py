"""What a ledger says about how tanks behave, and the name that such tanks go by."""

from typing import NamedTuple, Self

from ai.records import dtype_of
from game.modes.mode import Tallies
from game.modes.tanks.brains import Ledger
from game.sim.ticks import TICKS_PER_SECOND

LEDGER_FIELDS = dtype_of(Ledger).names or ()

UNMEASURED = "Hatchlings"
SPECIES = {
    UNMEASURED: "untrained",
    "Drifters": "rarely shoot near you",
    "Hunters": "all-rounders",
    "Rushers": "close in",
    "Snipers": "shoot from afar",
    "Lurkers": "hold still",
    "Circlers": "orbit you",
    "Flankers": "get in your path",
    "Stalkers": "follow your tail",
    "Marksmen": "seldom miss",
}


class Conduct(NamedTuple):
    """Means over the time that some tanks spent on the field."""

    seconds: float  # summed over the tanks
    shots: float
    hits_per_minute: float  # for one tank
    accuracy: float  # the mean graze: 1 if every shell hits, 0 if none comes near
    distance: float  # this and the next four are means over the time with the target in sight
    speed: float
    orbit: float
    ahead: float
    lead: float
    in_sight: float

    @property
    def circling(self) -> float:
        return abs(self.orbit)

    @classmethod
    def of(cls, tally: Tallies) -> Self:
        total = dict(zip(LEDGER_FIELDS, tally.tolist(), strict=True))
        ticks = max(total["ticks"], 1.0)
        engaged = max(total["in_sight"], 1.0)
        seconds = ticks / TICKS_PER_SECOND
        return cls(
            seconds=seconds,
            shots=total["shots"],
            hits_per_minute=60 * total["hits"] / seconds,
            accuracy=min(total["grazes"] / max(total["shots"], 1.0), 1.0),
            distance=total["distance"] / engaged,
            speed=total["speed"] / engaged,
            orbit=total["orbit"] / engaged,
            ahead=total["ahead"] / engaged,
            lead=total["lead"] / engaged,
            in_sight=total["in_sight"] / ticks,
        )


def species_name(conduct: Conduct) -> str:
    """The name of the trait that stands out most."""
    traits = traits_of(conduct)
    return max(traits, key=traits.__getitem__)


def traits_of(conduct: Conduct) -> dict[str, float]:
    """By the species that each names. They are scaled so that 1 is a marked case."""
    return {
        "Drifters": (0.24 - conduct.accuracy) / 0.07,
        "Rushers": (6.6 - conduct.distance) / 1.2,
        "Snipers": min((conduct.distance - 6.6) / 1.2, conduct.accuracy / 0.25),
        "Lurkers": (0.6 - conduct.speed) / 0.2,
        "Circlers": abs(conduct.orbit) / 0.3,
        "Flankers": conduct.ahead / 0.15,
        "Stalkers": -conduct.ahead / 0.18,
        "Marksmen": (conduct.accuracy - 0.35) / 0.2,
        "Hunters": 0.6,
    }
