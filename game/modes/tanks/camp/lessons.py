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
        moral="Nobody told them how to steer. Those that happened to come closer had the children.",
    ),
    Lesson(
        _field(
            "Dodge",
            "Turrets cover the whole field. Teach the recruits to stay out of the shells' way.",
            f"""{_open_rows(2)}
            ....!.........!.........!....
            {_open_rows(5)}
            ........!.....P.....!........
            {_open_rows(5)}
            ....!.........!.........!....
            {_open_rows(2)}""",
        ),
        aim="avoid",
        goal="come back without a scratch",
        measure="unscathed",
        target=0.6,
        moral="Click a recruit, and watch its brain as a shell comes near.",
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
        target=0.7,
        moral="They have learnt to trust their sense of the route over the sight of the target.",
    ),
)
