"""`redqueen bots rename`, `delete` and `restore`"""

from typing import Annotated

from typer import Argument

from game.cli.options import Json
from game.cli.output import report

OwnBot = Annotated[str, Argument(metavar="BOT", help="The name of one of your own bots.")]


def rename(reference: OwnBot, name: str, as_json: Json = False) -> None:
    """Give one of your bots a name that no other has."""
    from game.store import keeping

    path = keeping.rename(keeping.own_file(reference), name)
    report({"name": name, "path": str(path)}, as_json, f"{reference} is now called {name}.")


def delete(reference: OwnBot, as_json: Json = False) -> None:
    """Put one of your bots aside, where 'restore' can bring it back."""
    from game.store import keeping

    path = keeping.delete(keeping.own_file(reference))
    text = f"Moved {reference} to {path}. 'redqueen bots restore' brings it back."
    report({"path": str(path)}, as_json, text)


def restore(
    name: Annotated[str | None, Argument(metavar="[BOT]", help="The latest, if left out.")] = None,
    as_json: Json = False,
) -> None:
    """Bring back a deleted bot."""
    from game.store import keeping

    path = keeping.restore(name)
    report({"path": str(path)}, as_json, f"Restored {path}.")
