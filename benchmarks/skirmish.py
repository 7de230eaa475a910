"""Skirmish's unit-ticks a second against microRTS's, on one core, and how a tick's cost grows.

pip install --no-deps --ignore-requires-python gym-microrts==0.6.0  # and a JDK
python -m benchmarks.skirmish
"""

import sys
import time
from functools import partial
from itertools import count
from random import Random

from benchmarks.microrts import PEER_MAPS, ROUNDS, SECONDS, MicroRts, Rates
from game.modes.skirmish.console import Console
from game.modes.skirmish.entries import spawn
from game.modes.skirmish.kinds import COMMANDER, SOLDIERS
from game.modes.skirmish.mode import Skirmish
from game.modes.skirmish.orders import on_open_ground
from game.sim.ticks import seconds

MODE = Skirmish()

_seeds = count(1000)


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
    for side in PEER_MAPS:
        peer.race(side, "Skirmish", partial(ours, side))


if __name__ == "__main__":
    main()
