"""A person at a skirmish on open ground, who points at places on the field."""

from contextlib import contextmanager

import numpy as np
import pygame
import pytest

from game.lab.preparing import load_match_code
from game.modes.skirmish.clock import BEAT
from game.modes.skirmish.entries import spawn
from game.modes.skirmish.world import Task
from tests.pointing import Pointing

MARKS = {(10, 10): "P", (14, 7): "$", (37, 37): "R", (33, 40): "$", (6, 6): "#"}
LEGEND = ". = floor\n# = wall\n$ = metal\nP = start\nR = rival"


class General(Pointing):
    def __init__(self, person):
        self.person, self.game = person, person.play.game
        self.match, self.world = self.game.match, self.game.match.world
        self.player = self.world.players[0]
        self.commander = int(self.player.commander)

    def __getattr__(self, name):
        return getattr(self.person, name)

    @property
    def selected(self):
        staff = self.game.staff
        return set(staff.frame.figures["slot"][staff.selected].tolist())

    def muster(self, kind, *places, seat=0):
        slots = [spawn(self.match.worlds, seat, kind, float(x), float(y)) for x, y in places]
        self.tick(BEAT)
        return slots

    def skip(self, seconds):
        self.match.advance(round(30 * seconds))
        self.tick()

    def kill(self, slot):
        self.world.units[slot].health = 0.0
        self.world.casualties += 1
        self.tick()

    @contextmanager
    def shifted(self):
        self.hold("left shift", scancode=pygame.KSCAN_LSHIFT)
        yield
        self.hold("left shift", down=False, scancode=pygame.KSCAN_LSHIFT)
        self.wait(0.0)

    def orders_of(self, slot):
        orders = self.world.orders[slot][: self.world.units[slot].order_count]
        return [(Task(order.task), round(order.x), round(order.y)) for order in orders]

    def picture(self):
        self.wait(0.0, frames=12)  # for all of the ground to catch up
        return np.array(pygame.surfarray.array3d(self.app.canvas.surface))


@pytest.fixture(scope="session", autouse=True)
def skirmish_compiled():
    load_match_code("skirmish")


@pytest.fixture
def take_command(sit_down, home):
    rows = ("".join(MARKS.get((x, y), ".") for x in range(48)) for y in range(48))
    path = home / "plain.txt"
    path.write_text(f"format = 1\n\n[legend]\n{LEGEND}\n\n[map]\n" + "\n".join(rows))

    def begin(first=None, opponent="idle", **terms):
        return General(sit_down("skirmish", first, opponent, **{"level": str(path)} | terms))

    return begin


@pytest.fixture
def general(take_command):
    return take_command()
