"""Reading each tick off the world: as it is, and as the first team knows it."""

import math
from collections.abc import Iterator

from ai.records import as_array, as_rows
from game.modes.ctf.events import LOG_SIZE, Happening
from game.modes.ctf.flags import RETURN_TICKS
from game.modes.ctf.view.frame import Figure, FlagSign, Frame, Ghost, Plan, Report, Standing
from game.modes.ctf.world import GLANCE, NONE, Banner, FlagState, Sighting, Stance, Team, World
from game.sim.ticks import seconds
from game.ui.field.camera import bearing
from game.ui.style import Point

_MEMORY = seconds(15)  # for which an enemy is shown where it was last seen
_FEED = 24
_SWIVEL = 0.45  # of the way to where it faces, in a tick, since the rules turn it in jerks
_OF_MEMBERS = ["alive", "x", "y", "face_x", "face_y", "shielded_until", "carrying"]
_OF_PLANS = ["arrived", "target", "aim", "lag"]


class Lookout:
    def __init__(self, world: World) -> None:
        self._world, self._heard = world, int(world.log.total)
        self._figures: dict[tuple[int, int], Figure] = {}
        self._before = self._figures
        self._feed: list[Report] = []
        self.news: list[Report] = []  # of the latest tick

    def follow(self) -> None:
        """Call it once after each tick."""
        self._before, self.news = self._figures, list(self._listen())
        if told := [each for each in self.news if each.what != Happening.RESPAWNED]:
            self._feed = (self._feed + told)[-_FEED:]

    def look(self) -> Frame:
        """All that there is."""
        world, before = self._world, self._before
        figures = [figure for team in world.teams for figure in _figures_of(team, before)]
        self._figures = {figure[:2]: figure for figure in figures}
        standings = [
            Standing(
                int(team.score),
                int(team.kills),
                [(side, number) in self._figures for number in range(team.heads)],
                self._sign_of(world.banners[side]),
            )
            for side, team in enumerate(world.teams)
        ]
        times = world.tick, world.last_tick - world.tick, world.teams[0].ticks_to_wave
        return Frame(
            int(times[0]), int(times[1]), int(times[2]), standings, figures, (), self._feed
        )

    def as_known(self, truth: Frame) -> Frame:
        team, (ours, theirs) = self._world.teams[0], truth.standings
        figures, ghosts = list(truth.team(0).values()), []
        sightings = as_rows(Sighting, team.enemies)
        for number, enemy in truth.team(1).items():
            seen = sightings[number]
            if (age := truth.tick - seen.tick) <= GLANCE:
                figures.append(enemy._replace(plan=None))
            elif age < _MEMORY:
                degrees, freshness = bearing(seen.face_x, seen.face_y), 1.0 - age / _MEMORY
                ghosts.append(Ghost(number, (seen.x, seen.y), degrees, freshness, not seen.moving))
        ours = ours._replace(flag=self._sign_of(team.own_flag))
        return truth._replace(standings=(ours, theirs), figures=figures, ghosts=ghosts)

    def _sign_of(self, flag: Banner) -> FlagSign:
        left = max(int(flag.tick + RETURN_TICKS - self._world.tick), 0)
        return FlagSign(FlagState(flag.state), (float(flag.x), float(flag.y)), left)

    def _listen(self) -> Iterator[Report]:
        log, tick = self._world.log, int(self._world.tick)
        first, self._heard = max(self._heard, log.total - LOG_SIZE), int(log.total)
        for index in range(first, self._heard):
            event = log.ring[index % LOG_SIZE]
            side, place = int(event.team), (float(event.x), float(event.y))
            to = float(event.to_x), float(event.to_y)
            who = self._nearest(side, place), self._nearest(1 - side, to)
            yield Report(tick, Happening(event.what), side, place, to, who)

    def _nearest(self, side: int, place: Point) -> int:
        team = (it for it in self._figures.values() if it.side == side)
        return min(((math.dist(it.place, place), it.number) for it in team), default=(0, NONE))[1]


def _figures_of(team: Team, before: dict[tuple[int, int], Figure]) -> Iterator[Figure]:
    members, side, tick = as_array(team.members)[: team.heads], int(team.number), int(team.tick)
    orders = members["order"]
    rows = zip(
        members[_OF_MEMBERS].tolist(),
        members[_OF_PLANS].tolist(),
        orders[["stance", "x", "y", "watch_count"]].tolist(),
        orders["watches"].tolist(),
        strict=True,
    )
    for number, (member, doing, order, watches) in enumerate(rows):
        (is_alive, x, y, face_x, face_y, shielded_until, is_carrying) = member
        if not is_alive:
            continue
        (has_arrived, target, aim, lag), (stance, goal_x, goal_y, count) = doing, order
        is_there = bool(has_arrived) or stance in (Stance.IDLE, Stance.DEFEND)
        plan = Plan(Stance(stance), (goal_x, goal_y), watches[:count], is_there, target, aim / lag)
        degrees, old = bearing(face_x, face_y), before.get((side, number))
        if old and math.dist(old.place, (x, y)) < 1.0:  # or it fell and came back in one tick
            degrees = old.degrees + _SWIVEL * math.remainder(degrees - old.degrees, 360)
            was = *old.place, old.degrees
        else:
            was = x, y, degrees
        is_shielded = tick < shielded_until
        yield Figure(side, number, (x, y), degrees, was, is_shielded, bool(is_carrying), plan)
