"""Frame times in a skirmish, with 500 units fighting on screen, fog, an overlay and the panel.

Run `xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.skirmish_window`, or leave out
`xvfb-run` on a desktop. A frame is all of `App.frame`: input, ticks, drawing and the flip. The
fallen are replaced between frames, and all of the player's units are selected. The last trials
are against the roster, with evolution and dynamic difficulty on, and then toggled as well.
"""

import argparse
import os
import time
from random import Random

import numpy as np
import pygame

from benchmarks.window import FRAME_RATE, peak_megabytes, post_key, toggle
from game.lab.fixture import Fixture, arrange
from game.modes.skirmish.entries import spawn
from game.modes.skirmish.kinds import EXTRACTOR, SOLDIERS
from game.modes.skirmish.view.game import SkirmishGame
from game.modes.skirmish.world import NONE
from game.ui.app import App
from game.ui.launch import opened
from game.ui.scenes.play import Play

SIZES = ((1280, 720), (1920, 1080))
WARM_UP_FRAMES = 2 * FRAME_RATE


class Melee:
    """Keeps two armies on screen in the middle of the level, one on each side of a front."""

    def __init__(self, game: SkirmishGame, units: int) -> None:
        self._game, self._units, self._random = game, units, Random(0)
        self._camera, level = game.field.camera, game.match.level
        self.middle = level.width / 2, level.height / 2
        self._camera.zoom_by(-2, self._camera.area.center)
        self._camera.centre_on(self.middle)

    @property
    def on_screen(self) -> int:
        figures = self._game.staff.frame.figures
        return int((self._camera.shows(figures["place"]) & (figures["kind"] < EXTRACTOR)).sum())

    def reinforce(self) -> None:
        match, staff, vary = self._game.match, self._game.staff, self._random.uniform
        for player in match.world.players[:2]:
            player.energy.stock = player.storage
        for _ in range(min(self._units + 20 - self.on_screen, 20)):
            seat, kind = self._random.randrange(2), self._random.choice(SOLDIERS)
            x, y = self.middle[0] + vary(0, 9 if seat else -16), self.middle[1] + vary(-13, 13)
            if (
                match.level.walkable[int(y), int(x)]
                and spawn(match.worlds, seat, kind, x, y) == NONE
            ):
                break
        staff.selection.become(staff.frame, staff.frame.own)


def measure(
    app: App, fixture: Fixture, size: tuple[int, int], trial: str, units: int, seconds: float
) -> str:
    pygame.display.set_mode(size, pygame.RESIZABLE)
    app.swap(play := Play(app, fixture))
    app.frame(0.0)
    assert isinstance(play.game, SkirmishGame)
    play.session.direction.spoil("it is a benchmark")  # so that one Tab opens the panel
    for key in (pygame.K_o, pygame.K_o, pygame.K_o, pygame.K_TAB):
        post_key(key)
    app.frame(0.0)
    play.pace.speed = 4.0  # the panel slows time to a quarter
    melee, clock, rows = Melee(play.game, units), pygame.Clock(), []
    for number in range(WARM_UP_FRAMES + round(seconds * FRAME_RATE)):
        melee.reinforce()
        sway = 4 * np.sin(number / 20) * (trial == "scrolling")
        play.game.field.camera.centre_on((melee.middle[0] + sway, melee.middle[1]))
        toggles = trial == "toggled" and toggle(number)
        clock.tick(FRAME_RATE)
        wall, processor = time.perf_counter(), time.thread_time()
        app.frame(1 / FRAME_RATE)
        spent = time.thread_time() - processor, time.perf_counter() - wall
        rows.append((*spent, melee.on_screen, toggles))
    processors, walls, counts, toggled = np.array(rows[WARM_UP_FRAMES:]).T
    times = np.percentile([processors, walls], (50, 99), axis=1).T.ravel() * 1000
    if toggled.any():
        times = np.append(times, 1000 * walls[toggled > 0].max())
    label = f"{size[0]} × {size[1]}, {trial}"
    return f"{label:24}{counts.mean():6.0f}" + "".join(f"{each:9.1f} ms" for each in times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="of play in each trial")
    parser.add_argument("--units", type=int, default=500, help="on screen")
    parser.add_argument("--level", default="random:1:96x96")
    options = parser.parse_args()
    fixed, dynamic = (
        arrange("skirmish", None, opponent, options.level, seed=1, evolving=not opponent, players=2)
        for opponent in ("veteran", None)
    )
    trials = {"still": fixed, "scrolling": fixed, "both on": dynamic, "toggled": dynamic}
    with opened(fixed) as app:
        while not isinstance(app.scenes[-1], Play):
            app.frame(pygame.time.wait(30) / 1000)
        headings = ("CPU median", "CPU 99th", "wall median", "wall 99th", "max toggle")
        print(f"{'':24}{'units':>6}" + "".join(f"{heading:>12}" for heading in headings))
        for size in SIZES:
            for trial, fixture in trials.items():
                print(measure(app, fixture, size, trial, options.units, options.seconds))
        print(f"The window's peak memory was {peak_megabytes(os.getpid()):.0f} MB.")


if __name__ == "__main__":
    main()
