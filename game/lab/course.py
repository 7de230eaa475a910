"""What a training run is asked to do, whatever its method."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from game.errors import UserError, unknown_name
from game.lab.methods import Method
from game.modes.bot import Bot
from game.modes.mode import Mode, School, TreeSchool
from game.modes.registry import MODES, find_mode
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.store.bots import find_bot
from game.store.levels import find_level

_TRAINING_LEVELS = 200
TRIAL_LEVELS = 20

Purpose = Literal["training", "trial"]


@dataclass(frozen=True)
class Course:
    """Everything that decides what a training run breeds."""

    mode: Mode
    method: Method
    role: str  # among the mode's tree schools
    teachers: Sequence[Bot]  # played in turn
    levels: Sequence[Level]  # played in turn; with none, generated ones
    founders: Sequence[Bot]  # with none, random genomes
    population: int
    crowd: int  # networks on the field at once
    seed: int

    @property
    def school(self) -> School | TreeSchool:
        return self.mode.tree_schools[self.role] if self.method.breeds_trees else self.mode.school


def plan_course(
    mode_name: str,
    method: Method = Method.RTNEAT,
    *,
    role: str | None = None,
    against: Sequence[str] | None = None,
    levels: Sequence[str] | None = None,
    founders: Sequence[str] | None = None,
    population: int | None = None,
    crowd: int | None = None,
    seed: int = 0,
) -> Course:
    """Look up what the user named. Whatever they left out is the mode's default."""
    mode = find_mode(mode_name)
    role, crowds = _find_role(mode, method, role), mode.school.crowds
    if method.breeds_trees:
        school = mode.tree_schools[role]
        teachers, population = school.teachers, population or school.settings.population
        if crowd is not None:
            raise UserError(f"--field is for rtneat. With {method}, each tree plays its own games.")
    else:
        teachers, population = mode.school.teachers, population or mode.school.training.population
        if crowd is not None and crowd not in crowds:
            raise UserError(f"In {mode.name}, the field holds {crowds[0]} to {crowds[-1]} pupils.")
    parents = [find_bot(mode, reference) for reference in founders or ()]
    for parent in parents:
        _check_founder(parent, method)
    return Course(
        mode=mode,
        method=method,
        role=role,
        teachers=[find_bot(mode, reference) for reference in against or teachers],
        levels=[find_level(mode, reference) for reference in levels or ()],
        founders=parents,
        population=population,
        crowd=crowd or min(crowds[-1], population),
        seed=seed,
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


def _find_role(mode: Mode, method: Method, role: str | None) -> str:
    usual = next(iter(mode.tree_schools))
    role = usual if role is None else role.strip().casefold()
    if role not in mode.tree_schools:
        raise UserError(unknown_name(f"{mode.name} role", role, mode.tree_schools))
    if role != usual and not method.breeds_trees:
        raise UserError(f"The {role} runs a tree. Add --method gp.")
    return role


def _check_founder(bot: Bot, method: Method) -> None:
    if bot.script:
        raise UserError(f"{bot.name} is scripted, with no tree or networks to start from.")
    if bot.tree and not method.breeds_trees:
        raise UserError(f"{bot.name} has a tree, and no networks to start from. Add --method gp.")
    if bot.members and method.breeds_trees:
        raise UserError(f"{bot.name} has networks, and no tree to start from. Use --method rtneat.")
