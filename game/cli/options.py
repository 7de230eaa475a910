"""Arguments that several commands share."""

from typing import Annotated

from typer import Argument, Option

from game.lab.difficulty import Difficulty

BOT_HELP = (
    "A bot's name, me (your model), or a .json, .bt or .xml file. Add @0.5 for a person's limits."
)
LEVEL_HELP = "A built-in name, a file, or random:SEED, as in random:7 or random:7:64x64."

ModeName = Annotated[
    str, Argument(metavar="MODE", help="arena, duel, barrage, skirmish, ctf or stealth.")
]
AnyMode = Annotated[str | None, Argument(metavar="[MODE]", help="All modes, if left out.")]
FirstBot = Annotated[str, Argument(metavar="BOT", help=f"Takes the person's side. {BOT_HELP}")]
SecondBot = Annotated[str | None, Argument(metavar="[BOT]", help="The opponent, if it has one.")]
OneLevel = Annotated[str | None, Option("--level", metavar="LEVEL", help=LEVEL_HELP)]
Levels = Annotated[
    list[str] | None, Option("--level", metavar="LEVEL", help=f"{LEVEL_HELP} May be repeated.")
]
Seed = Annotated[int, Option(help="The same seed gives the same result.")]
AnySeed = Annotated[int | None, Option("--seed", help="A random one, if left out.")]
Boss = Annotated[str | None, Option(metavar="BOT", help=f"The arena's boss. {BOT_HELP}")]
Squad = Annotated[int, Option(min=1, max=3, help="Tanks a side, in a duel.")]
Players = Annotated[
    int | None, Option(min=2, max=8, help="In a skirmish. As many as the level seats, if left out.")
]
Teams = Annotated[int, Option(min=2, max=8, help="In a skirmish. The second bot has all but one.")]
Pilot = Annotated[
    str | None,
    Option(metavar="BOT", help="In a skirmish, a duel bot to fly the first side's tanks."),
]
WorkerCount = Annotated[
    int | None,
    Option(
        "--workers", min=1, max=256, help="Processes. If left out, all cores where that is quicker."
    ),
]
ClusterAddress = Annotated[
    str | None,
    Option("--cluster", metavar="ADDRESS", help="Play on the workers of this Dask scheduler."),
]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
Opponent = Annotated[
    str | None, Option(metavar="BOT", help=f"In place of the roster's opponents. {BOT_HELP}")
]
DifficultyName = Annotated[
    Difficulty | None,
    Option(
        "--difficulty",
        case_sensitive=False,
        help="dynamic matches the player. From the others, the opponent evolves to win.",
    ),
]
NoEvolution = Annotated[
    bool, Option("--no-evolution", help="The opponent does not change within a match.")
]
