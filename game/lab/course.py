"""What a training run is asked to do, whatever its method."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from msgspec import structs

from ai.evolve.parameter_space import Space
from ai.nets.settings import NeatSettings
from ai.trees.sequences import blocks_of
from game.errors import UserError, unknown_name
from game.lab.methods import Method
from game.lab.tuning import tunables, tuned, weights_for
from game.modes.bot import Bot
from game.modes.mode import Academy, Heat, Mode, School, TreeSettings, has_strategy
from game.modes.registry import MODES, find_mode
from game.modes.solo import NOBODY, refuse_if_solo
from game.modes.weights import Fitness
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.store.bots import find_bot
from game.store.levels import find_level
from game.store.recipes import Recipe
from game.store.run_folder import Cast

STRATEGY = "strategy"  # the role of a network that NEAT breeds
_TRAINING_LEVELS = 200
TRIAL_LEVELS = 20

Purpose = Literal["training", "trial"]


@dataclass(frozen=True)
class Course:
    """Everything that decides what a training run breeds."""

    recipe: Recipe  # with every default filled in
    cast: Cast
    mode: Mode
    method: Method
    role: str  # among the mode's tree schools, or `STRATEGY`
    teachers: Sequence[Bot]  # played in turn
    levels: Sequence[Level]  # played in turn; with none, generated ones
    founders: Sequence[Bot]  # with none, random genomes
    settings: NeatSettings | TreeSettings
    crowd: int  # networks on the field at once
    generations: int
    fitness: Fitness
    heats: Sequence[Heat]  # none, for rtNEAT
    host: Bot | None  # lends each pupil whatever is not being bred

    @property
    def population(self) -> int:
        return self.settings.population

    @property
    def seed(self) -> int:
        return self.recipe.seed

    @property
    def usual(self) -> Recipe:
        """Its recipe, with the defaults that follow from its mode, method, role and fitness."""
        plain = structs.replace(
            self.recipe, against=(), crowd=None, heats=None, weights={}, search={}
        )
        return course_for(plain, self.cast).recipe


def academy_for(mode: Mode, role: str) -> Academy:
    if role == STRATEGY and mode.network_school:
        return mode.network_school
    return mode.tree_schools[role]


def roles_for(mode: Mode, method: Method) -> list[str]:
    """Those whose trees a method breeds. The first is the default."""
    return [role for role, school in mode.tree_schools.items() if method in school.methods]


def methods_of(mode: Mode) -> list[Method]:
    """The first is the default."""
    for_trees = (Method(name) for school in mode.tree_schools.values() for name in school.methods)
    return [
        *[Method.RTNEAT] * bool(mode.school),
        *dict.fromkeys(for_trees),
        *[Method.NEAT] * bool(mode.network_school),
    ]


def plan_course(mode_name: str, method: Method | None = None, **choices: Any) -> Course:
    """The `choices` are the other fields of a `Recipe`."""
    return course_for(Recipe(mode=mode_name, method=method, **choices))


def course_for(recipe: Recipe, earlier: Cast | None = None) -> Course:
    """Look up what a recipe names, unless an `earlier` part of the run has."""
    mode, cast = find_mode(recipe.mode), earlier or Cast({}, {})

    def bot(name: str) -> Bot:
        return cast.bots.get(name) or cast.bots.setdefault(name, find_bot(mode, name))

    def level(name: str) -> Level:
        return cast.levels.get(name) or cast.levels.setdefault(name, find_level(mode, name))

    if recipe.against:
        refuse_if_solo(mode, "opponent to train against. Leave out --against.")
    method = _find_method(mode, recipe.method)
    role, founders = _find_role(mode, method, recipe.role), list(map(bot, recipe.founders))
    for founder in founders:
        _check_founder(founder, mode, method)
        if method == Method.PARAMS:
            _check_tunable(founder, founders[0], mode)
    school: School | Academy
    if mode.school and method == Method.RTNEAT:
        school, host, heats = mode.school, None, None
        fitness = Fitness("", weights_for(school, "", recipe.weights))
        settings = tuned(school, mode, method, recipe, fitness)
        crowd = _find_crowd(mode.name, mode.school, recipe, settings.population)
    else:
        school, crowd = (academy := academy_for(mode, role)), None
        name = _find_fitness(academy, method, recipe)
        fitness = Fitness(name, weights_for(school, name, recipe.weights))
        settings = tuned(school, mode, method, recipe, fitness)
        heats = recipe.heats or tuple((share, games) for share, games in academy.heats)
        host = founders[0] if founders else bot(academy.host) if academy.host else None
    against = () if mode.solo else recipe.against or school.teachers
    generations = recipe.generations or school.generations
    complete = structs.replace(
        recipe,
        mode=mode.name,
        method=method.value,
        role=role,
        fitness=fitness.name or None,
        against=tuple(against),
        population=settings.population,
        crowd=crowd,
        heats=heats,
        generations=generations,
        weights=dict(fitness.weights),
        search=tunables(settings, method),
    )
    return Course(
        recipe=complete,
        cast=cast,
        mode=mode,
        method=method,
        role=role,
        teachers=list(map(bot, against)) or [NOBODY],
        levels=list(map(level, recipe.levels)),
        founders=founders,
        settings=settings,
        crowd=crowd or 1,
        generations=generations,
        fitness=fitness,
        heats=[Heat(*heat) for heat in heats or ()],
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


def _find_method(mode: Mode, name: str | None) -> Method:
    offered = methods_of(mode)
    if name and name not in offered:
        raise UserError(f"{mode.name} has no method {name}. Use {', '.join(offered)}.")
    return Method(name or offered[0])


def _find_crowd(mode_name: str, school: School, recipe: Recipe, population: int) -> int:
    crowds = school.crowds
    if recipe.crowd is not None and recipe.crowd not in crowds:
        raise UserError(f"In {mode_name}, the field holds {crowds[0]} to {crowds[-1]} pupils.")
    if recipe.fitness is not None:
        raise UserError("--fitness is for gp, coevolve and neat. Leave it out.")
    if recipe.heats is not None:
        raise UserError("With rtneat all play in one game, so there are no heats. Leave them out.")
    if recipe.one_game:
        raise UserError("With rtneat the game never starts afresh. Leave out one_game.")
    return recipe.crowd or min(crowds[-1], population)


def _find_role(mode: Mode, method: Method, role: str | None) -> str:
    roles = roles_for(mode, method)
    usual = STRATEGY if method == Method.NEAT else next(iter(roles or mode.tree_schools))
    role = usual if role is None else role.strip().casefold()
    if role not in (usual, *mode.tree_schools):
        raise UserError(unknown_name(f"{mode.name} role", role, mode.tree_schools))
    if role not in (usual, *roles):
        needed = mode.tree_schools[role].methods[0]
        raise UserError(f"The {role} runs a tree. Add --method {needed}.")
    return role


def _find_fitness(academy: Academy, method: Method, recipe: Recipe) -> str:
    if recipe.crowd is not None:
        raise UserError(f"--field is for rtneat. With {method}, each plays its own games.")
    if recipe.heats and recipe.heats[0][0] != 1:
        raise UserError("Everybody plays in the first heat. Make its share 1.")
    if recipe.keep == "swarm":
        raise UserError(f"--keep swarm is for rtneat. With {method}, the best bot is kept.")
    usual = next(iter(academy.fitnesses))
    name = usual if recipe.fitness is None else recipe.fitness.strip().casefold()
    if name not in academy.fitnesses:
        raise UserError(unknown_name("fitness", name, academy.fitnesses))
    return name


def _check_founder(bot: Bot, mode: Mode, method: Method) -> None:
    if bot.tree and method == Method.BLOCKS and not blocks_of(bot.tree):
        raise UserError(f"{bot.name} is not a plain sequence of blocks. Start from another bot.")
    if bot.script:
        raise UserError(f"{bot.name} is scripted, with no tree or networks to start from.")
    if bot.tree and not (method.breeds_trees or has_strategy(mode)):
        raise UserError(f"{bot.name} has a tree, and no networks to start from. Add --method gp.")
    if not bot.tree and method.breeds_trees:
        advice = f"Use --method {Method.RTNEAT if mode.school else Method.NEAT}."
        raise UserError(f"{bot.name} has networks, and no tree to start from. {advice}")


def _check_tunable(bot: Bot, first: Bot, mode: Mode) -> None:
    assert bot.tree and first.tree
    try:
        Space(mode.leaves, first.tree).vector_of(bot.tree)
    except ValueError as error:
        beside = "" if bot is first else f" beside {first.name}"
        raise UserError(f"{bot.name} cannot be tuned{beside}: {error}. Use --method gp.") from None
