"""What a training run is asked to do, whatever its method."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from game.errors import UserError, unknown_name
from game.lab.methods import Method
from game.modes.bot import Bot
from game.modes.mode import Academy, Mode, School
from game.modes.registry import MODES, find_mode
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.store.bots import find_bot
from game.store.levels import find_level

STRATEGY = "strategy"  # the role of a network that NEAT breeds
_TRAINING_LEVELS = 200
TRIAL_LEVELS = 20

Purpose = Literal["training", "trial"]


@dataclass(frozen=True)
class Course:
    """Everything that decides what a training run breeds."""

    mode: Mode
    method: Method
    role: str  # among the mode's tree schools, or `STRATEGY`
    teachers: Sequence[Bot]  # played in turn
    levels: Sequence[Level]  # played in turn; with none, generated ones
    founders: Sequence[Bot]  # with none, random genomes
    population: int
    crowd: int  # networks on the field at once
    seed: int
    fitness: str = ""  # among those that its academy offers
    host: Bot | None = None  # lends each pupil whatever is not being bred

    @property
    def school(self) -> School | Academy:
        return _school_for(self.mode, self.method, self.role)


def academy_for(mode: Mode, role: str) -> Academy:
    return mode.network_school if role == STRATEGY else mode.tree_schools[role]


def plan_course(
    mode_name: str,
    method: Method | None = None,
    *,
    role: str | None = None,
    against: Sequence[str] | None = None,
    levels: Sequence[str] | None = None,
    founders: Sequence[str] | None = None,
    population: int | None = None,
    crowd: int | None = None,
    fitness: str | None = None,
    seed: int = 0,
) -> Course:
    """Look up what the user named. Whatever they left out is the mode's default."""
    mode = find_mode(mode_name)
    method = _find_method(mode, method)
    role = _find_role(mode, method, role)
    parents = [find_bot(mode, reference) for reference in founders or ()]
    for parent in parents:
        _check_founder(parent, mode, method)
    host = None
    if mode.school and method == Method.RTNEAT:
        population, crowds = population or mode.school.training.population, mode.school.crowds
        if crowd is not None and crowd not in crowds:
            raise UserError(f"In {mode.name}, the field holds {crowds[0]} to {crowds[-1]} pupils.")
        if fitness is not None:
            raise UserError("--fitness is for gp, coevolve and neat. Leave it out.")
        crowd = crowd or min(crowds[-1], population)
    else:
        if crowd is not None:
            raise UserError(f"--field is for rtneat. With {method}, each plays its own games.")
        academy = academy_for(mode, role)
        population, fitness = (
            population or academy.settings.population,
            _find_fitness(academy, fitness),
        )
        host = parents[0] if parents else find_bot(mode, academy.host) if academy.host else None
    teachers = against or _school_for(mode, method, role).teachers
    return Course(
        mode=mode,
        method=method,
        role=role,
        teachers=[find_bot(mode, reference) for reference in teachers],
        levels=[find_level(mode, reference) for reference in levels or ()],
        founders=parents,
        population=population,
        crowd=crowd or 1,
        seed=seed,
        fitness=fitness or "",
        host=host,
    )


def level_for(
    mode_name: str, levels: Sequence[Level], seed: int, purpose: Purpose, turn: int
) -> Level:
    """The given levels in turn, or with none, a run's own generated ones."""
    if levels:
        return levels[turn % len(levels)]
    count = _TRAINING_LEVELS if purpose == "training" else TRIAL_LEVELS
    return _generated(mode_name, seed, purpose, turn % count)


@lru_cache(maxsize=_TRAINING_LEVELS + TRIAL_LEVELS)
def _generated(mode_name: str, seed: int, purpose: Purpose, number: int) -> Level:
    mode = MODES[mode_name]
    # These seeds have 63 bits, so the `random:N` levels that people type stay unseen.
    return mode.generate(derive_seed(seed, purpose, number), *mode.default_size)


def _school_for(mode: Mode, method: Method, role: str) -> School | Academy:
    return mode.school if mode.school and method == Method.RTNEAT else academy_for(mode, role)


def _find_method(mode: Mode, method: Method | None) -> Method:
    offered = [Method.RTNEAT] * bool(mode.school) + [Method.GP, Method.COEVOLVE, Method.NEAT]
    if method and method not in offered:
        raise UserError(f"{mode.name} has no method {method}. Use {', '.join(offered)}.")
    return method or offered[0]


def _find_role(mode: Mode, method: Method, role: str | None) -> str:
    usual = STRATEGY if method == Method.NEAT else next(iter(mode.tree_schools))
    role = usual if role is None else role.strip().casefold()
    if role not in (usual, *mode.tree_schools):
        raise UserError(unknown_name(f"{mode.name} role", role, mode.tree_schools))
    if role != usual and not method.breeds_trees:
        raise UserError(f"The {role} runs a tree. Add --method gp.")
    return role


def _find_fitness(academy: Academy, fitness: str | None) -> str:
    name = academy.fitnesses[0] if fitness is None else fitness.strip().casefold()
    if name not in academy.fitnesses:
        raise UserError(unknown_name("fitness", name, academy.fitnesses))
    return name


def _check_founder(bot: Bot, mode: Mode, method: Method) -> None:
    if bot.script:
        raise UserError(f"{bot.name} is scripted, with no tree or networks to start from.")
    if bot.tree and mode.school and not method.breeds_trees:
        raise UserError(f"{bot.name} has a tree, and no networks to start from. Add --method gp.")
    if not bot.tree and method.breeds_trees:
        raise UserError(f"{bot.name} has networks, and no tree to start from. Use --method rtneat.")
