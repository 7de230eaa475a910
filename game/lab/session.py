"""Rounds against one opponent, which evolves in the background and keeps what it learns."""

from collections.abc import Collection
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import replace
from typing import NamedTuple, cast

import msgspec

from game.lab.evolver import Evolver
from game.lab.rehearsal import Recruits, Rehearsal, rehearse
from game.modes.bot import Bot
from game.modes.mode import Match, Mode, Options, PooledMatch, School, Tallies
from game.modes.outcome import Outcome
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.sim.ticks import seconds
from game.store.settings import DEFAULT_BUDGET

JOB_TICKS = seconds(2)  # a job posted at one tick takes effect this much later


class Recruit(NamedTuple):
    """Which of the opponent's genomes a brain on the field is."""

    key: int  # its number in order of birth
    species: str


class Session:
    """The seed, the commands and `arrivals` together reproduce a session.

    Give it `InlineWorker()` to run without a window: each job is then ready on time.
    """

    match: Match

    def __init__(
        self,
        mode: Mode,
        first: Bot,
        opponent: Bot,
        seed: int,
        worker: Executor,
        budget: int = DEFAULT_BUDGET,
        follow: Collection[int] | None = None,
    ) -> None:
        """`follow` is an earlier session's `arrivals`, to apply results at the same ticks."""
        self.mode, self.first, self.opponent, self.seed = mode, first, opponent, seed
        self.evolving = self.can_evolve  # may be switched between ticks
        self.clock = 0  # ticks over all rounds
        self.rounds = 0
        self.arrivals: list[int] = []  # the clock at which each job's result took effect
        self.recruits: dict[int, Recruit] = {}  # by brain, as in a unit's `brain`
        self._worker, self._budget, self._follow = worker, budget, follow
        self._founders = msgspec.msgpack.encode([member.network for member in opponent.members])
        self._latest: Recruits | None = None
        self._pending: tuple[Rehearsal, Future[Recruits]] | None = None
        self._due = JOB_TICKS
        self._deeds: dict[int, Tallies] = {}
        self._tallies: dict[str, Tallies] = {}

    @property
    def can_evolve(self) -> bool:
        return bool(self.mode.school and self.opponent.members)

    @property
    def births(self) -> int:
        return self._latest.births if self._latest else 0

    @property
    def generation(self) -> int:
        return self.births and self.births // self._school.live.population

    def start_round(self, level: Level, options: Options = Options()) -> Match:
        previous = self.match if self.rounds else None
        if previous and self.mode.school:
            self._settle_accounts()
        seed = derive_seed(self.seed, "round", self.rounds)
        self.match = self.mode.start(level, self.first, self.opponent, seed, options)
        self.rounds += 1
        if not self.mode.school:
            return self.match
        self._pooled.study_player(previous)
        names = [member.species or self.opponent.name for member in self.opponent.lineup]
        founders = map(Recruit._make, enumerate(names or [self.opponent.name]))
        self.recruits = dict(zip(self._pooled.roster, founders, strict=True))
        if self._latest:
            self._enlist(self._latest, births_before=self.births)
        return self.match

    def tick(self) -> None:
        """Advance one tick. It never waits for a job: a late result is applied when it comes."""
        if self.match.outcome != Outcome.UNDECIDED:
            return
        self.match.advance()
        self.clock += 1
        if self.evolving and self.clock >= self._due and self.match.outcome == Outcome.UNDECIDED:
            if self._pending:
                self._receive(*self._pending)
            if not self._pending:
                self._post()

    def tallies(self) -> dict[str, Tallies]:
        """What each of the opponent's species has done on the real field, over all rounds."""
        totals = dict(self._tallies)
        for brain, recruit in self.recruits.items():
            totals[recruit.species] = totals.get(recruit.species, 0.0) + self._pooled.tallies[brain]
        return totals

    def champion(self, name: str, whole: bool) -> Bot:
        """The opponent as it now stands: its whole population, or its best member alone."""
        members, reserves = self.opponent.members, self.opponent.reserves
        if self._latest:
            evolver = Evolver.decode(self._school, self._latest.evolver)
            members = evolver.members(evolver.standings())
            reserves = len(members) - len(self._latest.keys)
        about = f"Evolved in live play from {self.opponent.name}, over {self.births:,} births."
        bot = Bot(name, about, members=members, reserves=reserves)
        return bot if whole else replace(bot, members=members[:1], reserves=0)

    @property
    def _school(self) -> School:
        assert self.mode.school
        return self.mode.school

    @property
    def _pooled(self) -> PooledMatch:
        """Every match of a mode that has a school is."""
        return cast(PooledMatch, self.match)

    def _post(self) -> None:
        self._settle_accounts()
        job = Rehearsal(
            mode=self.mode.name,
            level=self.match.level,
            snapshot=self.match.snapshot(),
            evolver=self._latest.evolver if self._latest else None,
            founders=b"" if self._latest else self._founders,
            deeds=self._deeds,
            ticks=self._budget * JOB_TICKS,
            seed=derive_seed(self.seed, "job", len(self.arrivals)),
        )
        self._deeds = {}
        self._submit(job)

    def _submit(self, job: Rehearsal) -> None:
        self._pending = job, self._worker.submit(rehearse, job)
        self._due = self.clock + JOB_TICKS

    def _receive(self, job: Rehearsal, future: Future[Recruits]) -> None:
        if not (future.done() if self._follow is None else self.clock in self._follow):
            return
        if isinstance(future.exception(), BrokenExecutor):
            self._submit(job)
            return
        self._settle_accounts()
        births_before = self.births
        self._latest, self._pending = future.result(), None
        self._enlist(self._latest, births_before)
        self.arrivals.append(self.clock)

    def _enlist(self, recruits: Recruits, births_before: int) -> None:
        first_new_key = self._school.live.population + births_before
        self._pooled.enlist(recruits.networks, [key >= first_new_key for key in recruits.keys])
        arrivals = map(Recruit, recruits.keys, recruits.species)
        self.recruits.update(zip(self._pooled.roster, arrivals, strict=True))

    def _settle_accounts(self) -> None:
        """Move the match's tallies into the running totals, before any brain changes hands."""
        self._tallies = self.tallies()
        for brain, recruit in self.recruits.items():
            self._deeds[recruit.key] = (
                self._deeds.get(recruit.key, 0.0) + self._pooled.tallies[brain]
            )
        self._pooled.tallies[:] = 0.0
