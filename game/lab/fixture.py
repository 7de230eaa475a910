"""A game that is ready to be shown: who plays what, and where."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from game.errors import UserError
from game.lab.difficulty import Difficulty
from game.modes.bot import PERSON, Bot
from game.modes.mode import Match, Mode, Options
from game.modes.registry import find_mode
from game.modes.solo import refuse_if_solo
from game.sim.level import Level
from game.store.bots import find_bot
from game.store.levels import find_levels


@dataclass(frozen=True)
class Fixture:
    mode: Mode
    first: Bot  # `PERSON`, or the bot to watch in their place
    opponent: Bot | None  # with None, the roster supplies them, unless the mode is solo
    levels: tuple[Level, ...]  # rounds take them in turn
    seed: int
    evolving: bool
    options: Options = Options()
    difficulty: Difficulty | None = None  # with None, a named opponent plays as it is
    stage: Callable[[], Match] | None = None  # makes the match, if it is one of a training run's
    ghost: Bot | None = None  # whose run a person races, in a solo mode
    variant: str = ""  # one of the view's own ways to play

    @property
    def bots(self) -> list[Bot]:
        return [bot for bot in (self.first, self.opponent, self.ghost) if bot]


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
    difficulty: Difficulty | None = None,
    ghost: str | None = None,
    variant: str = "",
) -> Fixture:
    """Look up what the user named. Whatever they left out is the mode's default.

    A person meets the roster at their own level. A bot that is watched meets the usual opponent.
    In a solo mode, a person races the champion's ghost.
    """
    mode = find_mode(mode_name)
    options = find_options(mode, squad, boss, players, teams, pilot, overseer)
    if variant and variant not in (variants := getattr(mode, "variants", ())):
        mend = f"Use {' or '.join(variants)}" if variants else "Leave out --variant"
        raise UserError(f"{mode.name} has no variant {variant[:60]!r}. {mend}.")
    if opponent is not None:
        refuse_if_solo(mode, f"opponent. Leave out {'--opponent' if first is None else opponent}.")
    if difficulty is not None:
        refuse_if_solo(mode, "opponent to make easy or hard. Leave out --difficulty.")
    if mode.solo:
        evolving, ghost = False, "champion" if ghost is None and first is None else ghost
    elif ghost is not None:
        raise UserError(f"There is no ghost to race in {mode.name}. Use --opponent.")
    elif opponent is None and difficulty is None:
        difficulty = Difficulty.DYNAMIC if first is None else None
        opponent = None if difficulty else mode.default_opponent
    return Fixture(
        mode=mode,
        first=PERSON if first is None else find_bot(mode, first),
        opponent=None if opponent is None else find_bot(mode, opponent),
        levels=find_levels(mode, None if level is None else [level], options),
        seed=secrets.randbits(32) if seed is None else seed,
        evolving=evolving,
        options=options,
        difficulty=difficulty,
        ghost=None if ghost is None else find_bot(mode, ghost),
        variant=variant,
    )


def arrange_against(mode: Mode, reference: str, evolving: bool = False) -> Fixture:
    """A person against a bot, or in a solo mode against its ghost."""
    if mode.solo:
        return arrange(mode.name, ghost=reference)
    return arrange(mode.name, opponent=reference, evolving=evolving)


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
    if mode.family != "skirmish" and (players, teams, pilot) != (None, 2, None):
        raise UserError(f"--players, --teams and --pilot are for skirmish, not {mode.name}.")
    if mode.family not in ("skirmish", "ctf") and overseer is not None:
        raise UserError(f"--overseer is for skirmish and ctf, not {mode.name}.")
    if mode.family == "skirmish" and squad != 1:
        raise UserError("--squad is for a duel. In a skirmish, --players sets how many take part.")
    if squad != 1:
        refuse_if_solo(mode, "squads. Leave out --squad.")
    return Options(
        squad,
        boss=None if boss is None else find_bot(mode, boss),
        players=players,
        teams=teams,
        pilot=None if pilot is None else find_bot(find_mode("duel"), pilot),
        overseer=None if overseer is None else find_bot(mode, overseer),
    )
