"""The rules, as the help screen tells them."""

from game.modes.tanks.arena_rules import LIVES, ROUND_TICKS
from game.modes.tanks.duel_rules import KILLS_TO_WIN
from game.modes.tanks.run import ROUNDS_TO_WIN
from game.modes.tanks.view.looks import QUEEN
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import style
from game.ui.view import OPPONENT_RULE, Rule

_GUN = Rule(
    "flame",
    style.GOLD,
    "Fire in bursts",
    "Every shot heats your gun, and at full heat it jams until it has cooled. "
    "The ring round your crosshair shows the heat.",
)
_TRICKS = Rule(
    "mine",
    style.BLUE,
    "Dash, and lay mines",
    "Nothing can hit you during a dash. Mines harm only the other side, and restock slowly.",
)
_TERRAIN = Rule(
    "cover-cracked",
    (124, 104, 80),
    "Use the ground",
    "Walls stop tanks and shells. So does brown cover, until it crumbles. Water stops only tanks.",
)

ARENA = (
    Rule(
        "hive",
        style.ORANGE,
        "Destroy the hives",
        f"You have {ROUND_TICKS // TICKS_PER_SECOND} seconds and {LIVES} lives, and a hive mends "
        f"if left alone. Win {ROUNDS_TO_WIN} rounds before the swarm does, upgrading in between.",
    ),
    Rule(
        "repair",
        style.GREEN,
        "Outlast the swarm",
        "The hives hatch it in waves, and faster for each hive lost. Its tanks flash just before "
        "they fire, and some drop a repair when they die.",
    ),
    Rule(
        "crown",
        QUEEN.colour,
        "Then outwit the boss",
        "It climbs out of the last hive, and you win the round by destroying it. Its behaviour "
        "tree is docked beside the field: read what it will do, or pause to study it.",
    ),
    _GUN,
    _TRICKS,
    _TERRAIN,
    OPPONENT_RULE,
)
DUEL = (
    Rule(
        "crosshair",
        style.ORANGE,
        f"First to {KILLS_TO_WIN} kills",
        "Both sides have the same tanks. When a side is wiped out, all start a new bout.",
    ),
    Rule(
        "ring",
        style.RED,
        "Stay inside the ring",
        "It closes on the middle of the field, and burns the armour of any tank outside it.",
    ),
    _GUN,
    _TRICKS,
    _TERRAIN,
    OPPONENT_RULE,
)
