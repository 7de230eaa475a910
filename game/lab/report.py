"""A run's report: one HTML page that needs no other file."""

import io
from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING

from ai.trees.printing import format_tree
from ai.trees.tree import Tree
from game.lab.shares import shares_over
from game.modes.bot import Bot
from game.store.history import Generation, course_of
from game.store.recipes import Recipe, format_recipe

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{name}: a Red Queen run</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem;
  color: #1c2230; background: white }}
svg {{ width: 100%; height: auto }}
pre {{ background: #f2f4f8; padding: 1rem; white-space: pre-wrap; overflow-wrap: anywhere }}
</style>
<h1>{name}</h1>
<p>{summary}</p>
{figure}
<h2>The champion</h2><pre>{champion}</pre>
<h2>To breed it again</h2><pre>{origin}</pre>
<h2>Settings</h2><pre>{settings}</pre>
</html>
"""


def format_report(recipe: Recipe, history: Sequence[Generation], champion: Bot, digest: str) -> str:
    against = f", against {', '.join(recipe.against)}" if recipe.against else ""
    summary = f"Bred for {recipe.mode} by {recipe.method}{against}. "
    if history:
        last = history[-1]
        summary += (
            f"{last.generation:,} generations tried {last.evaluations:,} genomes in "
            f"{last.game_seconds / 3600:,.1f} hours of play. "
        )
    texts = {
        "name": champion.name,
        "summary": f"{summary}The digest of the last population is {digest}.",
        "champion": _describe(champion),
        "origin": champion.about,
        "settings": format_recipe(recipe),
    }
    figure = _figure(history, bool(champion.members)) if history else ""
    return _PAGE.format(figure=figure, **{name: escape(text) for name, text in texts.items()})


def _describe(bot: Bot) -> str:
    lines = [format_tree(Tree(bot.tree.root, bot.tree.subtrees))] if bot.tree else []
    if bot.members:
        links = [link for link in bot.members[0].network.links if link.enabled]
        lines.append(f"Networks: {len(bot.members)}. The first has {len(links)} links, such as:")
        strongest = sorted(links, key=lambda link: -abs(link.weight))[:12]
        lines += [f"{link.weight:+.2f}  {link.source} to {link.target}" for link in strongest]
    return "\n".join(lines)


def _figure(history: Sequence[Generation], has_networks: bool) -> str:
    # Only now, because it takes longer to import than a short run does to train.
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "", "font.size": 9}):
        figure = Figure((10, 8.5))
        figure.subplots_adjust(0.06, 0.05, 0.84, 0.96, wspace=0.3, hspace=0.35)
        if history[-1].parameters:
            _plot_tuning(figure, history)
        else:
            _plot_breeding(figure, history, has_networks)
        for plot in figure.axes:
            plot.locator_params("x", integer=True)
        figure.savefig(text := io.StringIO(), format="svg", metadata=_NO_METADATA)
    return text.getvalue()[text.getvalue().index("<svg") :]


_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))


def _plot_breeding(figure: "Figure", history: Sequence[Generation], has_networks: bool) -> None:
    plots = figure.subplot_mosaic("FSV;PPP;UUU")
    _lines(plots["F"], "Fitness", history, best="best_fitness", mean="mean_fitness")
    _lines(plots["S"], "Size", history, best="best_size", mean="mean_size")
    _lines(plots["V"], "Variety", history, whole="program_variety", parts="subtree_variety")
    _stream(plots["P"], "Species", history, lambda row: row.species)
    usage = "Links from each sense, or nodes" if has_networks else "Nodes"
    _stream(plots["U"], f"{usage} in use", history, lambda row: row.node_usage)


def _plot_tuning(figure: "Figure", history: Sequence[Generation]) -> None:
    names = list(history[-1].parameters)
    rows = 1 + -(-len(names) // 2)
    figure.set_figheight(2.8 * rows)
    fitness, species, *plots = (figure.add_subplot(rows, 2, at + 1) for at in range(len(names) + 2))
    _lines(fitness, "Fitness", history, best="best_fitness", mean="mean_fitness")
    _stream(species, "Choices", history, lambda row: row.species)
    for plot, name in zip(plots, names, strict=True):
        plot_parameter(plot, name, history)


def plot_parameter(plot: "Axes", name: str, history: Sequence[Generation]) -> None:
    """The band of a generation's values narrows as it converges."""
    generations, (low, mean, high, best) = course_of(name, history)
    plot.fill_between(generations, low, high, color="lightgrey", label="range")
    plot.plot(generations, best, label="best")
    plot.plot(generations, mean, "--", label="mean")
    plot.set(title=name, xlabel="generation")
    plot.legend(frameon=False)


def _lines(plot: "Axes", title: str, history: Sequence[Generation], **fields: str) -> None:
    generations, marker = [row.generation for row in history], "o" * (len(history) < 20)
    for (label, field), dashes in zip(fields.items(), ("-", "--"), strict=True):
        values = [getattr(row, field) for row in history]
        plot.plot(generations, values, dashes + marker, label=label, markersize=3)
    plot.set(title=title, xlabel="generation")
    plot.legend(frameon=False)


def _stream(
    plot: "Axes",
    title: str,
    history: Sequence[Generation],
    counts_in: Callable[[Generation], Mapping[str, int]],
) -> None:
    bands = shares_over(history, counts_in)
    if bands:
        plot.stackplot([row.generation for row in history], *bands.values(), labels=list(bands))
        plot.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5), reverse=True)
    plot.set(title=title, xlabel="generation", ylim=(0, 1))
    plot.margins(x=0)
