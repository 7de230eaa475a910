"""Stealth's targets: Pierce's maps at her budget, and the bots on levels new to them.

python -m benchmarks.stealth [maps] [bots] [paper] [plain]

`plain` is the default method without the moves that choose their own direction.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean, median

from ai.trees.node_types import Role
from ai.trees.tree import Node, Tree
from game.lab.matches import Results, Series, play_series
from game.lab.run import Run
from game.lab.workers import InlineWorker
from game.modes.bot import PERSON, Bot, tree_bot
from game.modes.registry import MODES
from game.modes.stealth.bots.moves import MOVES
from game.modes.stealth.bots.skirting import SKIRTING
from game.modes.stealth.match import StealthMatch
from game.modes.stealth.site import site_of
from game.sim.level import Level
from game.store.bots import find_bot
from game.store.levels import find_level, level_names
from game.store.recipes import Choices, read_preset, recipe_of

STEALTH = MODES["stealth"]
SEEDS = range(1, 11)
WALKS, ENOUGH = 100, 90  # a map is solved if the champion gets past so many walks, new to it


def play(bot: Bot, levels: list[Level], games: int) -> Results:
    return play_series(Series(STEALTH.name, bot, bot, levels, games), InlineWorker())


def train(preset: Choices, level: str, seed: int) -> tuple[Bot, float]:
    """As `redqueen train` does. The processor time includes choosing the champion, and saving."""
    recipe = recipe_of(preset, {"mode": STEALTH.name, "levels": [level], "seed": seed})
    with tempfile.TemporaryDirectory() as folder, Run.start(recipe, Path(folder)) as run:
        run.load_code()
        start = time.process_time()
        run.prepare(InlineWorker())
        while not run.is_done:
            run.step()
        assert run.training.evaluations == 100 * 100
        return run.crown().bot, time.process_time() - start


def maps(preset: Choices) -> None:
    print(f"{'map':18}{'seeds solved':>13}{'games won':>11}{'at worst':>10}{'seconds a run':>15}")
    for name in sorted(name for name in level_names(STEALTH) if name.startswith("pierce")):
        bots, seconds = zip(*(train(preset, name, seed) for seed in SEEDS), strict=True)
        wins = [play(bot, [find_level(STEALTH, name)], WALKS).wins for bot in bots]
        solved = f"{sum(won >= ENOUGH for won in wins)} of {len(SEEDS)}"
        shares = f"{fmean(wins) / WALKS:11.0%}{min(wins) / WALKS:10.0%}"
        print(f"{name:18}{solved:>13}{shares}{median(seconds):15.2f}", flush=True)


def bots() -> None:
    levels = [find_level(STEALTH, f"random:{number}") for number in range(1, 2001)]
    detours = sum(site_of(level).needs_detour for level in levels[:200])
    solvable = sum(StealthMatch(level, PERSON, 0).par > 0 for level in levels[:200])
    print(f"Of random:1 to random:200, {solvable} can be won, and {detours} need a detour.")
    moves = (leaf.name for leaf in STEALTH.leaves.values() if leaf.role == Role.ACTION)
    alone = (tree_bot(f"{name} alone", Tree(Node(name))) for name in moves)
    best_leaf = max(alone, key=lambda bot: play(bot, levels, 200).wins)
    named = {name: find_bot(STEALTH, name) for name in ("champion", "veteran", "random")}
    print(f"{'bot':18}{'of 200':>8}{'caught':>8}{'of 2,000':>10}{'mean score':>12}")
    for name, bot in (named | {best_leaf.name: best_leaf}).items():
        few, many = play(bot, levels, 200), play(bot, levels, len(levels))
        share = many.wins / many.games
        print(f"{name:18}{few.wins:8}{few.losses:8}{share:10.1%}{many.mean_score:12.1f}")


def main(*parts: str) -> None:
    if "maps" in parts:
        maps({})
    if "paper" in parts:
        maps(read_preset(STEALTH.name, "paper"))
    if "plain" in parts:
        maps(
            {"search": {"unused_leaves": [name for name in (*MOVES, *SKIRTING) if name != "wait"]}}
        )
    if "bots" in parts:
        bots()


if __name__ == "__main__":
    main(*sys.argv[1:] or ("maps", "bots"))
