"""The three tanks of a barrage, and their numbers."""

from dataclasses import replace

from game.modes.tanks.chassis import BOSS, DUELLIST, HEAVY, LIGHT, SWARMER
from game.sim.ticks import per_second, seconds

DEFENDER, CROSSING, STANDING = HEAVY, LIGHT, BOSS  # their places among a world's chassis
SIDES = range(11, 49)  # of a level
_RANGE = 1.5 * SIDES[-1]  # so that every gun reaches every corner

CHASSIS = {
    DEFENDER: replace(
        DUELLIST,
        health=4,
        radius=0.4,
        speed=per_second(5.5),
        grip=0.6,
        grace_ticks=seconds(1),
        reload_ticks=seconds(0.4),
        shell_speed=per_second(18),
        shell_range=_RANGE,
        heat_per_shot=0.0,
        dash_cooldown_ticks=0,
        mines=0,
    ),
    CROSSING: replace(
        SWARMER,
        radius=0.42,
        reload_ticks=seconds(1.6),
        shell_speed=per_second(7),
        shell_range=_RANGE,
    ),
    STANDING: replace(
        SWARMER,
        health=2,
        radius=0.46,
        speed=0.0,
        reload_ticks=seconds(1.8),
        windup_ticks=seconds(0.5),
        shell_speed=per_second(5.5),
        shell_range=_RANGE,
        barrels=3,
        spread=0.28,
    ),
}
