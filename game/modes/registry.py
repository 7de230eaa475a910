"""Every mode, by name."""

from game.errors import UserError, unknown_name
from game.modes.barrage.mode import Barrage
from game.modes.ctf.mode import Ctf
from game.modes.mode import Mode
from game.modes.skirmish.mode import Skirmish
from game.modes.stealth.mode import Stealth
from game.modes.tanks.arena import Arena
from game.modes.tanks.duel import Duel

MODES: dict[str, Mode] = {
    mode.name: mode for mode in (Arena(), Duel(), Barrage(), Skirmish(), Ctf(), Stealth())
}


def find_mode(name: str) -> Mode:
    if mode := MODES.get(name.strip().casefold()):
        return mode
    raise UserError(unknown_name("mode", name, MODES))
