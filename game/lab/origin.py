"""The commands that repeat a run, which its champion carries."""

import json
import shlex
from pathlib import Path

from game.lab.course import Course, academy_for
from game.lab.methods import Method


def origin_of(course: Course, generations: int, name: str | None) -> str:
    """Bots are traded, so files are named without their folders."""
    recipe, usual = course.recipe, course.usual
    against = () if recipe.against == usual.against else recipe.against
    words = ["redqueen", "train", recipe.mode]
    references = {"--against": against, "--level": recipe.levels, "--from": recipe.founders}
    for flag, names in (references | {"--name": (name,) if name else ()}).items():
        for each in names:
            words += flag, "".join(filter(str.isprintable, Path(each).name))
    words += "--population", str(course.population)
    if course.method == Method.RTNEAT:
        words += "--field", str(course.crowd), "--keep", recipe.keep
    else:
        words += "--method", course.method, "--role", course.role
        if len(academy_for(course.mode, course.role).fitnesses) > 1:
            words += "--fitness", course.fitness.name
    if recipe.heats != usual.heats:
        words += "--set", f"heats={json.dumps(recipe.heats, separators=(',', ':'))}"
    if recipe.one_game:
        words += "--set", "one_game=true"
    for table in ("weights", "search"):
        for key, value in getattr(recipe, table).items():
            if value != getattr(usual, table)[key]:
                words += "--set", f"{table}.{key}={json.dumps(value)}"
    words += "--generations", str(generations), "--seed", str(course.seed)
    ancestry = [bot.about for bot in course.founders if bot.about.startswith("redqueen train")]
    return "; ".join([*ancestry, shlex.join(words)])
