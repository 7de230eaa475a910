"""Generated levels for a barrage."""

from itertools import product
from random import Random

import numpy as np

from game.sim.level import KIND_NUMBERS, Level

_MATERIALS = ("wall", "wall", "cover", "water")
_OBSTACLES = range(1, 4)  # in each quarter


def generate_level(seed: int, width: int, height: int) -> Level:
    """Four quarters alike. Posts and obstacles share a few rows and columns, which leaves lanes."""
    random, middle = Random(seed), (width // 2, height // 2)
    inner_x, inner_y = (random.randint(3, max(half - 3, 3)) for half in middle)
    post_x = random.randint(inner_x, middle[0] - 2)
    quarter = [(1, 1), (post_x, 1), (1, inner_y), (middle[0], 1)]
    # None stands by the edge or touches a post, so none can shut in any floor.
    sites = [(x, y) for x, y in product({inner_x, post_x}, {inner_y, middle[1] - 1}) if x > 2]
    kinds = np.zeros((height, width), np.uint8)
    for x, y in random.sample(sorted(sites), min(random.choice(_OBSTACLES), len(sites))):
        if not kinds[y - 2 : y + 3, x - 2 : x + 4].any():
            span = random.randint(1, 2) if x + 3 < middle[0] else 1
            kinds[y, x : x + span] = KIND_NUMBERS[random.choice(_MATERIALS)]
    kinds |= kinds[:, ::-1]
    kinds |= kinds[::-1]
    posts = {
        place for x, y in quarter for place in product((x, width - 1 - x), (y, height - 1 - y))
    }
    marks = {"start": (middle,), "turret": tuple(sorted(posts, key=lambda post: post[::-1]))}
    return Level(f"Random {seed}", "Generated.", kinds, marks)
