"""How soon the boot camp's lessons are passed, and what each slider breeds.

python -m benchmarks.camp
"""

import math
import time
from statistics import fmean, median

from game.lab.camp import Camp, load_camp_code
from game.modes.tanks.camp.lessons import LESSONS, PARADE_GROUND, Lesson
from game.modes.tanks.camp.reports import AIMS
from game.sim.ticks import TICKS_PER_SECOND, seconds

_LESSON_SEEDS, _SLIDER_SEEDS = range(20), range(5)
_LESSON_SECONDS, _SLIDER_SECONDS = 300, 120


def seconds_to_pass(lesson: Lesson, weight: float, seed: int) -> float:
    camp = Camp(lesson.field, seed, lesson)
    camp.reward(lesson.aim, weight)
    while camp.passed_at is None and camp.match.ticks < seconds(_LESSON_SECONDS):
        camp.run(seconds(2))
    return math.inf if camp.passed_at is None else camp.passed_at / TICKS_PER_SECOND


def gauge_after(aim: str, weight: float, seed: int) -> float:
    camp = Camp(PARADE_GROUND, seed)
    camp.reward(aim, weight)
    camp.run(seconds(_SLIDER_SECONDS))
    return float(getattr(camp.form, AIMS[aim].gauge))


def main() -> None:
    load_camp_code()
    for lesson in LESSONS:
        taught = sorted(seconds_to_pass(lesson, 1.0, seed) for seed in _LESSON_SEEDS)
        flukes = sum(seconds_to_pass(lesson, 0.0, seed) < math.inf for seed in _LESSON_SEEDS)
        print(
            f"{lesson.field.name}: median {median(taught):g} s, {taught[0]:g} to {taught[-1]:g} s; "
            f"{flukes} of {len(taught)} pass with no reward"
        )
    started = time.process_time()
    for key, aim in AIMS.items():
        ends = [fmean(gauge_after(key, way, seed) for seed in _SLIDER_SEEDS) for way in (1, -1)]
        print(f"{aim.label}: {ends[0]:.1f} rewarded, {ends[1]:.1f} punished ({aim.unit})")
    played = 2 * len(AIMS) * len(_SLIDER_SEEDS) * _SLIDER_SECONDS
    print(f"{played / (time.process_time() - started):,.0f} × real time")


if __name__ == "__main__":
    main()
