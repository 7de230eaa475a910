"""Generated levels: rooms, dead ends and guards between a start and a goal on opposite sides."""

from itertools import count
from random import Random

import numpy as np

from game.modes.stealth.floods import Floor
from game.modes.stealth.site import Site
from game.modes.stealth.world import MAX_GUARDS
from game.sim.layouts import Kinds
from game.sim.level import KIND_NUMBERS, Level, Place

_FLOOR, _WALL = KIND_NUMBERS["floor"], KIND_NUMBERS["wall"]
_TILES_A_SCREEN, _TILES_AN_OBSTACLE, _TILES_A_GUARD = 170, 45, 75
_DETOUR_TRIES = 3  # after which a level that needs none will do
_PEACE = 4  # tiles round the start and the goal in which no guard is posted


def generate(seed: int, width: int, height: int) -> Level:
    """It can be won even if the walkers never leave their posts, so every game on it can."""
    random, solvable = Random(seed), 0
    for _ in count():
        site = Site(level := _draft(f"Random {seed}", width, height, random))
        posts = site.floor.watched_from((*site.standers, *site.walkers))
        steps = site.floor.distance(site.start, site.goal, posts)
        if steps and steps <= site.step_limit:
            solvable += 1
            if site.needs_detour or solvable == _DETOUR_TRIES:
                break
    return level


def _draft(name: str, width: int, height: int, random: Random) -> Level:
    """Drawn from west to east, and then mirrored or not."""
    kinds, area = np.full((height, width), _FLOOR, np.uint8), width * height
    for _ in range(area // _TILES_AN_OBSTACLE):
        _add_obstacle(kinds, random)
    screens = min(area // _TILES_A_SCREEN, width // 8)
    for number in range(1, screens + 1):
        _add_screen(kinds, number * width // (screens + 1) + random.randint(-1, 1), random)
    start, goal = (0, random.randrange(height)), (width - 1, random.randrange(height))
    if random.random() < 0.5:
        kinds, start, goal = kinds[:, ::-1].copy(), (width - 1, start[1]), (0, goal[1])
    floor = Floor(kinds == _FLOOR)
    reached = sum(floor.ripples(start))
    kinds[~floor.grid(reached)] = _WALL
    in_the_open = floor.grid(reached & ~floor.around(~reached))
    free = [
        (column, row)
        for row, column in np.argwhere(in_the_open).tolist()
        if not (_is_near((column, row), start) or _is_near((column, row), goal))
    ]
    posts = random.sample(free, min(area // _TILES_A_GUARD, MAX_GUARDS, len(free)))
    standing = random.randint(len(posts) // 3, (len(posts) + 1) // 2)
    marks = {
        "start": [start],
        "goal": [goal],
        "guard": posts[:standing],
        "walker": posts[standing:],
    }
    return Level(name, "Generated.", kinds, {mark: tuple(at) for mark, at in marks.items() if at})


def _add_obstacle(kinds: Kinds, random: Random) -> None:
    """A bar, a corner or a cup, facing any way. It leaves the first and last columns open."""
    shape = np.full((random.randint(2, 3), random.randint(3, 6)), _FLOOR, np.uint8)
    shape[0] = _WALL
    for side in random.choice(((), (0,), (0, -1))):
        shape[:, side] = _WALL
    shape = np.rot90(shape, random.randrange(4))
    rows, columns = shape.shape
    top = random.randint(0, kinds.shape[0] - rows)
    left = random.randint(1, kinds.shape[1] - columns - 1)
    kinds[top : top + rows, left : left + columns][shape == _WALL] = _WALL


def _add_screen(kinds: Kinds, column: int, random: Random) -> None:
    """A wall from top to bottom, with a few doors."""
    height = kinds.shape[0]
    kinds[:, column] = _WALL
    for _ in range(random.randint(1, 2) + height // 16):
        top = random.randint(0, height - 3)
        kinds[top : top + random.randint(2, 3), column - 1 : column + 2] = _FLOOR


def _is_near(one: Place, other: Place) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) < _PEACE
