"""Breeding a champion without a window, by whichever method a course asks for."""

from concurrent.futures import Executor
from typing import Any

from game.lab.block_training import BlockTraining
from game.lab.course import Course
from game.lab.methods import Method
from game.lab.neat_training import NeatTraining
from game.lab.network_training import NetworkTraining
from game.lab.parameter_training import ParameterTraining
from game.lab.training_base import Training
from game.lab.tree_training import CoevolutionTraining, GpTraining

_TRAININGS: dict[Method, type[Training[Any]]] = {
    Method.RTNEAT: NetworkTraining,
    Method.NEAT: NeatTraining,
    Method.GP: GpTraining,
    Method.COEVOLVE: CoevolutionTraining,
    Method.BLOCKS: BlockTraining,
    Method.PARAMS: ParameterTraining,
}


def start_training(course: Course, workers: Executor) -> Training[Any]:
    return _TRAININGS[course.method](course, workers)
