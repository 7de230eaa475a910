"""A person in command of four, in a yard with one high wall and one low."""

from contextlib import contextmanager

import numpy as np
import pygame
import pytest

from game.lab.preparing import load_match_code
from game.modes.ctf.world import GLANCE, Stance
from tests.pointing import Pointing

MARKS = {
    **{(3, y): "P" for y in range(14, 18)},
    **{(60, y): "R" for y in range(14, 18)},
    **{(10, 28): "1", (44, 28): "2", (20, 28): "(", (54, 4): ")"},
    **{(30, y): "#" for y in range(2, 11)},
    **{(30, y): "=" for y in range(13, 22)},
}
LEGEND = """. = floor\n# = wall\n= = low wall\nP = start\nR = rival
1 = blue flag\n2 = orange flag\n( = blue home\n) = orange home"""


class Captain(Pointing):
    def __init__(self, person):
        self.person, self.game = person, person.play.game
        self.match, self.world = self.game.match, self.game.match.world
        self.ours, self.theirs = (team.members for team in self.world.teams)

    def __getattr__(self, name):
        return getattr(self.person, name)

    @property
    def selected(self):
        return self.game.staff.selected

    @property
    def stances(self):
        return [Stance(member.order.stance) for member in self.ours[:4]]

    def put(self, member, x, y, facing=1, stance=Stance.IDLE):
        """Out of its spawn, looking east or west."""
        member.x, member.y, member.face_x, member.face_y = x, y, facing, 0
        member.order.stance, member.in_spawn, member.shielded_until = stance, False, 0

    def glance(self):
        self.tick(GLANCE)

    def run_until(self, condition, seconds=20):
        for _ in range(30 * seconds):
            if condition():
                return self.wait(0.0)
            self.game.tick()
        raise AssertionError("it never happened")

    @contextmanager
    def holding(self, name, scancode=None):
        self.hold(name, scancode=scancode)
        self.wait(0.0)
        yield
        self.hold(name, down=False, scancode=scancode)
        self.wait(0.0)

    def shifted(self):
        return self.holding("left shift", pygame.KSCAN_LSHIFT)

    def picture(self):
        self.wait(0.0)
        return np.array(pygame.surfarray.array3d(self.app.canvas.surface))

    def end_match(self):
        self.world.last_tick = self.world.tick + 1
        self.wait(1.0, frames=3)


@pytest.fixture(scope="session", autouse=True)
def ctf_compiled():
    load_match_code("ctf")


@pytest.fixture
def lead(sit_down, home):
    rows = ("".join(MARKS.get((x, y), ".") for x in range(64)) for y in range(32))
    path = home / "yard.txt"
    path.write_text(f"format = 1\nrespawn = 10\n\n[legend]\n{LEGEND}\n\n[map]\n" + "\n".join(rows))

    def begin(first=None, opponent="idle", **terms):
        terms = {"level": str(path), "evolving": False} | terms
        return Captain(sit_down("ctf", first, opponent, **terms))

    return begin


@pytest.fixture
def captain(lead):
    return lead()
