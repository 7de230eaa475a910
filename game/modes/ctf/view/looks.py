"""Who is who, what each order looks like, and where things lie on the stage."""

from typing import NamedTuple

from pygame import FRect

from game.modes.ctf.world import Stance
from game.ui import style
from game.ui.badges import Look
from game.ui.keys import Key, letter
from game.ui.style import GAP, Colour


class Manner(NamedTuple):
    icon: str
    colour: Colour
    key: Key | None
    meaning: str


LOOKS = Look(style.BLUE, "star"), Look(style.ORANGE, "hex")
COLOURS = style.BLUE, style.ORANGE
BODIES = "ctf/blue", "ctf/orange"
MANNERS = {
    Stance.IDLE: Manner("ctf/idle", style.GOLD, None, "Has no orders"),
    Stance.MOVE: Manner("ctf/move", style.TEXT, letter("Q"), "Move: runs, never fires"),
    Stance.CHARGE: Manner("ctf/charge", (206, 160, 255), letter("W"), "Charge: runs, fires late"),
    Stance.ATTACK: Manner("ctf/attack", style.RED, letter("A"), "Attack: walks, looks as told"),
    Stance.DEFEND: Manner("ctf/defend", style.GREEN, letter("S"), "Defend: stands, fires first"),
}

STAGE = FRect(0, 48, style.WIDTH, 644)  # between the top bar and the row of keys
FIELD = FRect(STAGE.topleft, (1072, STAGE.height))
SIDEBAR = FRect(FIELD.right + style.TIGHT, FIELD.top + GAP, 196, FIELD.height - 2 * GAP)
