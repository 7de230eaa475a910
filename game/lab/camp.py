"""A boot camp in progress: rtNEAT in a `CampMatch`, under a trainer's hand."""

from collections import deque

import numpy as np

from ai.nets.rtneat import ENTRIES, RtNeat
from game.lab.evolver import Evolver
from game.lab.preparing import is_compiled, load_evolution_code
from game.modes.bot import Bot
from game.modes.tanks.bots.network import OUTPUTS
from game.modes.tanks.camp.layout import for_camp
from game.modes.tanks.camp.lessons import PARADE_GROUND, Lesson
from game.modes.tanks.camp.marshal import BEAT_TICKS, RECRUITS, marshal
from game.modes.tanks.camp.match import CampMatch
from game.modes.tanks.camp.reports import AIMS, SETTINGS, CampExaminer, Report
from game.modes.tanks.sensors import SENSORS
from game.sim.level import Level
from game.sim.ticks import seconds

LITTER = 10  # the children that breeding from one recruit gives
_SAMPLE_TICKS = seconds(2)
_SAMPLES_KEPT = 150
_TEAM = 12  # the best so many take the field, as many as the arena has room for


class Camp:
    """The same seed, and the same acts at the same ticks, give the same team at any speed."""

    def __init__(self, level: Level, seed: int, lesson: Lesson | None = None) -> None:
        self.search = RtNeat(SENSORS, OUTPUTS, SETTINGS, seed)
        self.match = CampMatch(for_camp(level), self.search.networks, seed)
        self.lesson = lesson
        self.passed_at: int | None = None  # the tick at which the lesson's goal was reached
        self.history: deque[Report] = deque(maxlen=_SAMPLES_KEPT)  # of `form`
        self._evolver = Evolver(CampExaminer(), self.search)

    @property
    def rewards(self) -> dict[str, float]:
        """By the keys of `AIMS`, from -1 to punish to 1 to reward."""
        return dict(zip(AIMS, self.search.settings.objective_weights, strict=True))

    @property
    def generation(self) -> int:
        return 1 + self.search.births // RECRUITS

    @property
    def form(self) -> Report:
        """The mean of the latest sorties, one for each recruit."""
        return Report(*np.mean(self.match.reports or [Report()], axis=0).tolist())

    @property
    def progress(self) -> float:
        """The share of a whole team's latest sorties that did what the lesson asks."""
        measure = self.lesson.measure if self.lesson else "sorties"
        return float(sum(getattr(report, measure) for report in self.match.reports)) / RECRUITS

    def reward(self, aim: str, weight: float) -> None:
        """Every recruit is ranked afresh at once, on what it has already done."""
        self.search.reweigh(list((self.rewards | {aim: weight}).values()))

    def run(self, ticks: int) -> None:
        match = self.match
        while ticks > 0:
            stretch = min(ticks, BEAT_TICKS - match.ticks % BEAT_TICKS)
            ticks -= stretch
            if any(self.search.settings.objective_weights):
                self._evolver.practise(match, stretch)
            else:  # with nothing to choose by, births would only wear away what was learnt
                match.advance(stretch)
                self._evolver.credit(match.tallies[match.roster[0] :])
                match.tallies[:] = 0.0
            if match.ticks % BEAT_TICKS == 0 and len(match.reports) == RECRUITS:
                self._take_stock()

    def cull(self, recruit: int) -> None:
        """Replace a recruit by a child of the best of the others."""
        self._evolver.replace(self.match, recruit)

    def breed_from(self, parent: int) -> None:
        """Replace the lowest in the ranking by a litter of this recruit's children."""
        others = [recruit for recruit in self.search.ranking().tolist() if recruit != parent]
        proven = [each for each in others if self.search.ages[each] >= SETTINGS.maturity]
        for recruit in (proven if len(proven) >= 2 * LITTER else others)[-LITTER:]:
            self._evolver.replace(self.match, recruit, parent)

    def team(self, name: str) -> Bot:
        """Every recruit, best first. All but the first few are reserves, to breed from."""
        members = self._evolver.members(self.search.ranking().tolist())
        wishes = [f"{aim} {weight:+.0%}" for aim, weight in self.rewards.items() if weight]
        about = f"Evolved in the boot camp for {self.search.births:,} births"
        about += f", last with {', '.join(wishes)}." if wishes else "."
        return Bot(name, about, members=members, reserves=RECRUITS - _TEAM)

    def _take_stock(self) -> None:
        if self.match.ticks % _SAMPLE_TICKS == 0:
            self.history.append(self.form)
        if self.lesson and self.passed_at is None and self.progress >= self.lesson.target:
            self.passed_at = self.match.ticks


def is_camp_compiled() -> bool:
    """Whether `load_camp_code` will take a moment instead of many seconds."""
    return is_compiled("duel") and all(entry.is_cached() for entry in (marshal, *ENTRIES))


def load_camp_code() -> None:
    """Load what a camp needs into this process, compiling it first if need be."""
    load_evolution_code()
    Camp(PARADE_GROUND, seed=0).run(BEAT_TICKS)
