"""Tank-ticks a second against the agent-steps of MAgent2's raw battle engine, on one core.

python -m benchmarks.engine
"""

import os
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import Any, cast

import numpy as np

from game.lab.preparing import load_match_code
from game.modes.registry import MODES
from game.modes.tanks.arena_match import ArenaMatch
from game.modes.tanks.arena_rules import ROUND_TICKS
from game.store.bots import find_bot

ROUNDS = 5  # the contenders take turns, so that a slow spell of the machine hits them all
MAGENT_STEPS = 200
GAMES = 10

Rates = tuple[float, float]  # steps and decisions, each a second


def magent(map_size: int) -> Rates:
    """Observe, act and step with no wrapper. Its actions are drawn before the clock starts."""
    os.environ["OMP_NUM_THREADS"] = "1"  # read when the engine loads
    from magent2.environments import battle_v4

    wrapper: Any = battle_v4.parallel_env(map_size=map_size, seed=0)
    wrapper.reset()
    engine, teams = wrapper.env, wrapper.handles
    shape = (MAGENT_STEPS, engine.get_num(teams[0]))
    actions = np.random.default_rng(0).integers(21, size=shape, dtype=np.int32)
    steps, start = 0, time.process_time()
    for turn in actions:
        for team in teams:
            agents = len(engine.get_observation(team)[0])
            engine.set_action(team, turn[:agents])
            steps += agents
        engine.step()
        engine.clear_dead()
    rate = steps / (time.process_time() - start)
    return rate, rate


def red_queen(opponent: str, crowd: int) -> Rates:
    """Whole arena rounds on generated levels, against `veteran@0.5`. Hives are not counted."""
    arena = MODES["arena"]
    player, swarm = find_bot(arena, "veteran@0.5"), find_bot(arena, opponent)
    steps = decisions = seconds = 0.0
    for seed in range(GAMES):
        level = arena.generate(seed, *arena.default_size)
        match = cast(ArenaMatch, arena.start(level, player, swarm, seed))
        if crowd:
            match.keep_crowded(crowd, ROUND_TICKS)
        start = time.process_time()
        match.advance(sys.maxsize)
        seconds += time.process_time() - start
        steps += match.world.tank_ticks
        decisions += match.world.decisions
    return steps / seconds, decisions / seconds


def main() -> None:
    load_match_code("arena")
    contenders: dict[str, Callable[[], Rates]] = {
        "MAgent2, 162 agents (its default)": lambda: magent(45),
        "MAgent2, 800 agents": lambda: magent(100),
        "50 champion networks": lambda: red_queen("champion", 50),
        "50 fresh networks": lambda: red_queen("fresh", 50),
        "50 scripted veterans": lambda: red_queen("veteran", 50),
        "champion networks, in waves": lambda: red_queen("champion", 0),
    }
    runs = [{name: measure() for name, measure in contenders.items()} for _ in range(ROUNDS)]
    rates = {name: [median(run[name][at] for run in runs) for at in (0, 1)] for name in contenders}
    peer = max(steps for name, (steps, _) in rates.items() if name.startswith("MAgent2"))
    print(f"{'':36}{'steps/s':>12}{'× peer':>8}{'decisions/s':>14}{'× peer':>8}")
    for name, (steps, decisions) in rates.items():
        print(
            f"{name:36}{steps:12,.0f}{steps / peer:8.2f}{decisions:14,.0f}{decisions / peer:8.2f}"
        )


if __name__ == "__main__":
    main()
