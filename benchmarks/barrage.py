"""Barrage: what carries over to unseen sequences, which brain wins, and where it is safe to sit.

python -m benchmarks.barrage [shipped|methods|heat] [--runs N]
"""

import argparse
import shlex
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean, stdev

from game.lab.auditions import Audition, Venue
from game.lab.course import Course, plan_course
from game.lab.heat_map import has_heat_maps, map_heat
from game.lab.matches import Series, play_game
from game.lab.methods import Method
from game.lab.run import Run
from game.lab.workers import InlineWorker
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.modes.solo import NOBODY
from game.sim.level import KIND_NUMBERS, Level, Place
from game.store.bots import find_bot, list_bots
from game.store.levels import find_level, find_levels
from game.store.recipes import Choices, read_preset, recipe_of

BARRAGE = MODES["barrage"]
UNSEEN_GAMES, UNSEEN_SEED = 1000, 2020
PAPER = read_preset("barrage", "paper")
METHODS: dict[str, Choices] = {
    "params, the paper's fixed sequence": PAPER,
    "params": {"method": "params"},
    "gp": {"method": "gp"},
    "neat": {"method": "neat"},
}
_BUNKER = ("#~###", "#.#.#", "#...#", "#####")  # with water at its mouth, if foes would drive in


def unseen_scores(bot: Bot) -> tuple[list[float], float]:
    """On the shipped levels and generated ones, half and half. Returns also the share survived."""
    generated = [find_level(BARRAGE, f"random:{seed}") for seed in range(1000, 1050)]
    levels = [*find_levels(BARRAGE, None) * 10, *generated]
    series = Series("barrage", bot, NOBODY, levels, UNSEEN_GAMES, UNSEEN_SEED)
    games = [play_game(series, index) for index in range(UNSEEN_GAMES)]
    return [game.score for game in games], fmean(game.outcome == Outcome.WIN for game in games)


def training_score(bot: Bot, course: Course, generations: int) -> float:
    """Over every sequence that its run trained on."""
    venue, scores = Venue.of(course, "training"), []
    turns = generations * sum(games for _, games in course.heats)
    for turn in range(1 if course.recipe.one_game else turns):
        match = venue.open(Audition(bot, NOBODY, turn))
        match.advance(sys.maxsize)
        scores.append(match.score)
    return fmean(scores)


def report_shipped() -> None:
    BARRAGE.warm_up()
    for listing in list_bots(BARRAGE):
        if listing.source in ("built-in", "shipped"):
            bot, start = find_bot(BARRAGE, listing.reference), time.process_time()
            scores, survived = unseen_scores(bot)
            pace = 1000 * (time.process_time() - start) / len(scores)
            words = f"{listing.reference:16} unseen {_mean(scores)}, survives {survived:.0%}"
            if listing.source == "shipped":
                trained = training_score(bot, *_run_behind(bot))
                words += f"; training {trained:.1f}, keeps {fmean(scores) / trained:.1%}"
            print(f"{words}; {pace:.1f} ms a game", flush=True)


def report_methods(runs: int) -> None:
    for name, choices in METHODS.items():
        trained, unseen, generations, start = [], [], [], time.process_time()
        for seed in range(100, 100 + runs):
            recipe = recipe_of({"mode": "barrage", "seed": seed}, choices)
            with tempfile.TemporaryDirectory() as folder, Run.start(recipe, Path(folder)) as run:
                run.prepare(InlineWorker())
                while not run.is_done:
                    run.step()
                bot = run.crown().bot
            generations.append(run.training.generations)
            paused = time.process_time()
            trained.append(training_score(bot, run.course, generations[-1]))
            unseen.append(fmean(unseen_scores(bot)[0]))
            start += time.process_time() - paused
        print(
            f"{name:35} training {fmean(trained):.1f}, unseen {_mean(unseen)} "
            f"({min(unseen):.0f} to {max(unseen):.0f}), "
            f"keeps {fmean(unseen) / fmean(trained):.1%}; "
            f"{fmean(generations):.0f} generations, {(time.process_time() - start) / runs:.1f} s",
            flush=True,
        )


def report_heat() -> None:
    for mode in filter(has_heat_maps, MODES.values()):
        levels, start = find_levels(mode, None), time.process_time()
        flagged = sum(len(map_heat(mode.name, level).safe) for level in levels)
        each = (time.process_time() - start) / len(levels)
        planted, spot = _with_bunker(levels[0], is_moated=not mode.solo)
        is_found = spot in map_heat(mode.name, planted).safe
        print(
            f"{mode.name:8} {flagged} safe spots in {len(levels)} levels, at {each:.1f} s each; "
            f"a planted one is {'found' if is_found else 'MISSED'}",
            flush=True,
        )


def _with_bunker(level: Level, is_moated: bool) -> tuple[Level, Place]:
    """One at the foot of the level, and the far end of it. Behind water, the start is in it."""
    kinds, top, left = level.kinds.copy(), level.height - len(_BUNKER), 8
    tiles = {".": "floor", "#": "wall", "~": "water" if is_moated else "floor"}
    shape = [[KIND_NUMBERS[tiles[symbol]] for symbol in row] for row in _BUNKER]
    kinds[top:, left : left + len(_BUNKER[0])] = shape
    spot = left + 3, top + 1
    marks = {**level.marks, "start": (spot,)} if is_moated else level.marks
    return replace(level, kinds=kinds, marks=marks), spot


def _run_behind(bot: Bot) -> tuple[Course, int]:
    """From the command that it records."""
    words = shlex.split(bot.about)
    flags = dict(zip(words[3::2], words[4::2], strict=True))
    choices = PAPER if "one_game=true" in words else {}
    known = {key: choices[key] for key in ("levels", "heats", "one_game") if key in choices}
    course = plan_course("barrage", Method(flags["--method"]), seed=int(flags["--seed"]), **known)
    return course, int(flags["--generations"])


def _mean(values: Sequence[float]) -> str:
    """With its standard error."""
    return f"{fmean(values):.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("shipped", "methods", "heat"))
    parser.add_argument("--runs", type=int, default=5, help="of each method, at least 2")
    arguments = parser.parse_args()
    if arguments.part in (None, "shipped"):
        report_shipped()
    if arguments.part in (None, "methods"):
        report_methods(arguments.runs)
    if arguments.part in (None, "heat"):
        report_heat()
