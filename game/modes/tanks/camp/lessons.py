"""The guided lessons, and the field that a free camp starts from."""

from typing import NamedTuple

from game.sim.level import Level
from game.sim.level_text import parse_level


class Lesson(NamedTuple):
    field: Level  # its name and its `about` are the lesson's
    aim: str  # the slider that it teaches
    goal: str
    measure: str  # the field of a report whose mean is checked
    target: float
    moral: str  # said once the goal is reached


def _field(name: str, about: str, rows: str) -> Level:
    return parse_level(f"about = {about}\n[map]\n{rows}", name, name)


def _open_rows(count: int) -> str:
    return ("." * 29 + "\n") * count


_TURRET_ROW = "...........................!.\n"

PARADE_GROUND = _field(
    "Free camp",
    "Your own field and your own rewards. Breed a team, then fight it.",
    f"""{_open_rows(3)}
    .......................!.....
    .............#...............
    .............#...............
    .............#...............
    .............................
    ...P.....................*...
    .............................
    .............#...............
    .............#...............
    .............#...............
    ......................&......
    {_open_rows(3)}""",
)

LESSONS = (
    Lesson(
        _field(
            "Seek",
            "Recruits are born with random brains. Teach them to find a turret.",
            f"{_open_rows(8)}....P..................!.....\n{_open_rows(8)}",
        ),
        aim="approach",
        goal="reach the turret",
        measure="reached",
        target=0.8,
        moral="Nobody told them how to steer. Those that came closer had the children.",
    ),
    Lesson(
        _field(
            "Dodge",
            "The barracks faces a firing line. Teach the recruits to get out of the shells' way.",
            f"""{(_open_rows(1) + _TURRET_ROW) * 4}
            ......................P......
            {(_TURRET_ROW + _open_rows(1)) * 4}""",
        ),
        aim="avoid",
        goal="come back without a scratch",
        measure="unscathed",
        target=0.75,
        moral="Distance is the best armour. To breed a bolder team, reward hitting the enemy too.",
    ),
    Lesson(
        _field(
            "Go round a wall",
            "Driving straight at the turret leads into a trap. Teach them the long way round.",
            f"""{_open_rows(3)}
            ..........######.............
            ...............#.............
            ...............#.............
            ...............#.............
            ...............#.............
            ......P........#......!......
            ...............#.............
            ...............#.............
            ...............#.............
            ...............#.............
            ..........######.............
            {_open_rows(3)}""",
        ),
        aim="approach",
        goal="reach the turret",
        measure="reached",
        target=0.6,
        moral="They have learnt to follow the route, even where it leads away from the turret.",
    ),
)
