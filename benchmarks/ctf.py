"""Capture the flag against microRTS in unit-ticks a second, and whether either side is favoured.

pip install --no-deps --ignore-requires-python gym-microrts==0.6.0  # and a JDK
python -m benchmarks.ctf
"""

import sys
import time
from collections import Counter
from itertools import count

from benchmarks.microrts import SECONDS, MicroRts, Rates
from game.modes.ctf.commanders import SCRIPTED
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.store.bots import find_bot
from game.store.levels import find_levels

SIDE = 64
MODE = MODES["ctf"]

_seeds = count(1000)


def ours() -> Rates:
    """Whole battles, set-up included. On each new map, `champion` meets the six in turn."""
    champion, member_ticks, duration = find_bot(MODE, "champion"), 0, 0.0
    while duration < SECONDS:
        level = MODE.generate(seed := next(_seeds), SIDE, SIDE)
        start = time.process_time()
        for name in SCRIPTED:
            (match := MODE.start(level, champion, MODE.bots[name], seed)).advance(sys.maxsize)
            member_ticks += match.unit_ticks
        duration += time.process_time() - start
    return Rates.of(member_ticks, 0, duration)


def report_sides(name: str, games: int = 600) -> None:
    levels, bot, outcomes = find_levels(MODE, None), MODE.bots[name], Counter[Outcome]()
    for seed in range(games):
        (match := MODE.start(levels[seed * len(levels) // games], bot, bot, seed)).advance(
            sys.maxsize
        )
        outcomes[match.outcome] += 1
    print(
        f"{name} against itself: blue wins {outcomes[Outcome.WIN]}, orange {outcomes[Outcome.LOSS]}"
    )


def main() -> None:
    MODE.warm_up()
    report_sides("sentinel")
    report_sides("veteran")
    MicroRts().race(SIDE, "Capture the flag", ours)


if __name__ == "__main__":
    main()
