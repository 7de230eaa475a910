"""The rules and the keys, as the help screen and the foot of the screen tell them."""

from collections.abc import Sequence

from game.modes.skirmish.clock import TIME_LIMIT
from game.modes.skirmish.view import commands, hud, looks, shortcuts
from game.modes.skirmish.view.hud import Hud
from game.modes.skirmish.view.staff import Placing, Staff
from game.sim.ticks import seconds
from game.ui import driving, keys, style
from game.ui.keys import Hint
from game.ui.view import OPPONENT_RULE, Rule

CONTROLS = (
    Hint("Left click", "Select. Drag a box, or double-click"),
    Hint("Right click", "Order. Drag for a line; Shift queues"),
    Hint("Q W E T Y", "Build or recruit, as the card shows"),
    Hint(f"{commands.FIGHT.label} / {commands.STOP.label}", "Attack-move, stop"),
    Hint(f"{commands.ATTACK_FLAG.label} / {commands.GUARD_FLAG.label}", "Attack flag, guard flag"),
    commands.DRIVE.hint("Take the wheel of a unit"),
    Hint("Ctrl+1 to 9", "Set a group. Its number recalls it"),
    Hint("Ctrl+A / F / C", "Select the army, factories, commander"),
    Hint(
        f"{shortcuts.IDLE.label} / {shortcuts.JUMP.label}", "Go to an idle builder, the last alert"
    ),
    Hint(f"{hud.DELEGATE.label} / {hud.PILOT.label}", "Hand over the workers, the tanks"),
    hud.OVERLAY.hint("Next influence map"),
    Hint("Arrows / Wheel", "Scroll, zoom"),
)
RULES = (
    Rule(
        "skirmish/commander-top",
        style.ORANGE,
        "Bring down the enemy commander",
        "Lose your own, and you are out. Each is shielded near its start. If both sides last "
        f"{TIME_LIMIT // seconds(60)} minutes, whoever holds more extractors wins.",
    ),
    Rule(
        "skirmish/metal",
        looks.METAL,
        "Take the metal",
        "Extractors stand on metal spots, and workers reclaim wrecks. Building pays as it goes, so "
        "order what you like: short of metal, it only goes slower. Your first factory is free.",
    ),
    Rule(
        "skirmish/energy",
        looks.ENERGY,
        "Keep the lights on",
        "Solars make the energy that building and upkeep use. Without it your units starve, and "
        "what you cannot store overdrives your extractors.",
    ),
    Rule(
        "skirmish/raider",
        style.BLUE,
        "Counter what you see",
        "Raiders run down tanks and artillery, riots shred raiders, and tanks outrange riots. "
        "Artillery outranges turrets.",
    ),
    Rule(
        "skirmish/blip",
        style.RED,
        "Scout through the fog",
        "Faded buildings are as you last saw them, and red diamonds are blips on your radar. "
        "Hills extend sight and radar.",
    ),
    Rule(
        "skirmish/attack-flag",
        style.RED,
        "Command with flags, or take the wheel",
        "Soldiers without orders gather at your flags, up to each one's head-count. "
        "Or drive any unit with a gun yourself, as in the arena.",
    ),
    OPPONENT_RULE,
)


def brief_controls(staff: Staff, over_field: Hud) -> Sequence[Hint]:
    """Those that matter now."""
    if not staff.is_in_command:
        return [hud.WHOSE_VIEW.hint("whose view")]
    if over_field.wheel.is_taken:
        return [*driving.BRIEF_CONTROLS, keys.BACK.hint("let go")]
    if staff.pending:
        verb = "place" if isinstance(staff.pending, Placing) else "choose where"
        return [Hint("Left click", verb), Hint("Shift", "several"), keys.BACK.hint("cancel")]
    order = Hint("Right click", "rally point" if staff.factories else "order")
    return [Hint("Left click", "select"), order, Hint("Shift", "queue"), Hint("Wheel", "zoom")]
