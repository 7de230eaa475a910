"""A school's own numbers, with a recipe's in their place."""

from collections.abc import Collection, Mapping
from typing import Any, cast

import msgspec
import numpy as np
from msgspec import structs

from ai.evolve.search import GpSearch
from ai.evolve.settings import GpSettings
from ai.nets.settings import NeatSettings
from game.errors import UserError, unknown_name
from game.lab.methods import Method
from game.modes.mode import Academy, Mode, School, TreeSchool, TreeSettings
from game.modes.weights import Fitness, Weights
from game.store.recipes import Recipe

_SET_ELSEWHERE = ("population", "objective_weights")
_ABOUT_AGES = ("maturity", "immature_share", "memory")
# Past these, which are narrower than the library's, a generation could take for ever.
_LIMITS = {
    "maturity": (10, 100_000),
    "immature_share": (0.05, 1),
    "first_depths": (2, 5),
    "most_children": (2, 8),
    "tries": (1, 1000),
    "tournament": (1, 1000),
}


def weights_for(school: School | Academy, fitness: str, changes: Weights) -> dict[str, float]:
    """A weight for every term that the school offers. With no `fitness`, it is rtNEAT's."""
    if fitness:
        academy = cast(Academy, school)
        weights = dict(academy.fitnesses[fitness])
        weights |= {term: 0.0 for term in academy.terms if weights and term not in weights}
    else:
        live = cast(School, school)
        weights = dict(zip(live.objectives, live.training.objective_weights, strict=True))
    if changes and not weights:
        raise UserError(f"The fitness {fitness} has no weights to change. Leave them out.")
    _check_known("weight", changes, weights)
    if weights and not any((weights := weights | dict(changes)).values()):
        raise UserError("Every weight is 0, so nothing would be learnt. Raise one.")
    return weights


def tuned(
    school: School | Academy, mode: Mode, method: Method, recipe: Recipe, fitness: Fitness
) -> NeatSettings | TreeSettings:
    usual: NeatSettings | TreeSettings
    if method == Method.RTNEAT:
        weights = tuple(fitness.weights.values())
        usual = structs.replace(cast(School, school).training, objective_weights=weights)
    else:
        usual = cast(Academy, school).settings
    usual = structs.replace(usual, population=recipe.population or usual.population)
    if not isinstance(usual, NeatSettings):
        usual = structs.replace(usual, elites=min(usual.elites, usual.population // 4))
    _check_known(f"search setting of {method}", recipe.search, tunables(usual, method))
    try:
        fields = msgspec.to_builtins(usual) | recipe.search
        settings = msgspec.convert(fields, type(usual), strict=False)
        for name in recipe.search.keys() & _LIMITS.keys():
            low, high = _LIMITS[name]
            if not low <= np.max(getattr(settings, name)) <= high:
                raise ValueError(f"{name} must be from {low:g} to {high:g}")
        if isinstance(settings, GpSettings):
            small = structs.replace(settings.checked(), population=2, elites=0)
            GpSearch(cast(TreeSchool, school).parts, small)
        elif not isinstance(settings, NeatSettings):
            settings.checked()
        elif settings.max_neurons < len(mode.outputs):
            raise ValueError(f"max_neurons must allow for the {len(mode.outputs)} outputs")
    except ValueError as error:
        raise UserError(f"A search setting is wrong: {error}.") from None
    return settings


def tunables(settings: NeatSettings | TreeSettings, method: Method) -> dict[str, Any]:
    """Those that a recipe's [search] may give, as plain data."""
    hidden = _SET_ELSEWHERE + _ABOUT_AGES * (method == Method.NEAT)
    fields = msgspec.json.decode(msgspec.json.encode(settings))
    return {name: value for name, value in fields.items() if name not in hidden}


def _check_known(kind: str, given: Mapping[str, object], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise UserError(unknown_name(kind, name, known))
