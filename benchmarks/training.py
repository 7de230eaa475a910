"""How many times faster than real time `redqueen train arena` runs, breeding included.

python -m benchmarks.training
"""

import json
import subprocess
import sys
import tempfile

CASES = (
    "arena --seed 1",
    "arena --seed 2",
    "arena --seed 3 --level random:7:64x64",
    "arena --seed 4 --population 500 --generations 30",
    "duel --seed 1 --from fresh --generations 20",
)


def main() -> None:
    for case in CASES:
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "game", "train", *case.split(), "--out", folder]
            result = json.loads(subprocess.check_output([*command, "--json"]))
        print(
            f"train {case:50}{result['game_seconds'] / result['seconds']:8,.0f} × real time,"
            f"{result['evaluations'] / result['seconds']:7,.0f} births/s, {result['seconds']:.1f} s"
        )


if __name__ == "__main__":
    main()
