"""A training run and its folder: checkpoints as it goes, and a champion and a report at its end."""

import gc
import re
import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from msgspec import structs

from game.errors import UserError
from game.lab.course import Course, course_for
from game.lab.origin import origin_of
from game.lab.preparing import code_options, load_evolution_code, load_match_code
from game.lab.report import format_report
from game.lab.training import start_training
from game.lab.training_base import Training
from game.modes.bot import Bot, lineage_of
from game.modes.mode import Options
from game.modes.registry import find_mode
from game.sim.ticks import TICKS_PER_SECOND
from game.store.bot_files import encode_bot
from game.store.bots import is_taken, path_for_new_bot, save_bot, tidy_name, unused_name
from game.store.files import check_writable, exists, write_atomically
from game.store.history import Generation, Sample, read_history
from game.store.names import key_of
from game.store.recipes import Choices, Recipe, choices_in, recipe_of
from game.store.run_folder import (
    CHAMPION,
    CHECKPOINT,
    HISTORY,
    REPORT,
    Checkpoint,
    Crowning,
    RunFolder,
    StoredCast,
    list_runs,
)

CHECKPOINT_SECONDS = 2.0
_MOST_SAVING = 0.05  # of the time, which spaces out the checkpoints of a very large population


class Crowned(NamedTuple):
    bot: Bot
    path: Path
    reference: str  # for `--opponent`


class Run:
    """`start` or `resume` one in a `with`, `prepare` it, and `step` until it `is_done`."""

    training: Training[Any]

    def __init__(self, folder: RunFolder, checkpoint: Checkpoint, course: Course) -> None:
        self.course, self.path = course, folder.path
        self.on_pause: Callable[[], object] = lambda: None  # at least every few seconds
        self._folder, self._unsaved, self._due = folder, list[Generation](), 0.0
        self._checkpoint = structs.replace(checkpoint, recipe=course.recipe)
        try:
            folder.save(self._checkpoint, ())
            folder.save_settings(course.recipe, course.usual)
        except UserError:
            folder.release()
            raise

    @classmethod
    def start(cls, recipe: Recipe, out: Path | None = None) -> Self:
        """With no folder, the run is kept in the player's, and its champion joins their bots."""
        course = course_for(recipe)
        title = f"{course.mode.name} trainee" if recipe.name is None else tidy_name(recipe.name)
        if not out:
            title = title if recipe.name else unused_name(title)
            check_writable(path_for_new_bot(title).parent)
        checkpoint = Checkpoint(
            recipe=course.recipe,
            cast=StoredCast.of(course.cast),
            title=title,
            is_among_bots=not out,
        )
        return cls(
            RunFolder.claim(out) if out else RunFolder.claim_at_home(title), checkpoint, course
        )

    @classmethod
    def resume(cls, path: Path, *changes: Choices) -> Self:
        """Of the `changes`, only the generations to reach may differ from the run's own."""
        if not exists(path / CHECKPOINT):
            raise UserError(
                f"{path} holds no run to resume. Check the path, or leave out --resume."
            )
        folder = RunFolder(path)
        try:
            checkpoint = folder.read()
            return cls(folder, checkpoint, _continued(path, checkpoint, changes))
        except BaseException:
            folder.release()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._folder.release()

    @property
    def title(self) -> str:
        return self._checkpoint.title

    @property
    def is_done(self) -> bool:
        return self.training.generations >= self.course.generations or self.training.has_settled

    @property
    def seconds_played(self) -> float:
        """Since it was prepared."""
        return (self.training.ticks - self._ticks_before) / TICKS_PER_SECOND

    def load_code(self) -> None:
        """Before any worker has a job, so that it is compiled only once."""
        course = self.course
        load_match_code(course.mode.name, code_options(Options(), *course.cast.bots.values()))
        if not course.method.breeds_trees:
            load_evolution_code()
        gc.freeze()  # or every full collection would walk all of numba

    def prepare(self, workers: Executor) -> None:
        self.training = start_training(self.course, workers)
        if self._checkpoint.progress:
            try:
                self.training.resume(self._checkpoint.progress)
            except (ValueError, LookupError) as error:
                raise self._folder.damage(error) from None
        self.training.on_pause, self._ticks_before = self._pause, self.training.ticks
        self._due = time.monotonic() + CHECKPOINT_SECONDS

    def step(self) -> Generation:
        row = self.training.run_generation()
        self._unsaved.append(row)
        self._save_if_due()
        return row

    def save(self) -> None:
        start, training = time.monotonic(), self.training
        self._checkpoint = structs.replace(
            self._checkpoint, generations=training.generations, progress=training.encode()
        )
        try:
            self._folder.save(self._checkpoint, self._unsaved)
        except UserError as error:
            raise UserError(f"{error} Mend that, and resume from the last checkpoint.") from None
        self._unsaved, end = [], time.monotonic()
        self._due = end + max(CHECKPOINT_SECONDS, (end - start) / _MOST_SAVING)

    def crown(self) -> Crowned:
        """Choose the champion and save it. One from an earlier part of the run is kept too."""
        self.save()
        generations, checkpoint, mode = (
            self.training.generations,
            self._checkpoint,
            self.course.mode,
        )
        named = self.title if self.course.recipe.name and checkpoint.is_among_bots else None
        bot = self.training.champion(self.title, origin_of(self.course, generations, named))
        bot = replace(bot, lineage=lineage_of(self.course.founders))
        earlier, path = checkpoint.crowning, self.path / CHAMPION
        self._folder.save_champion(encode_bot(bot, mode), earlier.generations if earlier else 0)
        name = earlier.saved_as if earlier and earlier.generations == generations else None
        if checkpoint.is_among_bots and not (name and is_taken(name)):
            stem = re.sub(r" \d+\Z", "", self.title)
            name = unused_name(stem) if is_taken(self.title) else self.title
            path = save_bot(bot := replace(bot, name=name), mode)
        self._checkpoint = structs.replace(self._checkpoint, crowning=Crowning(generations, name))
        self.save()
        return Crowned(bot, path, name or str(path))

    def write_report(self, champion: Bot) -> Path:
        history = Sample(read_history(self.path / HISTORY)).rows
        report = format_report(self.course.recipe, history, champion, self.training.digest())
        write_atomically(self.path / REPORT, report.encode())
        return self.path / REPORT

    def _pause(self) -> None:
        self._save_if_due()
        self.on_pause()

    def _save_if_due(self) -> None:
        if time.monotonic() >= self._due:
            self.save()


