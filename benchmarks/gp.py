"""`redqueen train duel --method gp` with its defaults, and its champions on levels new to them.

python -m benchmarks.gp [METHOD]
"""

import json
import subprocess
import sys
import tempfile
from typing import Any

SEEDS = range(1, 6)
GAMES = 1000
LEVELS = [word for number in range(101, 121) for word in ("--level", f"random:{number}")]


def redqueen(*words: str) -> Any:
    command = [sys.executable, "-m", "game", *words, "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def main(method: str = "gp") -> None:
    print(f"{'seed':>4}{'seconds':>9}{'nodes':>7}{'wins against veteran':>22}")
    for seed in SEEDS:
        with tempfile.TemporaryDirectory() as folder:
            run = redqueen("train", "duel", "--method", method, f"--seed={seed}", "--out", folder)
            trial = redqueen(
                "match", "duel", run["champion"], "veteran", f"--games={GAMES}", *LEVELS
            )
        share = trial["wins"] / GAMES
        print(f"{seed:4}{run['seconds']:9.1f}{run['nodes']:7}{share:22.1%}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
