"""A skirmish, as Python sees it."""

from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from ai.nets.network import Network
from ai.records import Slots, as_array, new_grid, new_slots, raw_bytes
from ai.trees.tree import Tree
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.skirmish.bots.forest import grow, tree_row
from game.modes.skirmish.bots.parts import LEAVES, RECRUITMENT_TREE, SQUAD_TREE, WORKER_TREE
from game.modes.skirmish.clock import TIME_LIMIT
from game.modes.skirmish.extent import Extent
from game.modes.skirmish.influence import CELL_TILES
from game.modes.skirmish.kinds import KINDS
from game.modes.skirmish.land import land_of
from game.modes.skirmish.maps import starts_of
from game.modes.skirmish.pilots import Cockpit
from game.modes.skirmish.referee import holdings
from game.modes.skirmish.seats import Seat, take_seats, trees_of
from game.modes.skirmish.step import advance
from game.modes.skirmish.world import BUILDING_PAGES, MAX_CELLS, NONE, World
from game.modes.tree_texts import reader_for, text_of
from game.sim.level import Level
from game.sim.neighbours import PAGE_SIZE, scale_pages
from game.sim.snapshots import Records, Snapshot, checksum, restore_snapshot, take_snapshot
from game.sim.terrain import Tile

_POINTS_A_WIN = 100
_SIGNS = {Outcome.WIN: 1, Outcome.LOSS: -1}

_read_tree = reader_for(LEAVES)


