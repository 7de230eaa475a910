"""Evaluations that rtNEAT needs on XOR and on double pole balancing, beside the published NEAT's.

Run `python -m benchmarks.neat_tasks`. The examples' settings were tuned on seeds from 1000 up.
"""

import argparse
import statistics
from collections.abc import Callable
from functools import partial

from ai.nets.blueprint import Blueprint
from examples import double_pole, xor

# Each with its mean in Stanley and Miikkulainen (2002).
TASKS: tuple[tuple[str, Callable[[int], tuple[Blueprint | None, int]], int], ...] = (
    ("double pole", double_pole.solve, 3600),
    ("XOR, scored by squared error", xor.solve, 4755),
    ("XOR, scored as in the paper", partial(xor.solve, score=xor.papers_score), 4755),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    for name, solve, published in TASKS:
        results = [solve(options.first_seed + run) for run in range(options.runs)]
        counts = [evaluations for _, evaluations in results]  # a failure counts its whole budget
        failures = sum(winner is None for winner, _ in results)
        print(
            f"{name}: {failures} failures in {options.runs} runs; evaluations: "
            f"mean {statistics.mean(counts):,.0f} (published {published:,}), "
            f"standard deviation {statistics.pstdev(counts):,.0f}, "
            f"median {statistics.median(counts):,.0f}, most {max(counts):,}"
        )


if __name__ == "__main__":
    main()
