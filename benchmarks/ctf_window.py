"""Frame times in capture the flag, at 15 a side with a wave every two seconds.

Run `xvfb-run -s "-screen 0 3840x2160x24" python -m benchmarks.ctf_window`, or leave out
`xvfb-run` on a desktop. A frame is all of `App.frame`: input, ticks, drawing and the flip.
"""

import argparse
import time
from dataclasses import replace

import numpy as np
import pygame

from benchmarks.window import FRAME_RATE, post_key
from game.lab.fixture import Fixture, arrange
from game.modes.ctf.view.game import CtfGame
from game.sim.ticks import seconds
from game.ui.app import App
from game.ui.launch import opened
from game.ui.scenes.play import Play

SIZES = ((1280, 720), (1920, 1080), (3840, 2160))
WARM_UP_FRAMES = FRAME_RATE
OPENING = seconds(8)  # after which the teams have met


def measure(app: App, fixture: Fixture, size: tuple[int, int], trial: str, frames: int) -> str:
    pygame.display.set_mode(size, pygame.RESIZABLE)
    app.swap(play := Play(app, fixture))
    game = play.game
    assert isinstance(game, CtfGame)
    game.match.world.wave_ticks = seconds(2)
    for _ in range(OPENING):
        game.tick()
    if trial != "watching":
        post_key(pygame.K_d if trial == "driving" else pygame.K_e)
    if trial == "panel":
        post_key(pygame.K_TAB)
        play.pace.speed = 4.0  # the panel slows time to a quarter
    rows = []
    for _ in range(WARM_UP_FRAMES + frames):
        start = time.thread_time()
        app.frame(1 / FRAME_RATE)
        rows.append((1000 * (time.thread_time() - start), len(game.frame.figures)))
    times, counts = np.array(rows[WARM_UP_FRAMES:]).T
    median, worst = np.percentile(times, (50, 99))
    return (
        f"{f'{size[0]} × {size[1]}, {trial}':26}{counts.mean():6.0f}{median:9.1f} ms{worst:9.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8, help="of play in each trial")
    frames = round(parser.parse_args().seconds * FRAME_RATE)
    played = arrange("ctf", None, "veteran", "bazaar", seed=1, overseer="veteran")
    watched = replace(played, first=played.bots[1])
    trials = {"commanding": played, "driving": played, "watching": watched, "panel": watched}
    with opened(played) as app:
        while not isinstance(app.scenes[-1], Play):
            app.frame(pygame.time.wait(30) / 1000)
        print(f"{'':26}{'shown':>6}{'CPU median':>12}{'CPU 99th':>12}")
        for size in SIZES:
            for trial, fixture in trials.items():
                print(measure(app, fixture, size, trial, frames), flush=True)


if __name__ == "__main__":
    main()
