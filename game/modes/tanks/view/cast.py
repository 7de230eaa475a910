"""The tanks on the field, with what the screen remembers about each between ticks."""

import math
from abc import ABC, abstractmethod
from copy import copy
from dataclasses import dataclass

from ai.nets.network import Network
from ai.records import new_slots, raw_bytes
from game.modes.tanks.brains import Pilot
from game.modes.tanks.chassis import BOSS, HIVE, LIGHT
from game.modes.tanks.frame import Frame
from game.modes.tanks.pool import network_bytes
from game.modes.tanks.view import looks
from game.modes.tanks.view.contest import Contest
from game.modes.tanks.world import ORANGE, PLAYER, Tank
from game.ui.badges import Look
from game.ui.field.camera import bearing
from game.ui.style import Point
from game.ui.trees.study import Study

_HULL_TURN = 0.3  # the share of the way to its course that a hull turns in a tick
_CREEPING = 0.02  # tiles a tick, below which a hull keeps its heading


@dataclass
class Actor:
    now: Tank
    before: Tank
    name: str  # its species, or its bot
    birth: int | None  # its genome's number, if it has one
    look: Look
    heading: float  # of the hull, which the rules do not have
    study: Study | None  # of its tree
    network: Network | None  # a copy, since its brain may change hands once it is dead
    hit_at: float = -math.inf  # the tick

    @property
    def is_hive(self) -> bool:
        return self.now.kind == HIVE

    @property
    def is_boss(self) -> bool:
        return self.now.kind == BOSS

    @property
    def is_light(self) -> bool:
        return self.now.kind == LIGHT

    @property
    def build(self) -> str:
        return {LIGHT: "light", BOSS: "boss"}.get(self.now.kind, "heavy")

    @property
    def side(self) -> float:
        """Of its sprites, in tiles."""
        return self.now.radius * (2.3 if self.is_hive else looks.SPRITE_RADII)

    def position(self, blend: float) -> Point:
        before, now = self.before, self.now
        return before.x + (now.x - before.x) * blend, before.y + (now.y - before.y) * blend

    def turret(self, blend: float) -> float:
        before, now = self.before, self.now
        x = before.turret_x + (now.turret_x - before.turret_x) * blend
        return bearing(x, before.turret_y + (now.turret_y - before.turret_y) * blend)

    def move_to(self, tank: Tank) -> None:
        self.before, self.now = self.now, tank
        if math.hypot(tank.vx, tank.vy) > _CREEPING:
            # Tracks run both ways, so it never has to turn more than a quarter.
            self.heading += _HULL_TURN * (
                (bearing(tank.vx, tank.vy) - self.heading + 90) % 180 - 90
            )


class Troupe(ABC):
    """An actor stays in its slot after it dies, until the slot is used again.

    An actor is copied before it changes, so a shallow copy of the cast keeps that tick for good.
    """

    def __init__(self, frame: Frame) -> None:
        self.actors: dict[int, Actor] = {}
        self.track(frame)

    @property
    def player(self) -> Actor:
        return self.actors[PLAYER]

    @property
    def boss(self) -> Actor | None:
        return next((actor for actor in self.actors.values() if actor.is_boss), None)

    def living(self) -> list[Actor]:
        return [actor for actor in self.actors.values() if actor.now.alive]

    def track(self, frame: Frame) -> None:
        before, self.actors = self.actors, {}
        for tank in frame.tanks:
            actor = before.get(tank.slot)
            if actor and actor.now.spawned_at == tank.spawned_at:
                if tank.alive or actor.now.alive or actor.before.alive:  # else it lies as it was
                    actor = copy(actor)
                    actor.move_to(tank)
                self.actors[tank.slot] = actor
            else:
                self.actors[tank.slot] = self._introduce(tank)

    @abstractmethod
    def _introduce(self, tank: Tank) -> Actor: ...


class Cast(Troupe):
    """A contest's."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        super().__init__(contest.frame)

    def follow(self) -> None:
        self.track(self._contest.frame)

    def _introduce(self, tank: Tank) -> Actor:
        contest, birth = self._contest, None
        if tank.kind == HIVE:
            name, look = "hive", looks.STRANGER
        elif tank.kind == BOSS:
            name, look = contest.boss.name, looks.QUEEN
        elif tank.team == ORANGE:
            recruit = contest.session.recruits[tank.brain]
            name, look = recruit.species, looks.look_of(recruit.species)
            birth = recruit.key if contest.session.can_evolve else None
        elif tank.slot == PLAYER:
            name, look = contest.fixture.first.name, looks.HERO
        else:
            name, look = "squad mate" if contest.is_played else self.player.name, looks.ALLY
        heading = bearing(tank.turret_x, tank.turret_y)
        if tank.kind == HIVE:
            return Actor(tank, tank, name, birth, look, heading, None, None)
        study = contest.studies.get(tank.brain)
        return Actor(tank, tank, name, birth, look, heading, study, self._network_of(tank))

    def _network_of(self, tank: Tank) -> Network | None:
        brains = self._contest.match.brains
        if brains[tank.brain].pilot != Pilot.NETWORK:
            return None
        networks = new_slots(Network, 1)
        raw_bytes(networks)[:] = network_bytes(brains)[tank.brain]
        return networks[0]
