"""How fast the swarm learns in live play, and whether it learns the player in front of it.

    python -m benchmarks.learning

Every player here is a scripted bot. Sessions run as in the window, on the default budget.
"""

import sys
from collections.abc import Sequence
from typing import cast

from ai.nets.rtneat import RtNeat
from game.lab.session import Session
from game.lab.workers import InlineWorker
from game.modes.bot import Bot, Member
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.modes.tanks.arena import Arena
from game.modes.tanks.arena_match import ArenaMatch
from game.modes.tanks.run import Run
from game.modes.tanks.world import BLUE
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.sim.ticks import seconds
from game.store.bots import find_bot
from game.store.levels import find_levels

SEEDS = range(100, 110)
ROUNDS_MEASURED = 28
ARENA = MODES["arena"]
LEVELS = find_levels(ARENA, None)


def hits_a_minute(player: Bot, swarm: Bot, levels: Sequence[Level] = LEVELS) -> float:
    """On the player, over whole rounds without the boss, with the swarm's learning off."""
    hits = ticks = 0
    for game in range(ROUNDS_MEASURED):
        level, seed = levels[game % len(levels)], derive_seed("measure", game)
        match = cast(ArenaMatch, ARENA.start(level, player, swarm, seed))
        match.world.waves.has_boss = False
        match.advance(sys.maxsize)
        hits, ticks = hits + match.world.sides[BLUE].wounds, ticks + match.ticks
    return hits * seconds(60) / ticks


def random_swarm(seed: int) -> Bot:
    search = RtNeat(ARENA.sensors, ARENA.outputs, Arena.school.live, seed)
    return Bot("random", members=tuple(Member(search.blueprint(slot)) for slot in range(50)))


def after_play(player: Bot, swarm: Bot, level: Level, seed: int, ticks: int) -> Bot:
    session = Session(ARENA, player, swarm, seed, InlineWorker())
    while session.clock < ticks:
        match = session.start_round(level)
        while match.outcome == Outcome.UNDECIDED and session.clock < ticks:
            session.tick()
    return session.champion("taught", whole=True)


def play_run(player: Bot, seed: int) -> Run:
    """A best of seven against a fresh swarm, taking the first upgrade on offer."""
    run, session = Run(seed), Session(ARENA, player, ARENA.bots["fresh"], seed, InlineWorker())
    while run.outcome == Outcome.UNDECIDED:
        match = session.start_round(LEVELS[session.rounds % len(LEVELS)], run.options)
        while match.outcome == Outcome.UNDECIDED:
            session.tick()
        run.record(match.outcome, match.score)
        run.upgrades.append(run.offers()[0])
    return run


def report_first_minute() -> None:
    player = find_bot(ARENA, "veteran@0.5")
    scripted = hits_a_minute(player, ARENA.bots["veteran"])
    print(f"Hits a minute on veteran@0.5. A swarm of scripted veterans makes {scripted:.1f}.")
    passed = 0
    for seed in SEEDS:
        swarm = random_swarm(seed)
        before = hits_a_minute(player, swarm)
        taught = after_play(player, swarm, LEVELS[seed % len(LEVELS)], seed, seconds(60))
        after = hits_a_minute(player, taught)
        passed += after >= max(5 * before, scripted / 2)
        print(f"  seed {seed}: random genomes {before:4.1f}, after 60 s of play {after:4.1f}")
    print(f"  {passed} of {len(SEEDS)} reach 5 × their start and half of the veterans' rate.")


def report_tricks() -> None:
    tricks = ARENA.bots["circler"], ARENA.bots["camper"]
    print("Hits a minute after 120 s of play: by the swarm that a trick taught, and by the other.")
    for seed in SEEDS:
        # One level throughout, so that the two swarms differ only in who taught them.
        level, fresh = LEVELS[seed % len(LEVELS)], ARENA.bots["fresh"]
        swarms = [after_play(trick, fresh, level, seed, seconds(120)) for trick in tricks]
        rates = [[hits_a_minute(trick, swarm, [level]) for swarm in swarms] for trick in tricks]
        print(
            f"  seed {seed}: on the circler {rates[0][0]:4.1f} and {rates[0][1]:4.1f}; "
            f"on the camper {rates[1][1]:4.1f} and {rates[1][0]:4.1f}"
        )


def report_runs() -> None:
    print("Whole runs against a fresh swarm that evolves.")
    for name, count in (("circler", 5), ("camper", 5), ("veteran@0.7", 2), ("veteran@0.85", 2)):
        runs = [play_run(find_bot(ARENA, name), seed) for seed in SEEDS[:count]]
        rounds = " ".join("".join(result.name[0] for result in run.results) for run in runs)
        print(f"  {name} wins {sum(run.outcome == Outcome.WIN for run in runs)}: {rounds}")


if __name__ == "__main__":
    report_first_minute()
    report_tricks()
    report_runs()
