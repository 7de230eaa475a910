"""Staging scenes of capture the flag."""

from ai.trees.parsing import parse_tree
from game.modes.bot import PERSON, tree_bot
from game.modes.ctf.bots.parts import LEAVES
from game.modes.ctf.combat import LAGS
from game.modes.ctf.console import Console
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.world import Stance
from game.sim.level_text import parse_level
from game.sim.ticks import seconds

BLUE, ORANGE = 0, 1
EAST, WEST, NORTH = (1, 0), (-1, 0), (0, -1)

_ROWS = """
PP......1..............................................)....
PP..........................................................
............................................................
............................................................
............................................................
............................................................
............................................................
............................................................
..........................................................RR
....(..............................................2......RR
"""


def pitch(wall="", respawn=300):
    """A `wall` stands in column 30, with a gap at either end."""
    rows = [list(row) for row in _ROWS.split()]
    for row in rows[2:-2] if wall else ():
        row[30] = wall
    text = f"respawn = {respawn}\n[map]\n" + "\n".join(map("".join, rows))
    return parse_level(text, "the pitch", "Pitch")


def commander(blocks):
    return tree_bot("scripted", parse_tree(f"sequence[{blocks}]", LEAVES))


class Scene:
    def __init__(self, level=None, blue=PERSON, orange=PERSON, seed=0):
        self.match = CtfMatch(level or pitch(), blue, orange, seed)
        self.world, self.teams = self.match.world, self.match.world.teams

    def put(self, side, number, at, facing=EAST, stance=Stance.IDLE, to=None):
        """It has long been out of its spawn, and in that stance."""
        member = self.teams[side].members[number]
        (member.x, member.y), (member.face_x, member.face_y) = at, facing
        member.in_spawn, member.shielded_until, member.lag = False, 0, LAGS[stance]
        if stance != Stance.IDLE:
            self.order(side, number, stance, to or at, facing)
        return member

    def order(self, side, number, stance, to, *watches):
        Console(self.match, side).order({number: to}, stance, watches)

    def run(self, duration):
        self.match.advance(seconds(duration))