def latest_run(mode_name: str, name: str | None) -> Path:
    """In the player's folder."""
    mode = find_mode(mode_name)
    for folder, recipe in list_runs():
        names = key_of(recipe.name or ""), folder.name.removeprefix("run-")
        if recipe.mode == mode.name and (not name or key_of(name) in names):
            return folder
    called = f" called {name!r}" if name else ""
    raise UserError(f"You have no {mode.name} run{called} to resume. Give its folder with --out.")


def _continued(path: Path, checkpoint: Checkpoint, changes: tuple[Choices, ...]) -> Course:
    cast = checkpoint.cast.opened(path / CHECKPOINT, find_mode(checkpoint.recipe.mode))
    own = choices_in(course_for(checkpoint.recipe, cast).recipe)  # with any newer settings
    recipe = recipe_of(own, *changes)
    if find_mode(recipe.mode).name != own["mode"]:
        raise UserError(f"{path} holds a run for {own['mode']}, not {recipe.mode}.")
    generations = max(recipe.generations or 0, checkpoint.generations)
    course = course_for(structs.replace(recipe, generations=generations), cast)
    for key, value in choices_in(course.recipe).items():
        if key not in ("generations", "name") and value != own.get(key):
            raise UserError(
                f"The run in {path} began with other settings for {key}, and only --generations "
                f"can change. Leave that out, or start a new run --from its champion."
            )
    return replace(course, recipe=structs.replace(course.recipe, name=checkpoint.recipe.name))
