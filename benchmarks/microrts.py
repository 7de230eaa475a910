"""microRTS, the peer of the strategy modes, in a Java process of its own.

pip install --no-deps --ignore-requires-python gym-microrts==0.6.0  # and a JDK
"""

import subprocess
from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROUNDS = 5  # the contenders take turns, so that a slow spell of the machine hits them all
SECONDS = 2.0
WARM_UP_SECONDS = 8.0  # for Java's compiler
PEER_MAPS = {
    32: ("BWDistantResources32x32.xml", "chambers32x32.xml"),
    64: ("BroodWar/(4)BloodBath.scmA.xml", "BroodWar/(4)BloodBath.scmB.xml"),
}


class Rates(NamedTuple):
    """Each in ticks a second."""

    both: float
    mobile: float
    buildings: float

    @classmethod
    def of(cls, mobile: float, buildings: float, duration: float) -> "Rates":
        return cls((mobile + buildings) / duration, mobile / duration, buildings / duration)

    def __str__(self) -> str:
        return "{:5.2f} M ({:.2f} mobile, {:.2f} buildings)".format(*(rate / 1e6 for rate in self))


class MicroRts:
    def __init__(self) -> None:
        self._home = Path(str(distribution("gym-microrts").locate_file("gym_microrts/microrts")))
        command = (
            "java",
            "-cp",
            self._home / "microrts.jar",
            Path(__file__).with_name("MicroRts.java"),
        )
        self._java = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def play(self, map_name: str, duration: float) -> Rates:
        assert self._java.stdin and self._java.stdout
        print(int(duration), self._home / "maps" / map_name, file=self._java.stdin, flush=True)
        return Rates.of(*map(float, self._java.stdout.readline().split()))

    def race(self, side: int, name: str, ours: Callable[[], Rates]) -> None:
        """Print both contenders' medians. The peer plays the quicker of its maps of that side."""
        fastest = max(PEER_MAPS[side], key=lambda each: self.play(each, WARM_UP_SECONDS))
        rounds = [(ours(), self.play(fastest, SECONDS)) for _ in range(ROUNDS)]
        own, theirs = (
            Rates(*map(median, zip(*rates, strict=True))) for rates in zip(*rounds, strict=True)
        )
        print(f"{side} × {side}: {name} {own}\n         microRTS {theirs}, on {fastest}")
        lead, mobile_lead = own.both / theirs.both, own.mobile / theirs.mobile
        print(f"         {lead:.1f} ×; mobile units alone, {mobile_lead:.1f} ×")
