"""A training run's settings, as people type them in TOML. docs/runs.md describes the file."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from textwrap import indent
from typing import Annotated, Any, Literal

import msgspec
import tomli_w
from msgspec import Meta, field

from game.errors import UserError, unknown_name
from game.store.files import read_text, shipped

FORMAT = 1
POPULATIONS = range(4, 1001)

Choices = dict[str, Any]  # some of a recipe's keys
References = Annotated[tuple[str, ...], Meta(max_length=1000)]
Heat = tuple[Annotated[float, Meta(gt=0, le=1)], Annotated[int, Meta(ge=1, le=10_000)]]


class Recipe(msgspec.Struct, frozen=True, kw_only=True):
    """Whatever is left out is the mode's default."""

    mode: str
    name: str | None = None
    method: str | None = None
    role: str | None = None
    fitness: str | None = None
    against: References = ()
    levels: References = ()
    founders: References = field(default=(), name="from")
    population: Annotated[int, Meta(ge=POPULATIONS[0], le=POPULATIONS[-1])] | None = None
    crowd: int | None = field(default=None, name="field")
    generations: Annotated[int, Meta(ge=1, le=10**9)] | None = None
    heats: Annotated[tuple[Heat, ...], Meta(min_length=1, max_length=10)] | None = None
    one_game: bool | None = None
    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)] = 0
    keep: Literal["best", "swarm"] = "best"
    weights: dict[str, Annotated[float, Meta(ge=-1e6, le=1e6)]] = {}
    search: dict[str, Any] = {}


_MEANINGS = {
    "mode": "The game to train for.",
    "name": "What to call the champion.",
    "method": "rtneat and neat breed networks; the others breed trees.",
    "role": "Which part of a bot is bred.",
    "fitness": "The measure of merit, which gives [weights] their defaults.",
    "against": "The teachers, played in turn.",
    "levels": "Played in turn. With none, 200 generated ones.",
    "from": "Bots to start from. With none, random genomes.",
    "population": "How many are bred at a time.",
    "field": "How many networks are on the field at once.",
    "generations": "The total to reach.",
    "heats": "Each is [share, games]: the best so far play that many more games.",
    "one_game": "If true, all play the same level with the same dice, and the best at it is kept.",
    "seed": "The same seed gives the same champion.",
    "keep": "best, or with rtneat, the whole swarm.",
    "weights": "What each term counts toward fitness. docs/runs.md explains them.",
    "search": "docs/ai.md explains these for networks, and docs/ai-trees.md for trees.",
}
_TABLES, _LISTS, _WORDS = ("weights", "search"), ("against", "levels", "from"), ("keep", "method")


def read_choices(path: Path) -> Choices:
    text = re.sub(r"\r\n?", "\n", read_text(path)).replace("\xa0", " ")
    try:
        return _tidied(tomllib.loads(text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UserError(f"{path} is not TOML: {error}. Write lines as in seed = 7.") from None
    except _SettingError as error:
        lines = enumerate(text.splitlines(), start=1)
        key = re.compile(rf"\s*\[?\s*[\"']?{re.escape(error.key)}\b", re.IGNORECASE)
        line = next((f", line {number}" for number, line in lines if key.match(line)), "")
        raise UserError(f"{path}{line}: {error}") from None


def read_preset(mode_name: str, name: str) -> Choices:
    """Settings that ship with the game, such as a paper's."""
    paths = sorted((shipped("saves") / "presets").glob(f"{mode_name}-*.toml"))
    known = {path.stem.partition("-")[2]: path for path in paths}
    if not known:
        raise UserError(f"There are no presets for {mode_name}. Leave out --preset.")
    if not (path := known.get(name.strip().casefold())):
        raise UserError(unknown_name(f"{mode_name} preset", name, known))
    return read_choices(path)


def parse_choice(assignment: str) -> Choices:
    """`KEY=VALUE`, as in `search.tournament=3`. A word needs no quotes."""
    key, equals, value = map(str.strip, assignment.partition("="))
    if not (equals and re.fullmatch(r"\w+(\.\w+)?", key, re.ASCII)):
        raise UserError(f"--set takes KEY=VALUE, as in search.tournament=3, not {assignment!r}.")
    try:
        parsed = tomllib.loads(f"value = {value}")["value"]
    except (tomllib.TOMLDecodeError, RecursionError):
        parsed = value
    if key.casefold() == "name" and not isinstance(parsed, str):
        parsed = value
    table, dot, inner = key.partition(".")
    return _tidied({table: {inner: parsed} if dot else parsed})


def recipe_of(*layers: Choices) -> Recipe:
    """Later choices take the place of earlier ones, within the tables too."""
    merged: Choices = {}
    for layer in layers:
        tables = {key: merged.get(key, {}) | layer.get(key, {}) for key in _TABLES}
        merged |= layer | tables
    try:
        return msgspec.convert(merged, Recipe, strict=False)
    except msgspec.ValidationError as error:
        raise UserError(f"A setting is wrong: {error}.") from None


def choices_in(recipe: Recipe) -> Choices:
    return {key: value for key, value in msgspec.to_builtins(recipe).items() if value is not None}


def format_recipe(recipe: Recipe, usual: Recipe | None = None) -> str:
    """Numbers that are `usual` become comments, since they would not suit a change of method."""
    defaults, paragraphs = choices_in(usual) if usual else {}, [f"format = {FORMAT}\n"]
    for key, value in choices_in(recipe).items():
        if key in _TABLES:
            lines = (_line(name, value[name], defaults.get(key, {})) for name in value)
            text = f"[{key}]\n{''.join(lines)}"
        else:
            text = _line(key, value, defaults if key in ("field", "heats") else {})
        paragraphs.append(f"# {_MEANINGS[key]}\n{text}")
    return "\n".join(paragraphs)


def _line(key: str, value: object, defaults: Choices) -> str:
    return indent(tomli_w.dumps({key: value}), "# " * (defaults.get(key) == value))


class _SettingError(UserError):
    def __init__(self, key: str, complaint: str) -> None:
        super().__init__(complaint)
        self.key = key


def _tidied(document: Mapping[str, Any]) -> Choices:
    choices = _folded(document)
    if (version := choices.pop("format", FORMAT)) not in (FORMAT, str(FORMAT)):
        raise _SettingError("format", f"Its format is {version}, and this game reads {FORMAT}.")
    for key, value in choices.items():
        if key not in _MEANINGS:
            raise _SettingError(key, unknown_name("setting", key, _MEANINGS))
        if isinstance(value, str):
            value = value.strip().casefold() if key in _WORDS else value.strip()
        if isinstance(value, dict):
            value = _folded(value)
        choices[key] = [value] if key in _LISTS and isinstance(value, str) else value
        try:
            msgspec.convert({"mode": "", key: choices[key]}, Recipe, strict=False)
        except msgspec.ValidationError as error:
            raise _SettingError(key, f"{key} is wrong: {error}. {_MEANINGS[key]}") from None
    return choices


def _folded(table: Mapping[str, Any]) -> Choices:
    folded: Choices = {}
    for key, value in table.items():
        if (plain := key.strip().casefold()) in folded:
            raise _SettingError(key, f"{plain} is given twice. Keep one.")
        folded[plain] = value
    return folded
