"""Judging the pupils of a training run against its teachers."""

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Executor
from statistics import fmean
from typing import Generic, TypeVar

from game.lab.auditions import Audition, Showing, Venue, hold
from game.lab.course import Course, academy_for
from game.modes.bot import Bot

T = TypeVar("T", bound=Hashable)  # what is being bred

FINALISTS = 8


class Jury(Generic[T]):
    def __init__(self, course: Course, workers: Executor, embody: Callable[[T], Bot]) -> None:
        self._course, self._workers, self.embody = course, workers, embody
        self._academy = academy_for(course.mode, course.role)
        self.ticks = 0  # of training
        self.turns = 0  # that earlier games have used
        self.leaders: list[T] = []  # the best of the latest generations

    def hold(self, auditions: Sequence[Audition]) -> list[Showing]:
        showings = hold(Venue.of(self._course, "training"), auditions, self._workers)
        self.ticks += sum(showing.ticks for showing in showings)
        return showings

    def run_heats(self, pupils: Sequence[T]) -> list[float]:
        """Each one's mean merit. All in a heat play the same levels with the same dice."""
        teachers = self._course.teachers
        numbers: dict[T, int] = {}  # those that are alike are tried once
        entries = [numbers.setdefault(pupil, len(numbers)) for pupil in pupils]
        entrants, merits = list(numbers), [list[float]() for _ in numbers]
        bots, field = [self.embody(entrant) for entrant in entrants], list(numbers.values())
        for share, games in self._academy.heats:
            field = field[: max(1, round(share * len(pupils)))]
            games += -games % len(teachers)
            turns = range(self.turns, self.turns + games)
            self.turns += games
            due = [(entrant, turn) for entrant in field for turn in turns]
            auditions = [self._audition(bots[at], turn) for at, turn in due]
            for (entrant, _), showing in zip(due, self.hold(auditions), strict=True):
                merits[entrant].append(showing.merit)
            field.sort(key=lambda entrant: -fmean(merits[entrant]))
        best = [entrants[entrant] for entrant in field[: FINALISTS // 2]]
        self.leaders = list(dict.fromkeys(best + self.leaders))[:FINALISTS]
        return [fmean(merits[entry]) for entry in entries]

    def trial(self, pupils: Sequence[T], games: int | None = None) -> list[list[Showing]]:
        """Each one's games on levels that none has seen, or the first so many of them."""
        games = games or self._academy.trial_games
        auditions = [
            self._audition(bot, turn) for bot in map(self.embody, pupils) for turn in range(games)
        ]
        showings = hold(Venue.of(self._course, "trial"), auditions, self._workers)
        return [showings[start : start + games] for start in range(0, len(showings), games)]

    def choose(self, finalists: Sequence[T]) -> tuple[T, list[Showing]]:
        """The best in the trial, and its record there."""
        pupils = list(dict.fromkeys(finalists))
        tried = zip(pupils, self.trial(pupils), strict=True)
        return max(tried, key=lambda each: fmean(showing.merit for showing in each[1]))

    def _audition(self, pupil: Bot, turn: int) -> Audition:
        teachers = self._course.teachers
        return Audition(pupil, teachers[turn % len(teachers)], turn)
