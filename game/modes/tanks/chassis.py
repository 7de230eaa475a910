"""The kinds of tank, and their numbers."""

import math
from dataclasses import dataclass, replace

from ai.records import Flag, Float, Int, Slots, as_array
from game.sim.ticks import per_second, seconds

HEAVY, LIGHT, HIVE, BOSS = range(4)


@dataclass(frozen=True, kw_only=True)
class Chassis:
    """A description in Python, and the declaration of the record that carries it into a world."""

    health: Int
    radius: Float
    give: Float = 1.0
    speed: Float = 0.0
    grip: Float = 0.3  # the share of the way to its wanted velocity that it makes each tick
    turn_cosine: Float = 1.0  # of the angle that the turret can turn in a tick
    turn_sine: Float = 0.0
    grace_ticks: Int = 0  # unharmed after a hit, so that one volley costs one point
    reload_ticks: Int = 0
    windup_ticks: Int = 0  # it flashes this long before each shot
    shell_speed: Float = 1.0
    shell_range: Float = 0.0
    shell_damage: Int = 1
    barrels: Int = 1
    spread: Float = 0.0  # the tangent of the angle between two barrels
    bounces: Int = 0
    pierces: Flag = False
    heat_per_shot: Float = 0.0  # the gun jams at a heat of 1 until it has cooled
    cooling: Float = 0.0
    dash_cooldown_ticks: Int = 0  # 0 if it cannot dash
    dash_vents: Flag = False
    rams: Flag = False
    mines: Int = 0
    blast_radius: Float = 2.2
    blast_damage: Int = 2
    repair_chance: Float = 0.0  # that a tank which it destroys drops a repair

    def write_to(self, records: "Slots[Chassis]", kind: int) -> None:
        as_array(records)[kind] = tuple(vars(self).values())


_FAST_TURN = math.radians(per_second(720))
_SLOW_TURN = math.radians(per_second(270))

DUELLIST = Chassis(
    health=5,
    radius=0.45,
    speed=per_second(5.4),
    turn_cosine=math.cos(_FAST_TURN),
    turn_sine=math.sin(_FAST_TURN),
    reload_ticks=seconds(0.3),
    shell_speed=per_second(22),
    shell_range=11,
    heat_per_shot=0.2,
    cooling=per_second(0.36),
    dash_cooldown_ticks=seconds(2.5),
    mines=2,
)

HERO = replace(
    DUELLIST,
    give=0.3,
    health=6,
    grace_ticks=seconds(0.4),
    reload_ticks=seconds(0.2),
    heat_per_shot=0.13,
    cooling=per_second(0.42),
    dash_cooldown_ticks=seconds(1.6),
    mines=3,
    blast_damage=5,
    repair_chance=0.2,
)

SWARMER = Chassis(
    health=1,
    radius=0.36,
    speed=per_second(4.4),
    grip=0.22,
    turn_cosine=math.cos(_SLOW_TURN),
    turn_sine=math.sin(_SLOW_TURN),
    reload_ticks=seconds(1.3),
    windup_ticks=seconds(0.4),
    shell_speed=per_second(10),
    shell_range=11,
)

HIVE_CHASSIS = Chassis(health=28, radius=0.95, give=0.0)

# Its volleys are slow and flash first, and its gun soon overheats, so that it can be read.
BOSS_CHASSIS = replace(
    SWARMER,
    health=20,
    radius=0.49,  # any more, and it would not fit through a gap of one tile
    give=0.1,
    speed=per_second(3.6),
    reload_ticks=seconds(0.5),
    windup_ticks=seconds(0.3),
    shell_speed=per_second(12),
    shell_range=9,
    barrels=3,
    spread=0.2,
    heat_per_shot=0.4,
    cooling=per_second(0.2),
    dash_cooldown_ticks=seconds(4),
    mines=2,
    blast_damage=1,
)
