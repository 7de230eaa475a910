"""`redqueen bots`"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from game.cli.options import BOT_HELP, AnyMode, Json
from game.cli.output import columns, progress, report, warn
from game.errors import UserError

if TYPE_CHECKING:
    from ai.nets.blueprint import Blueprint
    from game.modes.mode import Mode

app = Typer(
    help="List, show, trade and look after bots, and look up the nodes of trees.",
    no_args_is_help=True,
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
    from msgspec import to_builtins

    from ai.trees.printing import format_tree
    from game.lab.sharing import credentials, home_mode
    from game.store.bots import find_bot

    mode = _mode_of(reference, mode_name)
    bot = find_bot(mode, reference, to_play=False)
    mode = home_mode(bot, mode)
    facts = [" ".join(f"{key}: {words}".split()) for key, words in credentials(bot, mode).items()]
    wiring = _describe(bot.members[0].network) if bot.members else []
    if bot.tree:  # the rest is comments, so that the output is a .bt file
        remarks = [*facts, "Its strategy network:", *wiring] if wiring else facts
        lines = [format_tree(bot.tree), *(f"# {line}" for line in remarks)]
        kind, nodes = "tree", bot.tree.size
    else:
        count = f"Networks: {len(bot.members)}, of which {len(bot.lineup)} play. The first:"
        lines = [bot.name, bot.about, *facts, *([count] if bot.members else []), *wiring]
        kind = "scripted" if bot.script else "networks"
        nodes = sum(len(member.network.neurons) for member in bot.members)
    text = "\n".join(lines).rstrip()
    result = {"name": bot.name, "kind": kind, "nodes": nodes, "text": text, "mode": mode.name}
    result |= {"author": bot.author, "rules": bot.rules or mode.rules}
    result |= to_builtins({"lineage": bot.lineage, "score": bot.score})
    report(result | {"pilot": bot.pilot and bot.pilot.name}, as_json, text)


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
    reference: BotName,
    file: Path,
    author: Annotated[str | None, Option(metavar="NAME", help="Who made it.")] = None,
    pilot: Annotated[
        str | None, Option(metavar="BOT", help="A duel bot to fly a skirmish bot's tanks.")
    ] = None,
    scored: Annotated[
        bool, Option("--score/--no-score", help="Play the trial, for a score to beat.")
    ] = True,
    plain: Annotated[
        bool, Option("--plain", help="Only the brain, in a format that version 0.3 reads.")
    ] = False,
    mode_name: ForMode = None,
    as_json: Json = False,
) -> None:
    """Write a bot to one file that a friend can play. A tree can also go to .bt or .xml."""
    from msgspec import to_builtins

    from game.lab.sharing import packed, stripped
    from game.store.bot_files import encode_bot
    from game.store.bots import find_bot
    from game.store.files import check_absent, write_new
    from game.store.tree_files import encode_lone_tree, is_tree_file

    mode = _mode_of(reference, mode_name)
    bot = find_bot(mode, reference, to_play=not is_tree_file(file))
    if bot.traits:
        raise UserError("The model of a tank's driver has no file. Train a bot --against it.")
    if bot.script:
        raise UserError(f"{bot.name} is scripted, and part of every copy of the game.")
    check_absent(file)
    if not (plain or is_tree_file(file)):
        with progress("Playing the trial"):
            bot = packed(bot, mode, author, pilot, scored)
    elif author is None and pilot is None:
        bot = stripped(bot)
    else:
        raise UserError("--author and --pilot need a .json file, without --plain.")
    write_new(
        file, encode_lone_tree(file, bot, mode) if is_tree_file(file) else encode_bot(bot, mode)
    )
    text = f"Wrote {bot.name} to {file}." + (f"\nScore to beat: {bot.score}." if bot.score else "")
    report({"name": bot.name, "path": str(file), "score": to_builtins(bot.score)}, as_json, text)


@app.command()
def trial(
    reference: BotName,
    beat: Annotated[
        str | None, Option(metavar="BOT", help="Compare with the score in this bot's file.")
    ] = None,
    mode_name: ForMode = None,
    as_json: Json = False,
) -> None:
    """Play the fixed trial that gives an export its score to beat."""
    from msgspec import to_builtins

    from game.lab.sharing import home_mode, try_out, verdict_on
    from game.store.bots import find_bot

    holders_name = reference if beat is None else beat
    mode = _mode_of(holders_name, mode_name)
    holder = find_bot(mode, holders_name)
    if beat is not None and not holder.score:
        raise UserError(f"{beat} has no score to beat. 'redqueen bots export' gives it one.")
    mode = mode if mode_name else home_mode(holder, mode)
    bot = find_bot(mode, reference)
    with progress("Playing the trial"):
        score = try_out(bot, mode)
    result = to_builtins({"name": bot.name, "score": score, "to_beat": holder.score})
    report(result, as_json, f"{bot.name} scores {score}. {verdict_on(score, holder)}".rstrip())


@app.command("import")
def import_(
    file: Path,
    name: Annotated[str | None, Option(help="A new name for it.")] = None,
    mode_name: ForMode = None,
    as_json: Json = False,
) -> None:
    """Check a bot's file, and add it to your own bots."""
    from game.store.bot_files import rules_notices
    from game.store.bots import save_bot
    from game.store.keeping import read_newcomer

    mode = _mode_of(str(file.absolute()), mode_name)
    bot = read_newcomer(file, mode)
    bot = replace(bot, name=name or bot.name)
    path = save_bot(bot, mode)
    warn(rules_notices(mode, bot))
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
