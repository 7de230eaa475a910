"""Judging the pupils of a training run against its teachers."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Executor
from statistics import fmean
from typing import Generic, TypeVar

import msgspec

from game.lab.auditions import Audition, Showing, Venue, hold, running_order
from game.lab.course import Course, Purpose, academy_for
from game.modes.bot import Bot

Bred = TypeVar("Bred", bound=Hashable)

FINALISTS = 8


class JuryState(msgspec.Struct, Generic[Bred]):
    """As a generation began, with the results of the games since, in the order of playing."""

    ticks: int = 0
    turns: int = 0
    first_turn: int = 0  # of the generation before
    leaders: list[Bred] = []
    results: dict[Purpose, list[Showing]] = {}


class Jury(Generic[Bred]):
    """Games are repeatable, so one that is restored skips those whose results it has."""

    def __init__(
        self,
        course: Course,
        workers: Executor,
        embody: Callable[[Bred], Bot],
        on_pause: Callable[[], object],
    ) -> None:
        self._course, self._workers, self.embody, self._on_pause = course, workers, embody, on_pause
        self._academy = academy_for(course.mode, course.role)
        self.restore(JuryState())

    def restore(self, state: JuryState[Bred]) -> None:
        self.standing = state
        self.ticks = state.ticks  # of training
        self.turns = state.turns  # that earlier games have used
        self.leaders = state.leaders  # the best of the latest generations
        self._recalled = Counter[Purpose]()

    def adjourn(self) -> None:
        """End a generation."""
        self.restore(JuryState(self.ticks, self.turns, self.standing.turns, self.leaders))

    def hold(self, auditions: Sequence[Audition]) -> list[Showing]:
        showings = self._play("training", auditions)
        self.ticks += sum(showing.ticks for showing in showings)
        return showings

    def run_heats(self, pupils: Sequence[Bred], levelled: bool = False) -> list[float]:
        """Each one's mean merit. All in a heat play the same levels with the same dice.

        Where some levels are far harder than others, one that dropped out early could outscore
        those that beat it. `levelled`, it is put as far below them as it was when it left.
        """
        teachers = self._course.teachers
        numbers: dict[Bred, int] = {}  # those that are alike are tried once
        entries = [numbers.setdefault(pupil, len(numbers)) for pupil in pupils]
        entrants, merits = list(numbers), [list[float]() for _ in numbers]
        bots, field = [self.embody(entrant) for entrant in entrants], list(numbers.values())
        shifts = [0.0] * len(entrants)
        for share, games in self._course.heats:
            field = field[: max(1, round(share * len(pupils)))]
            before = fmean(fmean(merits[entrant] or [0.0]) for entrant in field)
            games += -games % len(teachers)
            turns = range(self.turns, self.turns + games)
            self.turns += games
            due = [(entrant, turn) for entrant in field for turn in turns]
            auditions = [self._audition(bots[at], turn) for at, turn in due]
            for (entrant, _), showing in zip(due, self.hold(auditions), strict=True):
                merits[entrant].append(showing.merit)
            field.sort(key=lambda entrant: -fmean(merits[entrant]))
            change = fmean(fmean(merits[entrant]) for entrant in field) - before
            for entrant in set(entries) - set(field) if levelled else ():
                shifts[entrant] += change
        best = [entrants[entrant] for entrant in field[: FINALISTS // 2]]
        self.leaders = list(dict.fromkeys(best + self.leaders))[:FINALISTS]
        return [fmean(merits[entry]) + shifts[entry] for entry in entries]

    def trial(self, pupils: Sequence[Bred], games: int | None = None) -> list[list[Showing]]:
        """Each one's games on levels that none has seen, or the first so many of them."""
        course = self._course
        games = (
            len(course.teachers) if course.recipe.one_game else games or self._academy.trial_games
        )
        auditions = [
            self._audition(bot, turn) for bot in map(self.embody, pupils) for turn in range(games)
        ]
        showings = self._play("trial", auditions)
        return [showings[start : start + games] for start in range(0, len(showings), games)]

    def choose(self, finalists: Sequence[Bred]) -> tuple[Bred, list[Showing]]:
        """The best in the trial, and its record there."""
        pupils = list(dict.fromkeys(finalists))
        tried = zip(pupils, self.trial(pupils), strict=True)
        return max(tried, key=lambda each: fmean(showing.merit for showing in each[1]))

    def _play(self, purpose: Purpose, auditions: Sequence[Audition]) -> list[Showing]:
        order, results = running_order(auditions), self.standing.results.setdefault(purpose, [])
        start, end = self._recalled[purpose], self._recalled[purpose] + len(order)
        due = [auditions[at] for at in order[len(results) - start :]]
        for showings in hold(Venue.of(self._course, purpose), due, self._workers):
            results += showings
            self._on_pause()
        self._recalled[purpose] = end
        return [showing for _, showing in sorted(zip(order, results[start:end], strict=True))]

    def _audition(self, pupil: Bot, turn: int) -> Audition:
        teachers = self._course.teachers
        return Audition(pupil, teachers[turn % len(teachers)], turn)
