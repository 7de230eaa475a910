"""What anybody can read off the map: its places, and the posts that overlook them."""

from enum import IntEnum
from typing import Annotated

from ai.records import Float, Int, Slots
from game.modes.ctf.world import MAX_MEMBERS, Point

RINGS = 3


class Site(IntEnum):
    """A place that is worth holding, as one team sees it."""

    OWN_FLAG = 0
    ENEMY_FLAG = 1
    ENEMY_HOME = 2
    ENEMY_GATE = 3  # on their way out of their spawn
    MIDDLE = 4


class Post:
    """A tile from which a site can be seen. Each point is one to look at."""

    x: Float
    y: Float
    approach: Point  # where those from the enemy's spawn come into view
    widest: Point  # the most open quarter
    second: Point  # and the most open beside that


class Ring:
    count: Int
    posts: Annotated[Slots[Post], MAX_MEMBERS]  # the most sheltered first


class Station:
    x: Float
    y: Float
    rings: Annotated[Slots[Ring], RINGS]  # from the nearest


class Atlas:
    """One for each team."""

    width: Int
    height: Int
    spawn: Point
    spawn_radius: Float
    starts: Annotated[Slots[Point], MAX_MEMBERS]
    home: Point  # where it scores
    enemy_spawn: Point
    stations: Annotated[Slots[Station], len(Site)]
