"""`redqueen levels`"""

import math
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from game.cli.options import BOT_HELP, LEVEL_HELP, AnyMode, Json, ModeName, Seed
from game.cli.output import columns, progress, report
from game.errors import UserError

if TYPE_CHECKING:
    from game.sim.level import Level

app = Typer(help="List, check and generate levels, and map their heat.", no_args_is_help=True)


@app.command("list")
def list_(mode_name: AnyMode = None, as_json: Json = False) -> None:
    """List the levels that ship with the game, and your own."""
    from game.modes.registry import MODES, find_mode
    from game.store.levels import find_level, level_names, own_levels

    modes = [find_mode(mode_name)] if mode_name else MODES.values()
    names = {mode: [*level_names(mode), *own_levels(mode)] for mode in modes}
    found = [(mode, name, find_level(mode, name)) for mode in modes for name in names[mode]]
    rows = [(mode.name, name, f"{at.width} × {at.height}", at.about) for mode, name, at in found]
    result = {mode.name: names[mode] for mode in modes}
    report({"levels": result}, as_json, columns(rows))


@app.command()
def check(
    reference: Annotated[str, Argument(metavar="LEVEL", help=LEVEL_HELP)],
    routes: Annotated[
        list[str] | None,
        Option("--route", metavar="X,Y:X,Y", help="Measure a shortest route. May be repeated."),
    ] = None,
    mode_name: Annotated[
        str | None, Option("--mode", help="Check for this mode, and generate random:SEED for it.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Read a level, say which modes it suits, and measure routes on it."""
    from game.modes.registry import MODES, find_mode
    from game.store.levels import find_level_for_any

    modes = [find_mode(mode_name)] if mode_name else list(MODES.values())
    level, suited = find_level_for_any(modes, reference)
    lengths = _measure(level, routes or [])
    walkable = int(level.walkable.sum())
    names = [mode.name for mode in suited]
    lines = [
        f"{level.name}: {level.width} × {level.height} tiles, {walkable:,} walkable. "
        f"It suits {' and '.join(names)}.",
        *(
            f"{route}: {'no route' if length is None else f'{length:.3f}'}"
            for route, length in zip(routes or [], lengths, strict=True)
        ),
    ]
    result = {"name": level.name, "width": level.width, "height": level.height}
    result |= {"walkable": walkable, "modes": names, "routes": lengths}
    report(result, as_json, "\n".join(lines))


@app.command()
def generate(
    mode_name: ModeName,
    out: Annotated[Path, Option(metavar="FILE", help="Where to write it.")],
    seed: Annotated[int, Option(min=0, max=2**63, help="As in random:SEED.")] = 0,
    size: Annotated[str | None, Option(metavar="WxH", help="As in 64x64.")] = None,
    as_json: Json = False,
) -> None:
    """Write a generated level as text, ready to edit."""
    from game.modes.registry import find_mode
    from game.sim.level_text import format_level
    from game.store.files import write_new
    from game.store.levels import find_level

    level = find_level(find_mode(mode_name), f"random:{seed}:{size}" if size else f"random:{seed}")
    write_new(out, format_level(level).encode())
    result = {"path": str(out), "width": level.width, "height": level.height}
    report(result, as_json, f"Wrote {out}: {level.width} × {level.height} tiles.")


@app.command()
def heat(
    mode_name: ModeName,
    reference: Annotated[str, Argument(metavar="LEVEL", help=LEVEL_HELP)],
    out: Annotated[
        Path | None, Option(metavar="FILE", help="A new .png. Among your exports, if left out.")
    ] = None,
    references: Annotated[
        list[str] | None,
        Option("--bot", metavar="BOT", help=f"In place of champion. {BOT_HELP} May be repeated."),
    ] = None,
    games: Annotated[
        int | None, Option(min=1, max=100_000, help="To follow the bots through. 40, if left out.")
    ] = None,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Draw where evolved tanks stay, and flag spots where one can sit still and be safe."""
    from game.lab.heat_map import USUAL_GAMES, map_heat, places_to_try
    from game.lab.heat_picture import picture_of
    from game.modes.registry import find_mode
    from game.store.bots import find_bot
    from game.store.exports import export_path
    from game.store.files import check_absent, check_writable, write_new
    from game.store.levels import find_level

    mode, names = find_mode(mode_name), references or ["champion"]
    level, bots = find_level(mode, reference), [find_bot(mode, name) for name in names]
    places, out = places_to_try(mode, level), out or export_path(f"{level.name} heat", ".png")
    if out.suffix.casefold() != ".png":
        raise UserError(f"The picture is a PNG, and {out} is not named as one. End it in .png.")
    check_absent(out)
    check_writable(out.parent)
    with progress("Sitting on each tile", len(places)) as on_place:
        chart = map_heat(mode.name, level, bots, games or USUAL_GAMES, seed, on_place)
    who = ", ".join(bot.name for bot in bots)
    write_new(out, picture_of(chart, f"{level.name}, as played by {who}"))
    result = {"path": str(out), "safe": chart.safe, "safe_share": chart.safe_share}
    result |= {"hottest": chart.hottest, "heat": chart.heat.round(6).tolist()}
    text = f"{chart.verdict}\nThe bots stay longest at {chart.hottest}. Wrote {out}."
    report(result, as_json, text)


def _measure(level: "Level", routes: list[str]) -> list[float | None]:
    from game.sim.ground import lay_ground
    from game.sim.routes import route_length

    if not routes:
        return []
    ends = [_ends_of(route, level) for route in routes]
    ground = lay_ground(level.kinds)
    lengths = (route_length(ground, start, goal) for start, goal in ends)
    return [length if math.isfinite(length) else None for length in lengths]


def _ends_of(route: str, level: "Level") -> tuple[int, int]:
    parts = re.fullmatch(r"(\d{1,9}),(\d{1,9}):(\d{1,9}),(\d{1,9})", route.replace(" ", ""))
    if not parts:
        raise UserError(f"{route[:60]!r} is no route. Write two tiles, as in 1,1:20,9.")
    x0, y0, x1, y1 = map(int, parts.groups())
    if max(x0, x1) >= level.width or max(y0, y1) >= level.height:
        corner = f"{level.width - 1},{level.height - 1}"
        raise UserError(f"The route {route} leaves the map, whose tiles run from 0,0 to {corner}.")
    return level.tile_number((x0, y0)), level.tile_number((x1, y1))
