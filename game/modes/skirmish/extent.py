"""The part of a world that is in use. A snapshot copies no more, which is a tenth of it."""

from typing import NamedTuple, Self

from ai.records import Slots, as_array, dtype_of
from ai.trees.records import Mark
from game.modes.skirmish.bots.forest import staff_row, worker_row
from game.modes.skirmish.world import FIRST_MOVER, World
from game.sim.neighbours import PAGE_SIZE
from game.sim.snapshots import Records


class Extent(NamedTuple):
    low_page: int
    high_page: int
    player_count: int
    team_count: int
    height: int
    shell_count: int

    @classmethod
    def of(cls, world: World) -> Self:
        return cls(*(int(getattr(world, name)) for name in cls._fields))

    def reaches_past(self, other: "Extent") -> bool:
        """In slots or players, whose records are taken to be blank until they are first used."""
        has_more_pages = self.low_page < other.low_page or self.high_page > other.high_page
        return has_more_pages or self.player_count > other.player_count

    def parts_of(self, worlds: Slots[World], marks: Slots[Slots[Mark]]) -> list[Records]:
        slots = slice(self.low_page * PAGE_SIZE, self.high_page * PAGE_SIZE)
        rows = dict.fromkeys(("units", "orders", "commands", "clocks", "lines"), slots) | {
            "players": slice(self.player_count),
            "teams": slice(self.team_count),
            "plots": slice(self.height),
            "shells": slice(self.shell_count),
        }
        fields = as_array(worlds)
        return [
            *(
                fields[name][0][rows[name]] if name in rows else fields[name]
                for name in dtype_of(World).names or ()
            ),
            marks[: staff_row(self.player_count, 0)],
            marks[worker_row(FIRST_MOVER) : worker_row(slots.stop)],
        ]
