"""A plot as a picture."""

import io
from itertools import cycle

from game.lab.experiments.findings import Plot

# Okabe and Ito's colours. Each has its own dashes too, so that colour is never the only cue.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_DASHES = ("-", "--", "-.", ":", (0, (6, 1, 1, 1, 1, 1)), (0, (8, 3)), (0, (1, 3)))
_LEGEND_LETTERS = 80  # that fit on a line
_FEW = 12  # points, each of which is then marked


def png_of(plot: Plot) -> bytes:
    # Only now, because it is slow to import and no worker needs it.
    from matplotlib.figure import Figure

    figure = Figure((6.4, 4.0), dpi=120, layout="constrained")
    axes = figure.subplots()
    pens = zip(cycle(_COLOURS), cycle(_DASHES))
    for (label, points), (colour, dashes) in zip(plot.lines.items(), pens, strict=False):
        places, values = [place for place, _ in points], [value for _, value in points]
        marker = "o" * (len(points) <= _FEW)
        axes.plot(places, values, label=label, color=colour, ls=dashes, marker=marker, ms=3)
    axes.set(title=plot.title, xlabel=plot.across, ylabel=plot.up, ylim=plot.span)
    axes.locator_params("x", integer=True)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    if plot.lines:
        columns = _LEGEND_LETTERS // (max(map(len, plot.lines)) + 6)
        figure.legend(frameon=False, loc="outside lower center", ncols=columns, fontsize=9)
    figure.savefig(picture := io.BytesIO(), format="png", metadata={"Software": None})
    return picture.getvalue()
