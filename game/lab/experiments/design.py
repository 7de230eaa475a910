"""What an experiment is, and what one asks of it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.errors import UserError, unknown_name
from game.lab.experiments.findings import Finding
from game.lab.experiments.scale import Scale
from game.store.files import home
from game.store.recipes import Choices, parse_choice

if TYPE_CHECKING:
    from game.lab.experiments.bench import Bench

RUNS = "runs"  # the size that every experiment has


class Size(NamedTuple):
    meaning: str  # what it counts, in the plural
    quick: int
    paper: int
    allowed: range = range(1, 10_001)


@dataclass(frozen=True)
class Experiment:
    name: str
    mode: str
    about: str
    source: str  # the paper's authors and title
    sizes: Mapping[str, Size]
    settings: tuple[str, ...]  # those of a training run that can be changed, in all its runs
    conduct: Callable[["Bench"], Iterator[Finding]]


class Request(NamedTuple):
    """It can be sent to the process that will carry it out."""

    name: str
    scale: Scale = Scale.QUICK
    assignments: tuple[str, ...] = ()  # as for `--set`
    seed: int = 0
    out: Path | None = None
    worker_count: int | None = None  # with None, one a core

    @property
    def folder(self) -> Path:
        return self.out or home() / "experiments" / f"{self.name}-{self.scale}"


class Protocol(NamedTuple):
    """An experiment, with all that a request leaves open decided."""

    experiment: Experiment
    sizes: dict[str, int]
    changes: tuple[Choices, ...]  # to every training run
    departures: list[str]  # from the paper's scale, in words


def protocol_for(experiment: Experiment, request: Request) -> Protocol:
    sizes = {name: getattr(size, request.scale) for name, size in experiment.sizes.items()}
    changes: dict[str, Choices] = {}
    for assignment in request.assignments:
        key, equals, value = (part.strip() for part in assignment.partition("="))
        key = key.casefold()
        if equals and key in sizes:
            sizes[key] = _count(key, value, experiment.sizes[key].allowed)
        elif equals and key.partition(".")[0] not in experiment.settings:
            known = [*sizes, *experiment.settings]
            raise UserError(unknown_name(f"setting of {experiment.name}", key, known))
        else:
            changes[f"{key}={value}"] = parse_choice(assignment)
    departures = [
        f"{size.meaning}: {sizes[name]:,} instead of {size.paper:,}"
        for name, size in experiment.sizes.items()
        if sizes[name] != size.paper
    ]
    departures += [f"in every run: {assignment}" for assignment in changes]
    return Protocol(experiment, sizes, tuple(changes.values()), departures)


def _count(key: str, text: str, allowed: range) -> int:
    if text.isdecimal() and len(text) < 10 and int(text) in allowed:
        return int(text)
    raise UserError(
        f"{key} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}, not {text[:40]!r}."
    )
