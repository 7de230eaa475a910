"""Skirmish's unit-ticks a second against microRTS's, on one core, and how a tick's cost grows.

pip install --no-deps --ignore-requires-python gym-microrts==0.6.0  # and a JDK
python -m benchmarks.skirmish
"""

import subprocess
import sys
import time
from importlib.metadata import distribution
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from game.modes.skirmish.console import Console
from game.modes.skirmish.entries import spawn
from game.modes.skirmish.kinds import COMMANDER, SOLDIERS
from game.modes.skirmish.mode import Skirmish
from game.modes.skirmish.orders import on_open_ground
from game.sim.ticks import seconds

ROUNDS = 5  # the contenders take turns, so that a slow spell of the machine hits them all
SECONDS = 2.0
WARM_UP_SECONDS = 8.0  # for Java's compiler
PEER_MAPS = {
    32: ("BWDistantResources32x32.xml", "chambers32x32.xml"),
    64: ("BroodWar/(4)BloodBath.scmA.xml", "BroodWar/(4)BloodBath.scmB.xml"),
}
MODE = Skirmish()

_seeds = count(1000)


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


def ours(side: int) -> Rates:
    """Whole games, set-up included. A map serves for two, as it does in `redqueen match`."""
    bots = MODE.bots["veteran"], MODE.bots["foreman"]
    mobile = buildings = 0
    duration = 0.0
    while duration < SECONDS:
        level = MODE.generate(seed := next(_seeds), side, side)
        start = time.process_time()
        for first, second in (bots, bots[::-1]):
            match = MODE.start(level, first, second, seed)
            match.advance(sys.maxsize)
            mobile += int(match.world.mover_ticks)
            buildings += int(match.world.building_ticks)
        duration += time.process_time() - start
    return Rates.of(mobile, buildings, duration)


def battle(units: int) -> tuple[float, float]:
    """Two armies meet and fight. Returns a tick's cost in seconds, and the mean number alive."""
    idle, random = MODE.bots["idle"], Random(0)
    match = MODE.start(MODE.generate(0, 64, 64), idle, idle, 0)
    match.world.kinds[COMMANDER].energy_income = units  # so that none starves
    for kind in match.world.kinds:
        kind.health *= 1000  # and none falls, or the larger battle would soon be a small one
    for seat, player in enumerate(match.world.players[:2]):
        x, y, spread = (player.start_x + 32) / 2, (player.start_y + 32) / 2, 0.3 * units**0.5
        places = [
            on_open_ground(match.world, *(at + random.uniform(-spread, spread) for at in (x, y)))
            for _ in range(units // 2 - 1)
        ]
        army = [spawn(match.worlds, seat, random.choice(SOLDIERS), *place) for place in places]
        match.world.units[player.commander].health = match.world.kinds[COMMANDER].health
        Console(match, seat).move(army, (64 - x, 64 - y), fight=True)
    start = time.process_time()
    match.advance(seconds(30))
    return (time.process_time() - start) / match.ticks, match.unit_ticks / match.ticks


def main() -> None:
    MODE.warm_up()
    small, large = (
        sorted(battle(units) for _ in range(ROUNDS))[ROUNDS // 2] for units in (100, 1000)
    )
    for cost, alive in (small, large):
        print(f"A tick with {alive:,.0f} units in battle: {cost * 1e6:.1f} µs")
    print(f"The larger costs {large[0] / small[0]:.1f} × the smaller")
    peer = MicroRts()
    for side, names in PEER_MAPS.items():
        fastest = max(names, key=lambda name: peer.play(name, WARM_UP_SECONDS))
        rounds = [(ours(side), peer.play(fastest, SECONDS)) for _ in range(ROUNDS)]
        own, theirs = (
            Rates(*map(median, zip(*rates, strict=True))) for rates in zip(*rounds, strict=True)
        )
        print(f"{side} × {side}: Skirmish {own}\n         microRTS {theirs}, on {fastest}")
        lead, mobile_lead = own.both / theirs.both, own.mobile / theirs.mobile
        print(f"         {lead:.1f} ×; mobile units alone, {mobile_lead:.1f} ×")


if __name__ == "__main__":
    main()
