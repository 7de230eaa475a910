"""What the tree panel costs a frame, and what recording costs a tick, in processor time.

Run `python -m benchmarks.panel`. It needs no display: frames are drawn in memory either way.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from random import Random
from typing import Any, cast
from unittest.mock import patch

import numpy as np

from ai.trees.leaves import Leaves
from ai.trees.node_types import Role
from ai.trees.tree import MAX_DEPTH, MAX_NODES, Node, Tree
from benchmarks.window import post_key
from game.lab.fixture import Fixture, arrange
from game.modes.bot import tree_bot
from game.ui.launch import opened

FRAME = 1 / 60
SIZES = (1280, 720), (1920, 1080)
TRIALS = ("following", "whole tree", "heat", "panning", "zooming")


def bushy_tree(size: int, leaves: Leaves, random: Random) -> Node:
    """Every branch of it runs now and then, and no two leaves have the same numbers."""
    if size == 1:
        leaf = random.choice([it for it in leaves.values() if it.parameters])
        name, _, span, whole = leaf.parameters[0]
        value = random.uniform(span.low, min(span.high, 9 if leaf.role == Role.CONDITION else 1))
        return Node(leaf.name, arguments=((name, round(value, 0 if whole else 2)),))
    cuts = sorted(random.sample(range(1, size - 1), min(random.randint(2, 4), size - 2)))
    sizes = np.diff([0, *cuts, size - 1]).tolist()
    name = random.choice(("reactiveSelector", "reactiveSequence", "reactiveParallel"))
    children = tuple(bushy_tree(part, leaves, random) for part in sizes)
    return Node("reactiveParallel" if size > 40 else name, children)


def deep_tree() -> Node:
    node = Node("wander")
    for _ in range(MAX_DEPTH - 1):
        node = Node("reactiveSelector", (Node("targetIsHive"), node))
    return node


@contextmanager
def timing(kind: type, *methods: str) -> Iterator[list[float]]:
    """Adds the milliseconds of each call to the last entry of a list."""
    spent = [0.0]

    def timed(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            start = time.process_time()
            result = method(*arguments, **options)
            spent[-1] += 1000 * (time.process_time() - start)
            return result

        return call

    with ExitStack() as patches:
        for name in methods:
            patches.enter_context(patch.object(kind, name, timed(getattr(kind, name))))
        yield spent


@contextmanager
def watching(fixture: Fixture, size: tuple[int, int]) -> Iterator[Any]:
    with opened(fixture) as app:
        import pygame

        from game.ui.scenes.play import Play

        pygame.display.set_mode(size)
        while not isinstance(app.scenes[-1], Play):
            app.frame(FRAME)
        cast(Any, app.scenes[-1]).game.contest.match.world.bouts.kills_to_win = 1 << 20
        yield app


def gesture(app: Any, trial: str, frame: int) -> None:
    """Through real events: a drag up and down, or the wheel at twenty notches a second."""
    import pygame

    view = app.scenes[-1].game.panel.tabs.sheet.viewport.area
    x, y = app.canvas.pixel(view.center)
    if trial == "panning":
        if frame == 0:
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=2, pos=(x, y)))
        pygame.event.post(
            pygame.Event(pygame.MOUSEMOTION, pos=(x, y + 25 * abs(frame % 240 - 120)))
        )
    elif trial == "zooming" and frame % 3 == 0:
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x, y)))
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=1 if frame // 42 % 2 else -1))


def measure_panel(root: Node, size: tuple[int, int], wide: bool, trial: str, frames: int) -> str:
    fixture = replace(arrange("duel", "veteran", seed=1), opponent=tree_bot("large", Tree(root)))
    with watching(fixture, size) as app:
        from game.ui.trees.panel import TreePanel

        keys = "\t==" + "x" * wide + {"whole tree": "f", "heat": "t"}.get(trial, "")
        for key in keys:  # with the panel open, twice faster is the speed of play
            post_key(ord(key))
            app.frame(FRAME)
        with timing(TreePanel, "show", "handle", "update", "draw") as spent:
            for frame in range(frames):
                gesture(app, trial, frame)
                app.frame(FRAME)
                spent.append(0.0)
    return summary(spent[:-1])


def measure_recording(opponent: str, ticks: int) -> str:
    with watching(arrange("arena", "veteran", opponent, seed=1, evolving=False), SIZES[0]) as app:
        from game.modes.tanks.view.recorder import Recorder

        with timing(Recorder, "record") as spent:
            for _ in range(ticks):
                app.scenes[-1].game.tick()
                spent.append(0.0)
    return summary([milliseconds for milliseconds in spent if milliseconds])


def summary(milliseconds: list[float]) -> str:
    figures = np.mean(milliseconds), *np.percentile(milliseconds, (50, 99, 100))
    return "".join(f"{figure:8.2f}" for figure in figures)


def report(frames: int) -> None:
    leaves = arrange("duel").mode.leaves
    usual = bushy_tree(300, leaves, Random(0))
    print(f"{'milliseconds':44}{'mean':>8}{'median':>8}{'99th':>8}{'worst':>8}")
    for size, wide in ((SIZES[0], False), (SIZES[1], False), (SIZES[1], True)):
        for trial in TRIALS:
            label = f"300 nodes, {size[1]}p, {'wide' if wide else 'docked'}, {trial}"
            print(f"{label:44}{measure_panel(usual, size, wide, trial, frames)}", flush=True)
    extremes = {"2,000 nodes": bushy_tree(MAX_NODES, leaves, Random(0)), "64 deep": deep_tree()}
    for name, root in extremes.items():
        for trial in TRIALS[:2]:
            label = f"{name}, 1080p, wide, {trial}"
            print(f"{label:44}{measure_panel(root, SIZES[1], True, trial, frames)}", flush=True)
    for opponent, swarm in (("fresh", "networks"), ("veteran", "trees")):
        print(f"{'recording a tick, a swarm of ' + swarm:44}{measure_recording(opponent, 900)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=300, help="in each trial")
    frames = parser.parse_args().frames
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(REDQUEEN_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        report(frames)


if __name__ == "__main__":
    main()
