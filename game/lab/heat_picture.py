"""A heat map as a PNG file."""

import io
from itertools import cycle
from textwrap import fill

import numpy as np
from matplotlib.colors import ListedColormap, PowerNorm
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from game.lab.heat_map import HeatMap
from game.sim.level import KIND_NUMBERS

_OBSTACLES = {"wall": "#8792ad", "water": "#1d6480", "cover": "#a08660", "low wall": "#5a6678"}
_WIDTH = 10  # inches


def picture_of(chart: HeatMap, title: str) -> bytes:
    level = chart.level
    shape = np.clip(level.height / level.width, 0.3, 1.5)
    figure = Figure((_WIDTH, 0.85 * _WIDTH * shape + 1.4), layout="constrained")
    plot = figure.add_subplot()
    heat = plot.imshow(chart.heat, "inferno", PowerNorm(0.5, vmin=0))
    figure.colorbar(heat, format=PercentFormatter(1), label="share of their time", shrink=0.8)
    palette = ListedColormap([_OBSTACLES.get(kind, "none") for kind in KIND_NUMBERS])
    plot.imshow(level.kinds, palette, vmin=0, vmax=len(KIND_NUMBERS) - 1)
    for (mark, places), marker in zip(level.marks.items(), cycle("*osD^v")):
        plot.plot(*np.transpose(places), marker, color="cyan", fillstyle="none", ms=9, label=mark)
    if chart.safe:
        plot.plot(*np.transpose(chart.safe), "X", color="lime", mec="k", ms=10, label="safe")
    plot.set_title(fill(title, 90), parse_math=False)
    plot.set_xlabel(fill(chart.verdict, 100))
    figure.legend(loc="outside lower center", ncols=6, frameon=False)
    figure.savefig(picture := io.BytesIO(), format="png", dpi=110, metadata={"Software": None})
    return picture.getvalue()
