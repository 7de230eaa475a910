"""`redqueen bots`"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from game.cli.options import BOT_HELP, AnyMode, Json
from game.cli.output import columns, report
from game.errors import UserError

if TYPE_CHECKING:
    from ai.nets.blueprint import Blueprint
    from game.modes.mode import Mode

app = Typer(
    help="List, show, export and import bots, and look up the nodes of trees.", no_args_is_help=True
)

BotName = Annotated[str, Argument(metavar="BOT", help=BOT_HELP)]
ForMode = Annotated[
    str | None,
    Option(
        "--mode", help="Decides which bot 'champion' is. Otherwise, the first that it can play."
    ),
]


@app.command("list")
def list_(mode_name: AnyMode = None, as_json: Json = False) -> None:
    """List the bots that can play."""
    from game.modes.registry import MODES, find_mode
    from game.store.bots import list_bots

    modes = [find_mode(mode_name)] if mode_name else MODES.values()
    listings = {mode.name: list_bots(mode) for mode in modes}
    tables = (
        f"{name}\n" + columns([("", bot.reference, bot.source, bot.about) for bot in bots])
        for name, bots in listings.items()
    )
    result = {name: [bot._asdict() for bot in bots] for name, bots in listings.items()}
    report({"bots": result}, as_json, "\n\n".join(tables))


@app.command()
def show(reference: BotName, mode_name: ForMode = None, as_json: Json = False) -> None:
    """Describe a bot, and print its tree or the first of its networks."""
    from ai.trees.printing import format_tree
    from game.store.bots import find_bot

    bot = find_bot(_mode_of(reference, mode_name), reference, to_play=False)
    wiring = _describe(bot.members[0].network) if bot.members else []
    if bot.tree:  # the rest is comments, so that the output is a .bt file
        remarks = [f"# {line}" for line in ("Its strategy network:", *wiring)] if wiring else []
        text = "\n".join([format_tree(bot.tree), *remarks]).rstrip()
        result = {"name": bot.name, "kind": "tree", "nodes": bot.tree.size, "text": text}
        report(result, as_json, text)
        return
    lines = [bot.name, bot.about]
    if bot.members:
        lines.append(f"Networks: {len(bot.members)}, of which {len(bot.lineup)} play. The first:")
    text = "\n".join(lines + wiring)
    nodes = sum(len(member.network.neurons) for member in bot.members)
    kind = "scripted" if bot.script else "networks"
    report({"name": bot.name, "kind": kind, "nodes": nodes, "text": text}, as_json, text)


@app.command()
def nodes(
    mode_name: Annotated[str, Option("--mode", help="Whose leaves to list.")] = "arena",
    as_json: Json = False,
) -> None:
    """List the nodes that a tree can use, with their parameters."""
    from ai.trees.reference import describe_nodes, format_parts, format_reference
    from game.modes.registry import find_mode

    mode = find_mode(mode_name)
    text = format_parts(mode.parts) if len(mode.parts) > 1 else format_reference(mode.leaves)
    parts = {name or "main": list(leaves) for name, leaves in mode.parts.items()}
    report({"nodes": describe_nodes(mode.leaves), "parts": parts}, as_json, text)


@app.command()
def export(
    reference: BotName, file: Path, mode_name: ForMode = None, as_json: Json = False
) -> None:
    """Write a bot to one file that a friend can play. A tree can also go to .bt or .xml."""
    from game.store.bot_files import encode_bot
    from game.store.bots import find_bot
    from game.store.files import write_new
    from game.store.tree_files import encode_tree, is_tree_file

    mode = _mode_of(reference, mode_name)
    bot = find_bot(mode, reference, to_play=not is_tree_file(file))
    if bot.script:
        raise UserError(f"{bot.name} is scripted, and part of every copy of the game.")
    if not is_tree_file(file):
        write_new(file, encode_bot(bot, mode))
    elif bot.tree and bot.members:
        raise UserError(
            f"{bot.name} has a strategy network, which only a .json file can hold. "
            "'redqueen bots show' prints its trees alone."
        )
    elif bot.tree:
        write_new(file, encode_tree(file, bot.tree, mode))
    else:
        raise UserError(f"{bot.name} has networks, not a tree. Export it to a .json file.")
    report({"name": bot.name, "path": str(file)}, as_json, f"Wrote {bot.name} to {file}.")


@app.command("import")
def import_(
    file: Path,
    name: Annotated[str | None, Option(help="A new name for it.")] = None,
    mode_name: ForMode = None,
    as_json: Json = False,
) -> None:
    """Check a bot's file, and add it to your own bots."""
    from game.store.bot_files import read_bot
    from game.store.bots import open_bot, save_bot
    from game.store.tree_files import is_tree_file

    mode = _mode_of(str(file.absolute()), mode_name)
    bot = open_bot(file, mode) if is_tree_file(file) else read_bot(file, None)
    bot = replace(bot, name=name or bot.name)
    path = save_bot(bot, mode)
    report({"name": bot.name, "path": str(path)}, as_json, f"Added {bot.name} to your bots.")


def _mode_of(reference: str, mode_name: str | None) -> "Mode":
    from game.modes.registry import find_mode
    from game.store.bots import mode_for

    return mode_for(reference) if mode_name is None else find_mode(mode_name)


def _describe(network: "Blueprint") -> list[str]:
    lines = []
    for neuron in network.neurons:
        links = [link for link in network.links if link.target == neuron.name and link.enabled]
        links.sort(key=lambda link: -abs(link.weight))
        lines.append(f"{neuron.name} ({neuron.activation}, bias {neuron.bias:+.2f})")
        lines += [f"  {link.weight:+.2f} {link.source}" for link in links]
    return lines
