"""The guards' rounds for one game."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.modes.stealth.site import Site
from game.modes.stealth.world import ROUND, WALK
from game.sim.level import Place

Round = list[Place]  # where a guard is after each step, until it starts over

_LEASH = 4  # tiles from its post, which is about how far 20 aimless steps lead
_STRAIGHT_ODDS = 4  # against each turn
_MOST_DRAWS = 40
_STEPS = (1, 0), (0, 1), (-1, 0), (0, -1)


class Patrols(NamedTuple):
    walks: list[Round]  # for each of the site's walkers
    par: int | None  # the fewest steps that reach the goal; None if none do


@lru_cache(maxsize=256)  # a trial plays the same games again and again
def draw_patrols(site: Site, seed: int) -> Patrols:
    """Walks that leave no way through in time are drawn again. Failing that, the walkers stand."""
    if not site.walkers:
        return Patrols([], site.shortest)
    random = Random(seed)
    for _ in range(_MOST_DRAWS if site.shortest else 1):
        patrols = _timed(site, [_walk(site, post, random) for post in site.walkers])
        if patrols.par:
            return patrols
    standing = _timed(site, [[post] * ROUND for post in site.walkers])
    return standing if standing.par else patrols


def _timed(site: Site, walks: list[Round]) -> Patrols:
    watches = [site.watched | site.floor.watched_from(now) for now in zip(*walks, strict=True)]
    return Patrols(walks, site.floor.fewest_steps(site.start, site.goal, watches, site.step_limit))


def _walk(site: Site, post: Place, random: Random) -> Round:
    out, before = [post], post
    for _ in range(WALK):
        before, here = out[-1], random.choice(_onward(site, post, before, out[-1]))
        out.append(here)
    return out + out[-2:0:-1]


@lru_cache(maxsize=1 << 15)
def _onward(site: Site, post: Place, before: Place, here: Place) -> list[Place]:
    """A walker turns back only at a dead end, and never comes near enough to watch the start."""
    floor, (column, row) = site.floor, here
    allowed = floor.open & ~floor.watched_from([site.start])
    places = [
        (column + across, row + down)
        for across, down in _STEPS
        if max(abs(column + across - post[0]), abs(row + down - post[1])) <= _LEASH
        if allowed & floor.tile((column + across, row + down))
    ]
    onward = [place for place in places if place != before] or places or [here]
    straight = 2 * column - before[0], 2 * row - before[1]
    return onward + [straight] * (_STRAIGHT_ODDS - 1) * (straight in onward)
