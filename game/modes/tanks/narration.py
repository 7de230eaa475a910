"""Putting measurements into words. Where they show nothing clear, nothing is said."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ai.records import as_array
from game.modes.mode import Tallies
from game.modes.tanks.conduct import LEDGER_FIELDS, UNMEASURED, Conduct
from game.modes.tanks.habits import ROUND_HOME, Habits
from game.modes.tanks.world import Blow, Cause
from game.sim.vectors import length

SpeciesTallies = Mapping[str, Tallies]

_ENOUGH_SECONDS = 15.0  # of tanks on the field, on each side of a comparison
_ENOUGH_SHOTS = 6.0
_ENOUGH_DECISIONS = 50.0


class _Change(NamedTuple):
    trait: str
    least: float  # the smallest change that is not noise
    more: str
    less: str = ""


_CHANGES = (
    _Change("ahead", 0.2, "now cut you off", "now chase your tail"),
    _Change("distance", 1.8, "now keep their distance", "now close in"),
    _Change("accuracy", 0.15, "now shoot straighter"),
    _Change("lead", 0.08, "now aim where you are going"),
    _Change("circling", 0.2, "now circle you"),
    _Change("speed", 0.2, "now come faster", "now hold their ground"),
    _Change("in_sight", 0.2, "now find a line on you"),
)


class Narrator:
    """Follows one opponent through a run. Tallies are running totals, by species."""

    def __init__(self) -> None:
        self._wave_start: SpeciesTallies = {}
        self._baseline = total_of({})  # how the swarm behaved when it was last remarked on

    def on_lull(self, tallies: SpeciesTallies, habits: Habits) -> str | None:
        """One line on how the wave just ended differed from those before, if it clearly did."""
        wave = since(self._wave_start, tallies)
        self._wave_start = tallies
        change = describe_change(Conduct.of(self._baseline), Conduct.of(total_of(wave)))
        leaders = max(wave, key=lambda species: Conduct.of(wave[species]).seconds, default=None)
        if change is None or leaders in (None, UNMEASURED):
            self._baseline = self._baseline + total_of(wave)
            return None
        self._baseline = total_of(wave)
        habit = describe_habit(habits)
        return f"{habit}: {leaders} {change}" if habit else f"{leaders} {change}"


def total_of(tallies: SpeciesTallies) -> Tallies:
    return sum(tallies.values(), np.zeros(len(LEDGER_FIELDS)))


def since(earlier: SpeciesTallies, later: SpeciesTallies) -> SpeciesTallies:
    """What each species did between two running totals."""
    return {species: tally - earlier.get(species, 0.0) for species, tally in later.items()}


def describe_change(before: Conduct, after: Conduct) -> str | None:
    """The most marked difference, as in "now cut you off"."""
    if min(before.seconds, after.seconds) < _ENOUGH_SECONDS:
        return None
    few_shots = min(before.shots, after.shots) < _ENOUGH_SHOTS
    words, strongest = None, 1.0
    for trait, least, more, less in _CHANGES:
        shift = (getattr(after, trait) - getattr(before, trait)) / least
        phrase = more if shift > 0 else less
        # Being less on the player's tail is not yet being in their path, nor the reverse.
        untrue = trait in ("ahead", "lead") and shift * getattr(after, trait) < least / 2
        if (
            phrase
            and abs(shift) > strongest
            and not (untrue or (trait == "accuracy" and few_shots))
        ):
            words, strongest = phrase, abs(shift)
    return words


def describe_habit(habits: Habits) -> str | None:
    """What stands out in the player's recent play, as in "You circle left"."""
    if habits.decisions < _ENOUGH_DECISIONS:
        return None
    if habits.moves < 0.35 * habits.decisions:
        return "You stand still"
    anticlockwise = as_array(habits.pull_moves)[ROUND_HOME] / habits.moves
    if abs(anticlockwise) > 0.45:
        return f"You circle {'left' if anticlockwise > 0 else 'right'}"
    if habits.distance < 4.0 * habits.decisions:
        return "You fight up close"
    if habits.distance > 8.5 * habits.decisions:
        return "You hang back"
    return None


def describe_death(blow: Blow, culprits: str) -> str:
    """What destroyed the player. `culprits` is a species or a bot."""
    if blow.cause == Cause.RING:
        return "You were caught outside the ring."
    if blow.cause == Cause.MINE:
        return f"You drove over a mine laid by {culprits}."
    tiles = round(length(blow.dx, blow.dy))
    where = "at point-blank range" if tiles < 2 else f"from {tiles} tiles away"
    return f"{culprits} shot you {'in the back ' if blow.from_behind else ''}{where}."
