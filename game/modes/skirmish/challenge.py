"""How the director measures and matches a skirmish."""

from typing import cast

import numpy as np

from ai.difficulty.helm import Temper
from ai.nets.settings import NeatSettings
from game.modes.bot import Bot
from game.modes.challenge import Panel, Reading, Traits, Tryouts
from game.modes.mode import Match, Options, Tallies
from game.modes.skirmish.bots.strategy import Phase
from game.modes.skirmish.kinds import NAMES, SOLDIERS
from game.modes.skirmish.likeness import likeness_from, traits_of, tree_of
from game.modes.skirmish.maps import starts_of
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.stage import SkirmishStage
from game.modes.skirmish.terms import is_idle, terms_in
from game.modes.weights import Weights
from game.sim.level import Level
from game.sim.snapshots import Snapshot
from game.sim.ticks import seconds

# The first whose phases are all mostly active names a strategy, with its commonest soldier.
_STRATEGIES = {
    (Phase.WAR, Phase.UPGRADE_1): "Drilled {} attack",
    (Phase.WAR, Phase.GROWTH): "{} attack and growth",
    (Phase.WAR,): "{} attack",
    (Phase.GROWTH,): "{} guard and growth",
    (): "{} build-up",
}


class SkirmishChallenge:
    weights: Weights = {  # noqa: RUF012
        "warriors": 0.16,
        "buildings": 0.246,
        "turrets": 0.324,
        "attack_flags": 0.0299,
        "army": 0.00282,
        "extractors": 0.18,
    }
    temper = Temper(gain=12.0, foresight=20.0, reach=16.0, pace=1.0, grace=20.0, patience=40.0)
    reading_ticks = seconds(2)
    tryouts = Tryouts(
        NeatSettings(
            population=8,
            maturity=1,
            immature_share=0.9,
            memory=2,
            target_species=2,
            tournament=2,
            initial_weight_spread=0.8,
            weight_rate=0.15,
            bias_rate=0.3,
            bias_power=0.4,
        ),
        interval=seconds(40),
        horizon=seconds(80),
        lineup=1,
    )
    panel = Panel(
        (*(f"veteran@{skill}" for skill in (0.6, 0.2, 1, 0.05, 0.35)), "boomer"),
        (0.0, 0.15, 0.3, 0.5, 0.75, 0.95, 0.975, 1.0),
        size=(32, 32),
    )

    def read(self, match: Match) -> Reading:
        """The first team against the strongest of the others."""
        skirmish = cast(SkirmishMatch, match)
        world = skirmish.world
        teams: list[dict[str, float]] = [{} for _ in range(world.team_count)]
        for team, terms in terms_in(skirmish):
            teams[team] = {term: teams[team].get(term, 0.0) + terms[term] for term in terms}
        ours, *others = teams
        theirs = max(others, key=lambda terms: terms["army"], default=ours)
        idles = not ours["attack_flags"] and is_idle(skirmish)
        return Reading((ours, theirs), float(theirs["attack_flags"] > 0), idles)

    def edge(self, options: Options) -> float:
        return 0.0

    def irregularity(self, level: Level, options: Options) -> str | None:
        players = options.players or len(starts_of(level))
        return "there were more than two players" if players > 2 else None

    def stage(self, level: Level, snapshot: Snapshot) -> SkirmishStage:
        return SkirmishStage(level, snapshot)

    def study(self, match: Match) -> Traits | None:
        world = (skirmish := cast(SkirmishMatch, match)).world
        is_away = is_idle(skirmish) or not world.players[0].standing
        return None if is_away else traits_of(world, world.players[0])

    def impersonate(self, name: str, traits: Traits) -> Bot:
        amounts = {trait: max(amount, 0.0) for trait, amount in traits.items()}
        return Bot(name, tree=tree_of(likeness_from(amounts)), skill=min(amounts["skill"], 1.0))

    def conduct_in(self, match: Match) -> Tallies:
        """1 for having looked, 1 for each active phase, and the metal in each kind of soldier."""
        world = cast(SkirmishMatch, match).world
        player = world.players[match.roster[0]]
        metal = (player.planned[kind] * world.kinds[kind].metal for kind in SOLDIERS)
        return np.array([1.0, *(player.phases >> phase & 1 for phase in range(len(Phase))), *metal])

    def name_style(self, conduct: Tallies) -> str:
        looks, phases, metal = np.split(conduct, [1, 1 + len(Phase)])
        active = phases > looks / 2
        active[Phase.UPGRADE_1] |= active[Phase.UPGRADE_2]
        name = next(name for needed, name in _STRATEGIES.items() if active[list(needed)].all())
        return name.format(NAMES[SOLDIERS[int(metal.argmax())]]).capitalize()
