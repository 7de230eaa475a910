"""One player's rounds against an opponent that evolves, to win or to keep the match close."""

from collections.abc import Collection
from concurrent.futures import Executor
from typing import cast

from ai.difficulty.career import Career
from ai.difficulty.roster import Rival, heir_name
from game.lab.courier import Courier
from game.lab.difficulty import Difficulty
from game.lab.direction import Direction, Replacement
from game.lab.muster import Recruit
from game.lab.nursery import Aim, Nursery
from game.lab.recruits import Recruits
from game.modes.bot import Bot
from game.modes.mode import Match, Mode, Options, PooledMatch, Tallies
from game.modes.outcome import Outcome
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.store.rosters import Kit, kit_of
from game.store.settings import Settings


class Session:
    """The seed, the career, the commands and `arrivals` together reproduce a session.

    Give it `InlineWorker()` to run without a window: each job is then ready on time. `evolving`
    and `direction.is_dynamic` may be switched between ticks.
    """

    match: Match
    opponent: Bot  # as it was when it first took the field

    def __init__(
        self,
        mode: Mode,
        first: Bot,
        opponent: Bot | None,
        seed: int,
        worker: Executor,
        settings: Settings = Settings(),
        difficulty: Difficulty | None = None,
        career: Career[Kit] = Career(),
        follow: Collection[int] | None = None,
    ) -> None:
        """With no `opponent`, the roster supplies them, by default at the player's own level.

        `follow` is an earlier session's `arrivals`, to apply results at the same ticks.
        """
        difficulty = difficulty or (None if opponent else Difficulty.DYNAMIC)
        self.mode, self.first, self.seed = mode, first, seed
        self.direction = Direction(mode, opponent, difficulty, career, settings.win_share)
        self.can_evolve = self._evolving = not opponent or mode.challenge.tryouts.can_breed(
            opponent
        )
        self.clock = 0  # ticks over all rounds
        self.rounds = 0
        self.courier = Courier[Recruits](worker, follow)
        self._nursery = Nursery(mode, seed, self.courier, settings)

    @property
    def evolving(self) -> bool:
        return self._evolving

    @evolving.setter
    def evolving(self, is_on: bool) -> None:
        if is_on != self._evolving:  # or one could freeze an opponent that had eased off
            self.direction.spoil("evolution was switched")
        self._evolving = is_on

    @property
    def arrivals(self) -> list[int]:
        """The clock at which each job's result took effect."""
        return self.courier.arrivals

    @property
    def recruits(self) -> dict[int, Recruit]:
        return self._nursery.muster.recruits

    @property
    def births(self) -> int:
        return self._nursery.births

    @property
    def generation(self) -> int:
        return int(self._nursery.generations + 1e-9)

    @property
    def level(self) -> float:
        """The rating at which the opponent plays. It means little once that evolves to win."""
        return self._nursery.muster.level_played(self.direction.level)

    def start_round(
        self, level: Level, options: Options = Options(), staged: Match | None = None
    ) -> Match:
        """A `staged` match between the same bots takes the place of a new one."""
        previous = self.match if self.rounds else None
        draw = derive_seed(self.seed, "draw", self.rounds)
        if casting := self.direction.begin(level, options, draw):
            self.opponent = casting.bot
            self._nursery.adopt(casting, self.clock)
        seed = derive_seed(self.seed, "round", self.rounds)
        self.match = staged or self.mode.start(level, self.first, self.opponent, seed, options)
        self.rounds += 1
        if self.mode.school:
            cast(PooledMatch, self.match).study_player(previous)
        self._nursery.open(self.match)
        self._nursery.muster.limit_to(self.direction.level)
        return self.match

    def tick(self) -> None:
        self.advance(1)

    def advance(self, ticks: int) -> None:
        """Run this many ticks, or until the match is decided. It never waits for a job."""
        match, every = self.match, self.mode.challenge.reading_ticks
        while ticks > 0 and match.outcome == Outcome.UNDECIDED:
            before = match.ticks
            stride = min(ticks, every - before % every)
            if self.evolving:
                stride = max(min(stride, self._nursery.due - self.clock), 1)
            match.advance(stride)
            ticks, self.clock = ticks - stride, self.clock + match.ticks - before
            if match.outcome != Outcome.UNDECIDED:
                self.direction.finish(match, self._heir)
                return
            if match.ticks % every == 0:
                self._direct()
            if self.evolving and self.clock >= self._nursery.due:
                self._evolve()

    def tallies(self) -> dict[str, Tallies]:
        """What each of the opponent's species has done on the real field, over all rounds."""
        return self._nursery.muster.tallies()

    def champion(self, name: str, whole: bool) -> Bot:
        """The opponent as it now stands, without its limits: all of it, or its best network."""
        return self._nursery.champion(name, whole)

    def _direct(self) -> None:
        self.direction.follow(self.match, self.level, steers=self.evolving)
        self._nursery.muster.limit_to(self.direction.level)

    def _evolve(self) -> None:
        nursery, direction = self._nursery, self.direction
        pull = direction.director.helm.pull if direction.is_dynamic else None
        before = nursery.best
        nursery.work(self.clock, Aim(direction.level, pull))
        if (best := nursery.best).key != before.key:
            change = Replacement(self.match.ticks, best.species, best.species != before.species)
            direction.replacements.append(change)

    def _heir(self) -> Rival[Kit] | None:
        if not self._nursery.has_bred:
            return None
        best = self._nursery.best
        name = heir_name(self.opponent.name, self.direction.director.rivals)
        return Rival(name, best.species, best.curve, kit_of(self.champion(name, whole=False)))
