"""The commands that open a window: the menu, `play` and `watch`."""

from typing import Annotated

from typer import Context, Option

from game.cli.options import (
    AnySeed,
    Boss,
    DifficultyName,
    FirstBot,
    ModeName,
    NoEvolution,
    OneLevel,
    Opponent,
    Pilot,
    Players,
    SecondBot,
    Squad,
    Teams,
)


def menu(context: Context) -> None:
    """Strategy and arena games whose opponents evolve. With no command, it opens the menu."""
    if context.invoked_subcommand is None:
        from game.ui.launch import open_window

        open_window()


def play(
    mode: ModeName,
    level: OneLevel = None,
    opponent: Opponent = None,
    difficulty: DifficultyName = None,
    no_evolution: NoEvolution = False,
    squad: Squad = 1,
    boss: Boss = None,
    players: Players = None,
    teams: Teams = 2,
    pilot: Pilot = None,
    overseer: Annotated[
        str | None,
        Option(
            metavar="BOT", help="Whom to hand your workers to in skirmish, or your team in ctf."
        ),
    ] = None,
    player: Annotated[
        str | None, Option(metavar="NAME", help="Whose rating to play on. A new name is added.")
    ] = None,
    ghost: Annotated[
        str | None, Option(metavar="BOT", help="In a mode with one bot, whose run to race.")
    ] = None,
    variant: Annotated[
        str, Option(metavar="NAME", help="Another way to play: in stealth, builder.")
    ] = "",
    seed: AnySeed = None,
) -> None:
    """Play a mode."""
    from game.lab.fixture import arrange
    from game.ui.launch import open_window

    open_window(
        arrange(
            mode,
            None,
            opponent,
            level,
            seed,
            not no_evolution,
            squad,
            boss,
            players=players,
            teams=teams,
            pilot=pilot,
            difficulty=difficulty,
            overseer=overseer,
            ghost=ghost,
            variant=variant.strip().casefold(),
        ),
        player,
    )


def watch(
    mode: ModeName,
    first: FirstBot,
    second: SecondBot = None,
    level: OneLevel = None,
    difficulty: DifficultyName = None,
    evolution: Annotated[bool, Option("--evolution", help="The opponent evolves live.")] = False,
    squad: Squad = 1,
    boss: Boss = None,
    players: Players = None,
    teams: Teams = 2,
    pilot: Pilot = None,
    seed: AnySeed = None,
) -> None:
    """Watch bots play."""
    from game.lab.fixture import arrange
    from game.ui.launch import open_window

    open_window(
        arrange(
            mode,
            first,
            second,
            level,
            seed,
            evolution,
            squad,
            boss,
            players=players,
            teams=teams,
            pilot=pilot,
            difficulty=difficulty,
        )
    )
