"""The window's frame times, start-up times and memory, with a scripted player at the controls.

Run `xvfb-run -s "-screen 0 1280x720x24" python -m benchmarks.window`, or leave out `xvfb-run` on
a desktop. Each measurement is a fresh process with an empty home. Memory is read on Linux only.
"""

import argparse
import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.modes.tanks.view.game import TankGame
    from game.ui.app import App

FRAME_RATE = 60
REPEATS = 3  # in turns, because one game's 99th percentile rests on a few explosions
TRIALS = {
    "off": "evolution off",
    "on": "evolution on",
    "panel": "evolution on, brain panel",
    "dynamic": "both switches on",
    "toggled": "both switches, toggled",
}
_TOGGLES = "vvll"  # a key a second, so that each switch is off for one second in four

Figures = dict[str, Any]


def post_key(code: int, scancode: int = 0, down: bool = True) -> None:
    import pygame

    kind = pygame.KEYDOWN if down else pygame.KEYUP
    pygame.event.post(pygame.Event(kind, key=code, scancode=scancode, mod=0, unicode=""))


def toggle(frame: int) -> bool:
    """Work the two switches now and then. Returns whether this frame has one to handle."""
    second, rest = divmod(frame + 1, FRAME_RATE)
    if not rest:
        post_key(ord(_TOGGLES[(second - 1) % len(_TOGGLES)]))
    return not rest


class ScriptedPlayer:
    """Swerves about, dashes, lays mines and fires at the nearest enemy, through real events."""

    def __init__(self, app: "App") -> None:
        import pygame

        self._app, self._random = app, Random(0)
        self._keys = (
            *(pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D),
            *(pygame.KSCAN_SPACE, pygame.KSCAN_E),
        )

    def act(self, game: "TankGame") -> None:
        import pygame

        me, *others = game.contest.frame.tanks
        enemies = [tank for tank in others if tank.alive] or [me]
        target = min(enemies, key=lambda tank: (tank.x - me.x) ** 2 + (tank.y - me.y) ** 2)
        trigger = pygame.MOUSEBUTTONDOWN if me.heat < 0.8 else pygame.MOUSEBUTTONUP
        pointer = game.field.camera.pixel((target.x, target.y))
        pygame.event.post(pygame.Event(trigger, button=pygame.BUTTON_LEFT, pos=pointer))
        for scancode in self._keys:
            if self._random.random() < 0.02:
                post_key(0, scancode, down=scancode not in self._app.held.scancodes)


def measure_frames(trial: str, seconds: float, level: str | None) -> Figures:
    """The work in each frame of play. Changes of scene are left out, and the wait for the next."""
    import numpy as np
    import pygame

    from game.lab.fixture import arrange
    from game.modes.tanks.view.game import TankGame
    from game.ui.launch import opened
    from game.ui.scenes.play import Play

    times: list[float] = []
    toggling: list[float] = []
    opponent = None if trial in ("dynamic", "toggled") else "fresh"
    with opened(arrange("arena", None, opponent, level, seed=1, evolving=trial != "off")) as app:
        clock, player = pygame.Clock(), ScriptedPlayer(app)
        while len(times) < seconds * FRAME_RATE:
            elapsed, scene = min(clock.tick(FRAME_RATE) / 1000, 0.1), app.scenes[-1]
            toggles = False
            if isinstance(scene, Play) and isinstance(scene.game, TankGame):
                player.act(scene.game)
                toggles = trial == "toggled" and toggle(len(times))
                if trial == "panel" and len(times) % (2 * FRAME_RATE) == 0:
                    post_key(pygame.K_TAB)
            elif scene.floats:
                post_key(pygame.K_1)
                post_key(pygame.K_RETURN)
            start = time.perf_counter()
            app.frame(elapsed)
            if isinstance(scene, Play) and scene is app.scenes[-1]:
                times.append(1000 * (time.perf_counter() - start))
                toggling += times[-1:] * toggles
        typical, percentile, worst = np.percentile(times, (50, 99, 100))
        workers = [peak_megabytes(child.pid) for child in multiprocessing.active_children()]
        return {
            "median": typical,
            "99th": percentile,
            "worst": worst,
            "toggle": max(toggling, default=0.0),
            "window": peak_megabytes(os.getpid()),
            "worker": max(workers),
        }


def measure_start(launched: float) -> Figures:
    """Play is pressed in the menu's first frame, so no compiling has been done behind it."""
    from game.ui.launch import opened

    with opened() as app:
        import pygame

        from game.ui.scenes.play import Play

        app.frame(0.0)
        menu, clock = time.time(), pygame.Clock()
        post_key(pygame.K_RETURN)
        while not isinstance(app.scenes[-1], Play):
            app.frame(clock.tick(app.scenes[-1].frame_rate) / 1000)
        return {"menu": menu - launched, "round": time.time() - menu}


def peak_megabytes(pid: int | None) -> float:
    status = Path(f"/proc/{pid}/status")
    if not status.exists():
        return float("nan")
    return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024


def in_fresh_process(trial: str, cache: str) -> Figures:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"REDQUEEN_HOME": home, "XDG_CACHE_HOME": cache}
        command = [sys.executable, "-m", "benchmarks.window", *sys.argv[1:]]
        command += ["--trial", trial, "--launched", str(time.time())]
        figures: Figures = json.loads(subprocess.check_output(command, env=environment))
        return figures


def report(cache: str) -> None:
    for label in ("first start", "later start"):
        start = in_fresh_process("start", cache)
        print(f"{label}: menu in {start['menu']:.2f} s, then a round in {start['round']:.2f} s")
        prepare = [sys.executable, "-m", "game", "prepare"]  # whatever that start did not finish
        subprocess.check_output(prepare, env=os.environ | {"XDG_CACHE_HOME": cache})
    print(f"\n{'':26}{'median':>9}{'99th':>9}{'worst':>9}{'window':>9}{'worker':>9}")
    runs = [{trial: in_fresh_process(trial, cache) for trial in TRIALS} for _ in range(REPEATS)]
    results = {}
    for trial, label in TRIALS.items():
        row = results[trial] = {
            name: (median if name in ("median", "99th") else max)(run[trial][name] for run in runs)
            for name in runs[0][trial]
        }
        times = "".join(f"{row[name]:6.1f} ms" for name in ("median", "99th", "worst"))
        print(f"{label:26}{times}{row['window']:6.0f} MB{row['worker']:6.0f} MB")
    added = results["on"]["99th"] / results["off"]["99th"] - 1
    print(f"\nEvolution changes the 99th percentile by {added:+.0%}.")
    print(f"The slowest frame that worked a switch took {results['toggled']['toggle']:.1f} ms.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="of play in each trial")
    parser.add_argument("--level", help="instead of the shipped ones")
    parser.add_argument("--trial", choices=["start", *TRIALS], help="run just this, and print JSON")
    parser.add_argument("--launched", type=float, default=time.time(), help=argparse.SUPPRESS)
    options = parser.parse_args()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if options.trial == "start":
        print(json.dumps(measure_start(options.launched)))
    elif options.trial:
        print(json.dumps(measure_frames(options.trial, options.seconds, options.level)))
    else:
        with tempfile.TemporaryDirectory() as cache:
            report(cache)


if __name__ == "__main__":
    main()
