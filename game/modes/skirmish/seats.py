"""Who plays a skirmish, and setting each of them up in a world."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from ai.nets.flatten import flatten
from ai.records import Slots
from ai.trees.parsing import parse_tree
from ai.trees.parts import split
from ai.trees.tree import MAIN, Tree
from game.modes.bot import PERSON, Bot, tree_bot
from game.modes.skirmish.bots.parts import LEAVES, PARTS
from game.modes.skirmish.bots.strategy import PHASES, SENSORS
from game.modes.skirmish.entries import spawn
from game.modes.skirmish.kinds import COMMANDER
from game.modes.skirmish.maps import starts_of
from game.modes.skirmish.world import NONE, World
from game.sim.dice import derive_seed, seed_dice
from game.sim.level import Level, Place

SCRIPTED = ("random", "rusher", "turtle", "boomer", "steward", "foreman", "marshal", "veteran")


class Seat(NamedTuple):
    bot: Bot  # or `PERSON`
    team: int


def line_up(
    level: Level, first: Bot, second: Bot, players: int | None = None, teams: int = 2
) -> list[Seat]:
    """Seats take the teams in turn, and `first` has team 0. A person's allies are veterans."""
    ally = builtin_bots()["veteran"] if first == PERSON else first
    return [
        Seat(second if number % teams else ally if number else first, number % teams)
        for number in range(players or len(starts_of(level)))
    ]


@cache
def builtin_bots() -> dict[str, Bot]:
    idle = Bot("idle", "Scripted. Does nothing.", script="idle")
    return {"idle": idle, **{name: tree_bot(name, _read(name)) for name in SCRIPTED}}


@lru_cache(maxsize=256)
def trees_of(tree: Tree | None) -> tuple[Tree, ...]:
    """A bot's worker, recruitment and squad trees. The managers stand in for any that it lacks."""
    own = split(tree, PARTS) if tree else {}
    return tuple((_managers() | own).values())


def with_managers(tree: Tree) -> Tree:
    """With the managers that would stand in, unless one of its subtrees hides a leaf of theirs."""
    own, names = split(tree, PARTS), dict(tree.subtrees).keys()
    lent = {name: part.inlined() for name, part in _managers().items() if name not in own}
    if any(node.name in names for root in lent.values() for node in root.walk()):
        return tree
    return replace(tree, subtrees=(*tree.subtrees, *lent.items()))


@lru_cache(maxsize=8)
def heeding_phases(tree: Tree) -> Tree:
    """The tree itself if it reads a phase, or else with standing orders that do put before it."""
    own = [part.inlined() for part in trees_of(tree)]
    if any(node.name.startswith("phase") for root in own for node in root.walk()):
        return tree
    orders = (part.root for part in split(_read("standing_orders"), PARTS).values())
    roots = {
        name: replace(first, children=(*first.children, root))
        for name, first, root in zip(PARTS, orders, own, strict=True)
    }
    return Tree(roots.pop(MAIN), tuple(roots.items()), tree.comment)


def take_seats(
    worlds: Slots[World], seats: Sequence[Seat], starts: Sequence[Place], seed: int
) -> None:
    world = worlds[0]
    world.player_count, world.team_count = len(seats), max(seat.team for seat in seats) + 1
    for number, ((bot, team), (column, row)) in enumerate(zip(seats, starts, strict=False)):
        player = world.players[number]
        player.number, player.team, player.standing, player.wheel = number, team, True, NONE
        player.start_x, player.start_y = column + 0.5, row + 0.5
        player.overdrive, player.skill = 1.0, bot.skill
        player.storage = player.metal.stock = player.energy.stock = world.kinds[COMMANDER].storage
        player.is_bot = player.delegates = bot.tree is not None
        player.piloted = bot.pilot is not None
        player.has_network = bool(bot.members)
        if bot.members:
            flatten(bot.members[0].network, SENSORS, PHASES, player.network)
        seed_dice(player.dice, derive_seed(seed, number))
        enemies = (at for at, seat in enumerate(seats) if seat.team != team)
        world.teams[team].unvisited = sum(1 << enemy for enemy in enemies)
        player.commander = spawn(worlds, number, COMMANDER, column + 0.5, row + 0.5)


@cache
def _managers() -> dict[str, Tree]:
    return split(_read("managers"), PARTS)


def _read(name: str) -> Tree:
    return parse_tree((files(__package__) / "trees" / f"{name}.bt").read_text("utf-8"), LEAVES)
