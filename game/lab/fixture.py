"""A game that is ready to be shown: who plays what, and where."""

import secrets
from dataclasses import dataclass

from game.errors import UserError
from game.modes.bot import PERSON, Bot
from game.modes.mode import Mode, Options
from game.modes.registry import find_mode
from game.sim.level import Level
from game.store.bots import find_bot
from game.store.levels import find_levels


@dataclass(frozen=True)
class Fixture:
    mode: Mode
    first: Bot  # `PERSON`, or the bot to watch in their place
    opponent: Bot
    levels: tuple[Level, ...]  # rounds take them in turn
    seed: int
    evolving: bool
    options: Options = Options()


def arrange(
    mode_name: str,
    first: str | None = None,
    opponent: str | None = None,
    level: str | None = None,
    seed: int | None = None,
    evolving: bool = True,
    squad: int = 1,
    boss: str | None = None,
    *,
    players: int | None = None,
    teams: int = 2,
    pilot: str | None = None,
    overseer: str | None = None,
) -> Fixture:
    """Look up what the user named. Whatever they left out is the mode's default."""
    mode = find_mode(mode_name)
    options = find_options(mode, squad, boss, players, teams, pilot, overseer)
    return Fixture(
        mode=mode,
        first=PERSON if first is None else find_bot(mode, first),
        opponent=find_bot(mode, mode.default_opponent if opponent is None else opponent),
        levels=find_levels(mode, None if level is None else [level], options),
        seed=secrets.randbits(32) if seed is None else seed,
        evolving=evolving,
        options=options,
    )


def find_options(
    mode: Mode,
    squad: int = 1,
    boss: str | None = None,
    players: int | None = None,
    teams: int = 2,
    pilot: str | None = None,
    overseer: str | None = None,
) -> Options:
    if boss is not None and "boss" not in mode.tree_schools:
        raise UserError(f"There is no boss in {mode.name}. Leave out --boss, or play arena.")
    if mode.family != "skirmish" and (players, teams, pilot, overseer) != (None, 2, None, None):
        raise UserError(
            f"--players, --teams, --pilot and --overseer are for skirmish, not {mode.name}."
        )
    if mode.family == "skirmish" and squad != 1:
        raise UserError("--squad is for a duel. In a skirmish, --players sets how many take part.")
    return Options(
        squad,
        boss=None if boss is None else find_bot(mode, boss),
        players=players,
        teams=teams,
        pilot=None if pilot is None else find_bot(find_mode("duel"), pilot),
        overseer=None if overseer is None else find_bot(mode, overseer),
    )
