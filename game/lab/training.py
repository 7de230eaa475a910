"""Breeding a champion without a window: what every method's run provides."""

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Protocol

from ai.evolve.statistics import Statistics
from game.lab.course import Course
from game.lab.methods import Method
from game.lab.neat_training import NeatTraining
from game.lab.network_training import NetworkTraining
from game.lab.tree_training import CoevolutionTraining, GpTraining
from game.modes.bot import Bot


class Training(Protocol):
    course: Course

    @property
    def ticks(self) -> int:
        """Simulated so far."""

    @property
    def generations(self) -> int: ...
    @property
    def evaluations(self) -> int: ...
    @property
    def history(self) -> Sequence[Statistics]:
        """For each generation, if the method breeds trees."""

    def run_generation(self) -> None: ...
    def best_fitness(self) -> float: ...
    def digest(self) -> str: ...

    def champion(self, name: str, origin: str) -> Bot:
        """The finalist that does best against the teachers, on levels new to it."""


def start_training(course: Course, workers: Executor) -> Training:
    if course.method == Method.GP:
        return GpTraining(course, workers)
    if course.method == Method.COEVOLVE:
        return CoevolutionTraining(course, workers)
    if course.method == Method.NEAT:
        return NeatTraining(course, workers)
    return NetworkTraining(course, workers)
