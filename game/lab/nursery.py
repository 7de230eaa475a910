"""Live evolution, as the game's own process sees it: post a job, and field what comes back."""

from dataclasses import replace
from enum import Enum
from itertools import count
from typing import NamedTuple

from ai.trees.parts import with_part
from ai.trees.tree import MAIN, Tree
from game.lab.casting import Casting
from game.lab.courier import Courier
from game.lab.evolver import Evolver
from game.lab.muster import Muster, Recruit
from game.lab.recruits import Recruits
from game.lab.rehearsal import Rehearsal, rehearse
from game.lab.tryouts import Tryout, try_out
from game.modes.bot import Bot, lineage_of
from game.modes.mode import Match, Mode
from game.sim.dice import derive_seed
from game.sim.ticks import seconds
from game.store.settings import Settings

JOB_TICKS = seconds(2)  # a rehearsal that is posted at one tick takes effect this much later
TRYOUT_TICKS = seconds(1)

_Search = Enum("_Search", "REHEARSAL TRYOUTS")


class Aim(NamedTuple):
    """What the opponent evolves toward."""

    level: float
    pull: float | None  # the player's lead that is to be answered; with None, it evolves to win


class Nursery:
    """To win in a mode with a school, a whole population rehearses at once. Otherwise, tryouts."""

    def __init__(
        self, mode: Mode, seed: int, courier: Courier[Recruits], settings: Settings
    ) -> None:
        self.muster, self.settings = Muster(bool(mode.school)), settings
        self.births, self.generations = 0, 0.0  # of the present opponent
        self.due = JOB_TICKS  # the clock at which `work` next has something to do
        self._mode, self._seed, self._courier = mode, seed, courier
        self._next_post, self._job_numbers = 0, count()

    @property
    def best(self) -> Recruit:
        return self._lineup[0]

    @property
    def has_bred(self) -> bool:
        """Whether the best on the field was born in play."""
        return bool(self._latest and self._latest.keys[0] >= self._latest.population)

    def adopt(self, casting: Casting, clock: int) -> None:
        """Start afresh from a new opponent."""
        bot, self._casting = casting.bot, casting
        self.births, self.generations = 0, 0.0
        self._stock = casting.stock
        names = [member.species or bot.name for member in bot.lineup] or [casting.style or bot.name]
        self._lineup = [Recruit(key, name, casting.curve) for key, name in enumerate(names)]
        self._latest: Recruits | None = None
        # Each search waits where it was while the other is in use.
        self._searches: dict[_Search, Recruits] = {}
        self._posted = _Search.TRYOUTS
        self._courier.forget()
        self.due = self._next_post = clock + JOB_TICKS

    def open(self, match: Match) -> None:
        """Put the opponent, as it now stands, into a new match."""
        self.muster.open(match)
        self._match = match
        if self._latest:
            self._enlist(self._latest, [False] * len(self._lineup))
        self.muster.enrol(self._lineup)

    def work(self, clock: int, aim: Aim) -> None:
        """Call it once `due`. It never waits: a late result is fielded when it comes."""
        if recruits := self._courier.collect(clock):
            self._field(recruits)
            self.muster.limit_to(aim.level)
        if self._courier.pending:
            self.due = clock + 1
        elif clock < self._next_post:
            self.due = self._next_post
        else:
            self._post(clock, aim)

    def champion(self, name: str, whole: bool) -> Bot:
        """The opponent as it now stands: all of its networks, or its best alone."""
        bot = self._casting.bot
        members, reserves = bot.members, bot.reserves
        rehearsed = self._searches.get(_Search.REHEARSAL)
        if self._mode.school and rehearsed and (whole or rehearsed is self._latest):
            evolver = Evolver.decode(self._mode.school, rehearsed.state)
            members = evolver.members(evolver.standings())
            reserves = len(members) - len(rehearsed.keys)
        elif self._latest:
            members, reserves = self._stock.members, 0
        about = f"Evolved in live play from {bot.name}, over {self.births:,} births."
        tree = self._tree
        tree = tree and replace(tree, comment=about)
        bot = Bot(name, about, tree=tree, members=members, reserves=reserves)
        parent = self._casting.bot
        bot = replace(bot, pilot=parent.pilot, lineage=lineage_of([parent]))
        return bot if whole else replace(bot, members=members[:1], reserves=0)

    @property
    def _tree(self) -> Tree | None:
        """The opponent's own, with the best blocks so far if those are what is bred."""
        tree, sequences = self._casting.bot.tree, self._stock.sequences
        return with_part(tree, MAIN, sequences[0][1]) if tree and sequences else tree

    def _enlist(self, recruits: Recruits, newborn: list[bool]) -> None:
        if recruits.stock.sequences and (tree := self._tree):
            for brain in self._match.roster:
                self._match.replant(brain, tree)
        else:
            self._match.enlist(recruits.networks, newborn)

    def _post(self, clock: int, aim: Aim) -> None:
        match, settings, deeds = self._match, self.settings, self.muster.take_deeds()
        rehearses = self._mode.school and aim.pull is None
        self._posted = _Search.REHEARSAL if rehearses else _Search.TRYOUTS
        earlier = self._searches.get(self._posted)
        state = earlier.state if earlier else None
        scene = self._mode.name, match.level, match.snapshot(), state
        seed = derive_seed(self._seed, "job", next(self._job_numbers))
        if rehearses:
            founders, ticks = None if state else self._stock, settings.rehearsal_budget * JOB_TICKS
            deeds = deeds if earlier is self._latest else {}  # or their keys are the other's
            self._courier.post(rehearse, Rehearsal(*scene, founders, deeds, ticks, seed))
            self.due = self._next_post = clock + JOB_TICKS
        else:
            interval = self._mode.challenge.tryouts.interval
            budget = settings.rehearsal_budget if aim.pull is None else settings.matching_budget
            # One that evolves to win must improve on itself, and not give way to its betters.
            kin = [] if aim.pull is None else [self._casting.kin]
            stocks = [] if state else [self._stock, *kin]
            self._courier.post(try_out, Tryout(*scene, stocks, *aim, budget * interval, seed))
            self.due, self._next_post = clock + TRYOUT_TICKS, clock + interval

    def _field(self, recruits: Recruits) -> None:
        earlier = self._searches.get(self._posted)
        before = earlier.births if earlier else 0
        self.births += recruits.births - before
        self.generations += (recruits.births - before) / recruits.population
        # Rehearsal knows nothing of ratings, so what it breeds is taken to be like its forebears.
        forebear = earlier.stock.curves[0] if earlier else self.best.curve
        curves = recruits.stock.curves or [forebear] * len(recruits.keys)
        self._stock = recruits.stock._replace(curves=curves)
        self._latest = self._searches[self._posted] = replace(recruits, stock=self._stock)
        self._lineup = list(map(Recruit, recruits.keys, recruits.species, curves))
        newborn = [key >= recruits.population + before for key in recruits.keys]
        self._enlist(recruits, newborn)
        self.muster.enrol(self._lineup)
