"""The rules and the keys, as the help screen, the foot of the screen and the coach tell them."""

from game.modes.ctf.combat import RANGE
from game.modes.ctf.flags import RETURN_TICKS
from game.modes.ctf.sight import VIEW_DEGREES, VIEW_TILES
from game.modes.ctf.view.controls import DELEGATE, DRIVE, EVERYBODY, GUARD, HOP, IDLE, RAID
from game.modes.ctf.view.staff import Staff
from game.modes.ctf.view.wheel import Wheel
from game.modes.ctf.world import TIME_LIMIT
from game.sim.ticks import seconds
from game.ui import keys, style
from game.ui.keys import Hint
from game.ui.view import OPPONENT_RULE, Rule

CONTROLS = (
    Hint("Left click", "Select. Drag a box; Shift adds"),
    Hint("Right click", "Go there. Drag the way to watch"),
    Hint("Shift+Right click", "Watch that way too, up to three"),
    Hint("Q / W / A", "Go by moving, charging, attacking"),
    Hint("S", "Defend here, watching the pointer"),
    Hint(f"{RAID.label} / {GUARD.label}", "Go to their flag, to yours"),
    Hint(f"{EVERYBODY.label} / {IDLE.label} or Space", "Select everybody, the idle"),
    Hint("1 to 9", "A member, or a group set with Ctrl"),
    DRIVE.hint(f"Drive one: WASD, Shift runs, {HOP.label} hops"),
    DELEGATE.hint("Hand the team to a deputy"),
    Hint("Wheel / Arrows", "Zoom, scroll"),
)
COMMANDING = (
    Hint("Left click", "select"),
    Hint("Right click", "go"),
    Hint("Right drag", "go and watch"),
)
DRIVING = (
    Hint("WASD", "walk"),
    Hint("Shift", "run"),
    Hint("Mouse", "look"),
    HOP.hint("next member"),
    keys.BACK.hint("let go"),
)
WATCHING = (Hint("Wheel", "zoom"),)
RULES = (
    Rule(
        "ctf/flag",
        style.ORANGE,
        "Bring their flag to your house",
        f"Whoever does so more often in {TIME_LIMIT // seconds(60)} minutes wins. A flag that is "
        f"dropped goes back after {RETURN_TICKS // seconds(1)} seconds, or when its own team "
        "touches it.",
    ),
    Rule(
        "ctf/cone",
        style.BLUE,
        "You know only what your team sees",
        f"Each sees {VIEW_DEGREES}° and {VIEW_TILES:g} tiles, and fires by itself within the "
        f"brighter {RANGE:g}. One shot kills. An outline is an enemy where it was last seen.",
    ),
    Rule(
        "ctf/defend",
        style.GREEN,
        "The steadiest fires first",
        "A defender beats an attacker, and an attacker beats a charger, if it is looking the right "
        "way. So come from behind, or come in pairs.",
    ),
    Rule(
        "ctf/walls",
        style.MUTED,
        "High walls hide, and low ones do not",
        "Both stop feet. Sight and shots pass over the hollow, low ones.",
    ),
    Rule(
        "shield",
        style.BLUE,
        "The fallen come back in waves",
        "They are safe, and cannot fire, until they leave the dashed ring. Those who wait for your "
        "orders have a gold mark.",
    ),
    OPPONENT_RULE,
)


def advice_for(staff: Staff, wheel: Wheel) -> str | None:
    if not staff.frame.team(0):
        return "Your whole team is down. The next wave brings it back"
    if not (wheel.is_taken or staff.console.team.orders_given):
        return f"Right-click to send the selected, or press {RAID.label} to go for their flag"
    return None
