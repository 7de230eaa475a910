"""Training flat out in the lab's window, beside `redqueen train` with none.

python -m benchmarks.lab [CASE ...]

Both are timed alike, from the first to the last time that their history grows.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from game.store.recipes import Choices

CASES: dict[str, Choices] = {
    "rtneat": {"mode": "arena", "method": "rtneat", "generations": 600},
    "gp": {"mode": "duel", "method": "gp", "generations": 40},
    "neat": {"mode": "duel", "method": "neat", "generations": 60},
    "skirmish": {"mode": "skirmish", "method": "gp", "population": 16, "generations": 6},
}
WORKERS = 2
_POLL_SECONDS = 0.08


def rate_of(folder: Path, total: int, wait: Callable[[], object]) -> float:
    """Generations a second."""
    history, written = folder / "history.csv", dict[int, float]()
    while total not in written:
        wait()
        if history.exists() and (when := history.stat().st_mtime) not in written.values():
            latest = history.read_text().rstrip().rpartition("\n")[2].partition(",")[0]
            written.setdefault(int(latest) if latest.isdigit() else 0, when)
    first = min(count for count in written if count)
    return (total - first) / (written[total] - written[first])


def headless(choices: Choices, folder: Path) -> float:
    flags = [f"--{key}={value}" for key, value in choices.items() if key != "mode"]
    command = [sys.executable, "-m", "game", "train", choices["mode"], *flags, f"--out={folder}"]
    with subprocess.Popen(
        [*command, f"--workers={WORKERS}", "--json"], stdout=subprocess.DEVNULL
    ) as run:

        def wait() -> None:
            assert not run.poll(), "the training failed"
            time.sleep(_POLL_SECONDS)

        return rate_of(folder, choices["generations"], wait)


def windowed(choices: Choices, folder: Path) -> tuple[float, float, float]:
    """Also the share of a core that the window took, and its longest frame in seconds."""
    from game.lab.order import Order
    from game.ui.launch import opened_lab

    with opened_lab(Order((choices,), folder, worker_count=WORKERS)) as app:
        import pygame

        from game.ui.lab.dial import FLAT_OUT
        from game.ui.lab.room import Lab

        while not isinstance(lab := app.scenes[-1], Lab):
            app.frame(0.0)
        lab.projection.dial.turn_to(FLAT_OUT)
        clock, frames = pygame.Clock(), list[float]()

        def wait() -> None:
            assert app.scenes and not lab.trainer.fault, lab.trainer.fault or "it was closed"
            seconds, start = clock.tick(lab.frame_rate) / 1000, time.perf_counter()
            app.frame(seconds)
            frames.append(time.perf_counter() - start)

        start, used = time.perf_counter(), time.process_time()
        rate = rate_of(folder, choices["generations"], wait)
        return rate, (time.process_time() - used) / (time.perf_counter() - start), max(frames)


def main() -> None:
    for name in sys.argv[1:] or CASES:
        with tempfile.TemporaryDirectory() as folder:
            plain = headless(CASES[name], Path(folder, "headless"))
            watched, share, longest = windowed(CASES[name], Path(folder, "watched"))
        print(
            f"{name:9}{plain:7.2f} generations/s headless,{watched:7.2f} watched: "
            f"{watched / plain:.0%}. The window took {share:.1%} of a core, "
            f"and its longest frame {1000 * longest:.0f} ms."
        )


if __name__ == "__main__":
    main()