class SkirmishMatch:
    """The outcome and the score are team 0's.

    `pilot` is a duellist that tanks can be handed to. On team 0 it replaces a bot's own pilot.
    """

    def __init__(
        self, level: Level, seats: Sequence[Seat], seed: int, pilot: Bot | None = None
    ) -> None:
        starts, teams = starts_of(level), {seat.team for seat in seats}
        if not 2 <= len(seats) <= len(starts):
            raise ValueError(f"{level.name} seats 2 to {len(starts)} players, not {len(seats)}")
        if teams != set(range(len(teams))):
            raise ValueError("teams are numbered from 0 without a gap")
        self.level, self.seats = level, tuple(seats)
        self.ground, plots = land_of(level)
        self.tiles = new_grid(Tile, level.height, level.width)
        raw_bytes(self.tiles)[:] = raw_bytes(self.ground.tiles)
        self.worlds = new_slots(World, 1)
        self.world = world = self.worlds[0]
        self._outcome, self._tick = (as_array(self.worlds)[name] for name in ("outcome", "tick"))
        world.width, world.height, world.last_tick = level.width, level.height, TIME_LIMIT
        world.columns = min(round(level.width / CELL_TILES), MAX_CELLS)
        world.rows = min(round(level.height / CELL_TILES), MAX_CELLS)
        world.low_page = world.high_page = BUILDING_PAGES
        scale_pages(world.index, max(level.width, level.height))
        as_array(world.kinds)[:] = as_array(KINDS)
        as_array(world.plots)[: level.height, : level.width] = as_array(plots)
        spots = as_array(world.spots)[: len(level.marks["metal"])]
        world.spot_count, spots["claimed_at"] = len(spots), NONE
        spots["x"], spots["y"] = zip(
            *((x + 0.5, y + 0.5) for x, y in level.marks["metal"]), strict=True
        )
        take_seats(self.worlds, seats, starts, seed)
        self.trees = [tree for seat in seats for tree in trees_of(seat.bot.tree)]  # by `tree_row`
        self.forest = grow(self.trees)
        own = {
            at: bot.pilot
            for at, (bot, team) in enumerate(seats)
            if bot.pilot and (team or not pilot)
        }
        others = (at for at in range(len(seats)) if at not in own)
        self.cockpit = Cockpit(pilot, others, seed) if pilot else None
        self._cockpits = [self.cockpit] if self.cockpit else []
        self._cockpits += [Cockpit(each, [at], seed) for at, each in own.items()]

    @property
    def roster(self) -> list[int]:
        teams = as_array(self.world.players)["team"][: self.world.player_count]
        # Where all are allies, as in some training games, the second bot has the second seat.
        return [seat for seat, team in enumerate(teams.tolist()) if team] or [1]

    @property
    def slots_in_use(self) -> slice:
        return slice(int(self.world.low_page) * PAGE_SIZE, int(self.world.high_page) * PAGE_SIZE)

    @property
    def outcome(self) -> Outcome:
        return Outcome(self._outcome.item())

    @property
    def score(self) -> float:
        """100 for a win or −100 for a loss, and 1 for each extractor of team 0's lead."""
        ours, *theirs = (
            max(holdings(self.world, team), 0) for team in range(self.world.team_count)
        )
        return float(_POINTS_A_WIN * _SIGNS.get(self.outcome, 0) + ours - max(theirs, default=ours))

    @property
    def ticks(self) -> int:
        return int(self._tick.item())

    @property
    def unit_ticks(self) -> int:
        return int(self.world.mover_ticks + self.world.building_ticks)

    def advance(self, ticks: int = 1) -> None:
        while self._cockpits and ticks > 0 and self.outcome == Outcome.UNDECIDED:
            stretch = min(ticks, *(each.fly(self.worlds, self.ticks) for each in self._cockpits))
            advance(self.worlds, self.ground, self.tiles, self.forest, stretch)
            ticks -= stretch
        if ticks > 0:
            advance(self.worlds, self.ground, self.tiles, self.forest, ticks)

    def replant(self, player: int, tree: Tree) -> None:
        """Replace a player's trees. Whoever follows one that has changed starts it from the top."""
        world, rows = self.world, slice(tree_row(player, 0), tree_row(player + 1, 0))
        old, self.trees[rows] = self.trees[rows], trees_of(tree)
        changed = [before != now for before, now in zip(old, self.trees[rows], strict=True)]
        self.forest = grow(self.trees, self.forest.marks)
        if changed[WORKER_TREE]:
            as_array(world.clocks)["ticks"][as_array(world.units)["owner"] == player] = 0
        if changed[RECRUITMENT_TREE]:
            world.players[player].recruiter.ticks = 0
        if changed[SQUAD_TREE]:
            as_array(world.players[player].squads)["clock"]["ticks"] = 0

    def rewire(self, player: int, network: Network) -> None:
        """Replace a player's strategy network, from its next choice of phases on."""
        players = as_array(self.world.players)
        players["network"][player], players["has_network"][player] = network, True

    def limit(self, player: int, skill: float) -> None:
        self.world.players[player].skill = skill

    def enlist(self, networks: Slots[Network], newborn: Sequence[bool]) -> None:
        for player in self.roster:
            self.rewire(player, networks[0])

    def snapshot(self) -> Snapshot:
        extent = Extent.of(self.world)
        shape = extent, len(self.forest.marks[0]), [text_of(tree) for tree in self.trees]
        return msgspec.msgpack.encode(shape), *take_snapshot(self._state(extent))

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot of a match on the same level. Any pilots here must be its own."""
        extent, width, texts = msgspec.msgpack.decode(snapshot[0])
        self.trees = [_read_tree(text) for text in texts]
        self.forest = grow(self.trees, least_width=width)
        self._overwrite(Extent(*extent), snapshot[1:])

    def bookmark(self) -> Callable[[], None]:
        """A quick way back to the present tick, for as long as no tree is replaced."""
        extent = Extent.of(self.world)
        return partial(self._overwrite, extent, take_snapshot(self._state(extent)))

    def checksum(self) -> str:
        """Of the players and all that they own, which whatever else differs soon shows in."""
        world = self.world
        parts = take_snapshot((world.units[self.slots_in_use], world.players[: world.player_count]))
        return checksum((self._tick.tobytes(), *parts))

    def _overwrite(self, extent: Extent, saved: Snapshot) -> None:
        if (present := Extent.of(self.world)).reaches_past(extent):
            for records in present.parts_of(self.worlds, self.forest.marks):
                raw_bytes(records)[:] = 0
        state = self._state(extent)
        restore_snapshot(state, saved[: len(state)])

    def _state(self, extent: Extent) -> tuple[Records, ...]:
        pilots = (records for cockpit in self._cockpits for records in cockpit.state)
        return *extent.parts_of(self.worlds, self.forest.marks), self.tiles, *pilots
