"""What the hall and the window's ladder cost a frame, with many bots. It needs a display.

Times are the window thread's own processor time, so other programs do not count.
"""

import os
import statistics
import tempfile
import time
from dataclasses import replace

import pygame

from game.modes.registry import MODES
from game.store.bot_files import encode_bot
from game.store.bots import find_bot, saved_folder, saved_path
from game.ui.app import App
from game.ui.launch import opened

BOTS = 500
MODELS = (("duel", "champion"), ("arena", "fresh"), ("duel", "sniper"), ("skirmish", "winfast"))
STEPS = (
    ("Open the hall", "c", 1),
    ("While it reads", None, 300),
    ("Move down", "down", 60),
    ("Order by name, then rating", "o", 2),
    ("Delete", "delete", 1),
    ("Undo", "z", 1),
    ("Open the ladder's set-up", "l", 1),
    ("Start the ladder", "return", 1),
    ("While it plays", None, 900),
    ("Stop it", "escape", 1),
)


def frame_times(app: App, key: str | None, frames: int) -> list[float]:
    clock, times = pygame.Clock(), []
    for _ in range(frames):
        if key:
            code = pygame.key.key_code(key)
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=code, scancode=0, mod=0, unicode=""))
        start = time.thread_time()
        app.frame(1 / 60)
        times.append(1000 * (time.thread_time() - start))
        clock.tick(60)
    return times


def main() -> None:
    models = [(find_bot(MODES[mode], name), MODES[mode]) for mode, name in MODELS]
    saved_folder().mkdir()
    for number in range(BOTS):
        (bot, mode), name = models[number % len(models)], f"Trainee {number}"
        saved_path(name).write_bytes(encode_bot(replace(bot, name=name), mode))
    with opened() as app:
        frame_times(app, None, 30)
        for words, key, frames in STEPS:
            times = frame_times(app, key, frames)
            print(f"{words:30}median {statistics.median(times):5.1f} ms, worst {max(times):5.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["REDQUEEN_HOME"]:
        main()
