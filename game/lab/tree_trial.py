"""Choosing a champion among the best trees of a run, on levels that none of them has seen."""

from collections.abc import Sequence
from concurrent.futures import Executor
from statistics import fmean

from ai.evolve.shortening import shortenings
from ai.trees.pruning import prune
from ai.trees.tree import Tree
from game.lab.auditions import Audition, Showing, Venue, hold
from game.lab.course import Course

_GLANCE = 2  # games, which are enough to show that most changes make a difference


def choose_champion(course: Course, finalists: Sequence[Tree], workers: Executor) -> Tree:
    """The best, pruned, and without whatever made no difference to any game of the trial."""
    leaves, teachers = course.mode.leaves, course.teachers
    venue = Venue(course.mode.name, course.role, (), course.seed, "trial")
    games = course.school.trial_games

    def trial(trees: Sequence[Tree], games: int) -> list[list[Showing]]:
        auditions = [
            Audition(tree, teachers[turn % len(teachers)], turn)
            for tree in trees
            for turn in range(games)
        ]
        showings = hold(venue, auditions, workers)
        return [showings[start : start + games] for start in range(0, len(showings), games)]

    trees = list(dict.fromkeys(prune(tree, leaves) for tree in finalists))
    best, record = max(
        zip(trees, trial(trees, games), strict=True),
        key=lambda tried: fmean(showing.merit for showing in tried[1]),
    )
    # One pass from the top down. After a cut, the next branch has taken the same number.
    number = 0
    while number < best.size:
        for shorter in shortenings(best, number, leaves):
            if all(trial([shorter], some) == [record[:some]] for some in (_GLANCE, games)):
                best = shorter
                break
        else:
            number += 1
    return prune(best, leaves)
