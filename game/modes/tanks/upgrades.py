"""What the player may pick between the rounds of a run. Each changes how the tank is played."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from game.modes.tanks.chassis import HERO, Chassis


class Upgrade(NamedTuple):
    name: str
    about: str
    fit: Callable[[Chassis], Chassis]


def _scattergun(tank: Chassis) -> Chassis:
    return replace(
        tank,
        barrels=3,
        spread=0.17,
        shell_range=tank.shell_range * 0.6,
        heat_per_shot=tank.heat_per_shot * 1.7,
    )


def _railgun(tank: Chassis) -> Chassis:
    return replace(
        tank,
        pierces=True,
        shell_damage=3,
        shell_speed=tank.shell_speed * 2,
        shell_range=tank.shell_range * 1.4,
        reload_ticks=round(tank.reload_ticks * 2.2),
        heat_per_shot=tank.heat_per_shot * 2.4,
    )


def _minigun(tank: Chassis) -> Chassis:
    return replace(
        tank,
        reload_ticks=round(tank.reload_ticks * 0.6),
        heat_per_shot=tank.heat_per_shot * 0.7,
        speed=tank.speed * 0.92,
    )


def _ricochet(tank: Chassis) -> Chassis:
    return replace(tank, bounces=2, shell_range=tank.shell_range * 1.5)


def _ram(tank: Chassis) -> Chassis:
    return replace(tank, rams=True, dash_cooldown_ticks=round(tank.dash_cooldown_ticks * 0.7))


def _afterburner(tank: Chassis) -> Chassis:
    return replace(tank, dash_vents=True, speed=tank.speed * 1.12)


def _minelayer(tank: Chassis) -> Chassis:
    return replace(tank, mines=tank.mines + 3, blast_radius=3.2, blast_damage=7)


def _scavenger(tank: Chassis) -> Chassis:
    return replace(tank, repair_chance=0.55)


def _bulwark(tank: Chassis) -> Chassis:
    return replace(tank, health=tank.health + 4, speed=tank.speed * 0.88)


UPGRADES = {
    upgrade.name.casefold(): upgrade
    for upgrade in (
        Upgrade("Scattergun", "Three shells in a fan. Shorter range, and hotter.", _scattergun),
        Upgrade("Railgun", "Slow to reload, but pierces tanks and does triple damage.", _railgun),
        Upgrade(
            "Minigun", "Fires much faster and runs cooler. You drive a little slower.", _minigun
        ),
        Upgrade("Ricochet", "Shells fly further, and bounce off walls twice.", _ricochet),
        Upgrade("Ram", "Your dash wrecks what it touches, and recharges sooner.", _ram),
        Upgrade(
            "Afterburner", "Drive faster. A dash vents all the heat in your gun.", _afterburner
        ),
        Upgrade("Minelayer", "Carry three more mines, with a wider, harder blast.", _minelayer),
        Upgrade("Scavenger", "More than half of your kills drop a repair.", _scavenger),
        Upgrade("Bulwark", "Four more armour on every life, at a cost in speed.", _bulwark),
    )
}


def upgraded_hero(upgrades: Iterable[str]) -> Chassis:
    tank = HERO
    for name in upgrades:
        tank = UPGRADES[name].fit(tank)
    return tank
