"""How the director measures and matches a game of capture the flag."""

import math
from typing import cast

import numpy as np
from msgspec import structs

from ai.difficulty.helm import Temper
from ai.records import as_array
from game.modes.bot import Bot
from game.modes.challenge import Panel, Reading, Traits, Tryouts
from game.modes.ctf.atlas import Site
from game.modes.ctf.likeness import traits_of, tree_like
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.schools import BEYOND_THE_PAPER
from game.modes.ctf.stage import CtfStage
from game.modes.ctf.world import FlagState, Stance
from game.modes.mode import Match, Options, Tallies
from game.modes.weights import Weights
from game.sim.level import Level
from game.sim.snapshots import Snapshot
from game.sim.ticks import seconds

_QUIET = seconds(15)  # without an order, after which a team that stands about is idle


class CtfChallenge:
    weights: Weights = {  # noqa: RUF012
        "lead": 1.81,
        "late_lead": 1.02,
        "carrying": 1.41,
        "members": 1.4,
    }
    # Gentle, because flags come in whole numbers: a firmer hand ends a third of all matches level.
    temper = Temper(gain=1.5, foresight=20.0, reach=6.0, pace=1.0, grace=20.0, patience=40.0)
    reading_ticks = seconds(2)
    tryouts = Tryouts(
        structs.replace(BEYOND_THE_PAPER, population=8, elites=0, mutation=1.0, crossover=0.0),
        interval=seconds(20),
        horizon=seconds(40),
        lineup=1,
    )
    panel = Panel(
        (*(f"veteran@{skill}" for skill in (0.5, 0.2, 1)), "sentinel@0.15", "sentinel", "balanced"),
        (0.0, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9, 1.0),
        size=(88, 50),
    )

    def read(self, match: Match) -> Reading:
        world = (game := cast(CtfMatch, match)).world
        members = as_array(world.teams[0].members)
        is_busy = members["alive"] & (members["order"]["stance"] != Stance.IDLE)
        is_out = (is_busy & ~members["arrived"] & ~members["in_spawn"]).any()
        idles = not is_out and world.tick - world.teams[0].last_order_at > _QUIET
        raiders = as_array(world.teams[1].members)
        attacking = (raiders["alive"] & raiders["order"]["raids"]).sum() / world.teams[1].heads
        return Reading((_terms_of(game, 0), _terms_of(game, 1)), float(attacking), bool(idles))

    def edge(self, options: Options) -> float:
        return 0.0

    def irregularity(self, level: Level, options: Options) -> str | None:
        return "a deputy was in command" if options.overseer else None

    def stage(self, level: Level, snapshot: Snapshot) -> CtfStage:
        return CtfStage(level, snapshot)

    def study(self, match: Match) -> Traits | None:
        game = cast(CtfMatch, match)
        return None if game.has_deputy or self.read(game).is_idle else traits_of(game, 0)

    def impersonate(self, name: str, traits: Traits) -> Bot:
        return Bot(name, tree=tree_like(traits), skill=min(max(traits["skill"], 0.0), 1.0))

    def conduct_in(self, match: Match) -> Tallies:
        traits = traits_of(cast(CtfMatch, match), 1)
        return np.array([1.0, traits["guarding"], traits["holding"], traits["walking"]])

    def name_style(self, conduct: Tallies) -> str:
        guarding, holding, walking = conduct[1:] / conduct[0]
        if guarding > 0.5:
            return "Fortress"
        attack = "siege" if holding > 0.15 else "advance" if walking > 0.35 else "rush"
        return f"Guard and {attack}" if guarding > 0.15 else f"All-out {attack}"


def _terms_of(match: CtfMatch, side: int) -> Weights:
    """A lead counts for less with each flag, and for more as the time runs out."""
    world, atlas = match.world, match.land.atlases[side]
    team, flag, stand = world.teams[side], world.banners[1 - side], atlas.stations[Site.ENEMY_FLAG]
    lead, home = math.log1p(max(team.score - team.conceded, 0)), (atlas.home.x, atlas.home.y)
    left = math.dist((flag.x, flag.y), home) / math.dist((stand.x, stand.y), home)
    return {
        "lead": lead,
        "late_lead": lead * float(world.tick / world.last_tick),
        "carrying": max(1.0 - left / 2, 0.0) * bool(flag.state == FlagState.CARRIED),
        "members": float(as_array(team.members)["alive"].sum() / team.heads),
    }
