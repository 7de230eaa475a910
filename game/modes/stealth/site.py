"""What follows from a level alone, worked out once."""

from functools import cached_property, lru_cache

from game.modes.stealth.floods import Floor
from game.modes.stealth.world import MAX_GUARDS, MAX_SIDE, MAX_STEPS
from game.sim.level import Level, Place
from game.sim.level_text import SYMBOLS
from game.sim.terrain import lay_tiles

PIERCES_STEPS = 25
_PIERCES_LONGEST = 15  # of the shortest routes through her maps
_STEPS_A_TILE = 8  # by which a level's shortest route is longer than that


class Site:
    """The level must have one start and one goal."""

    def __init__(self, level: Level) -> None:
        if max(level.width, level.height) > MAX_SIDE:
            raise ValueError(f"a stealth level has at most {MAX_SIDE} tiles a side")
        (self.start,), (self.goal,) = level.marks["start"], level.marks["goal"]
        self.standers, self.walkers = level.marks.get("guard", ()), level.marks.get("walker", ())
        self.tiles, self.floor = lay_tiles(level.kinds), Floor(level.walkable)
        self.watched = self.floor.watched_from(self.standers)  # at every step
        self.shortest = self.floor.distance(self.start, self.goal, self.watched)
        extra = _STEPS_A_TILE * max((self.shortest or 0) - _PIERCES_LONGEST, 0)
        self.step_limit = min(PIERCES_STEPS + extra, MAX_STEPS)
        self._roads: dict[Place, int] = {}

    @property
    def needs_detour(self) -> bool:
        """Whether every route has a step that leads away from the goal."""
        return self.shortest != self.crow_flies(self.start)

    def crow_flies(self, place: Place) -> int:
        """The Manhattan distance to the goal."""
        return abs(self.goal[0] - place[0]) + abs(self.goal[1] - place[1])

    def road_from(self, place: Place) -> int:
        """Steps to the goal, round walls and standing guards. A step into a block is one lost."""
        if place not in self._roads:
            tile = self.floor.tile(place)
            if tile & self.watched:
                rings = reversed(list(enumerate(self._rings)))
                found = (at + 1 for at, ring in rings if ring & self.floor.around(tile))
            else:
                found = (at for at, ring in enumerate(self._rings) if ring & tile)
            self._roads[place] = next(found, len(self._rings))
        return self._roads[place]

    @cached_property
    def _rings(self) -> list[int]:
        return list(self.floor.ripples(self.goal, self.watched))


site_of = lru_cache(maxsize=256)(Site)


def fault_in(level: Level) -> str | None:
    """Why a level cannot be played, and how to mend that."""
    if max(level.width, level.height) > MAX_SIDE:
        return f"It is too large for stealth. Keep each side to {MAX_SIDE} tiles."
    for mark in ("start", "goal"):
        if (found := len(level.marks.get(mark, ()))) != 1:
            has = f"{found} {mark}s" if found else f"no {mark}"
            return f"It has {has}, and stealth needs one. Mark it on the map with {SYMBOLS[mark]}."
    site = site_of(level)
    if len(guards := (*site.standers, *site.walkers)) > MAX_GUARDS:
        return f"It has {len(guards)} guards, and stealth takes {MAX_GUARDS}. Remove some."
    if site.floor.tile(site.start) & site.floor.watched_from(guards):
        return "A guard is next to the start. Move it away."
    if site.shortest is None:
        return "Walls and standing guards cut the goal off from the start. Open a way to it."
    return None
