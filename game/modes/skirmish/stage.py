"""A copy of a live skirmish, in which one strategy after another meets the model of the player."""

from ai.nets.network import Network
from ai.records import as_array
from game.modes.skirmish.likeness import likeness_of, skill_of, tree_of
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.seats import builtin_bots, line_up
from game.modes.skirmish.world import NONE, SLOTS, Stance
from game.sim.dice import derive_seed, seed_dice
from game.sim.level import Level
from game.sim.snapshots import Snapshot


class SkirmishStage:
    def __init__(self, level: Level, snapshot: Snapshot) -> None:
        idle = builtin_bots()["idle"]
        self._match = match = SkirmishMatch(level, line_up(level, idle, idle, players=2), 0)
        match.restore(snapshot)
        self._players = match.world.players[: match.world.player_count]
        for player in self._players:
            player.piloted = False
            if player.team == 0:
                self._seat_model(int(player.number))
        as_array(match.world.units)["driven"][match.slots_in_use] = False
        self._rewind = match.bookmark()

    def open(self, network: Network, skill: float, seed: int) -> SkirmishMatch:
        match = self._match
        self._rewind()
        for seat in match.roster:
            match.rewire(seat, network)
            match.limit(seat, skill)
        for player in self._players:
            seed_dice(player.dice, derive_seed(seed, int(player.number)))
        return match

    def _seat_model(self, seat: int) -> None:
        world, player = self._match.world, self._players[seat]
        self._match.replant(seat, tree_of(likeness_of(world, player)))
        player.skill, player.attention, player.wheel = skill_of(world, player), 1.0, NONE
        player.is_bot = player.delegates = True
        player.has_network = False
        for squad in player.squads:  # a person's flags become squads, and their guards one reserve
            squad.closed, squad.wanted = squad.stance != Stance.GUARD, SLOTS
