"""Training in short spells, on a level that may change between them. Each is a pure job."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from game.lab.course import course_for
from game.lab.training import start_training
from game.lab.workers import InlineWorker
from game.modes.bot import Bot
from game.modes.weights import Fitness
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.store.recipes import Recipe

Sight = TypeVar("Sight")
Watcher = Callable[[Level, Sequence[Bot], int, Fitness], Sight]  # the number is a game's seed


class Spell(NamedTuple):
    recipe: Recipe
    level: Level
    generations: int  # to breed before anybody is watched
    progress: bytes | None  # that the spell before left


class Harvest(NamedTuple, Generic[Sight]):
    progress: bytes
    generation: int  # that was watched, counting from 1
    sight: Sight


def train_for(spell: Spell, watch: Watcher[Sight]) -> Harvest[Sight]:
    """The whole population is then watched, all in the same game."""
    course = replace(course_for(spell.recipe), levels=[spell.level])
    training = start_training(course, InlineWorker())
    if spell.progress:
        training.resume(spell.progress)
    for _ in range(spell.generations):
        training.run_generation()
    family, seed = training.family, derive_seed(course.seed, "watched", training.generations)
    bots = [training.embody(family[place].genome) for place in range(len(family.living))]
    sight = watch(spell.level, bots, seed, course.fitness)
    return Harvest(training.encode(), training.generations + 1, sight)
