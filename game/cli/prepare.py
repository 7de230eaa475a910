"""`redqueen prepare`"""

import time

from game.cli.options import Json
from game.cli.output import progress, report


def prepare(as_json: Json = False) -> None:
    """Compile every mode ahead of time, so that the first game starts at once."""
    from game.lab.preparing import load_evolution_code, load_match_code
    from game.modes.mode import Options
    from game.modes.registry import MODES

    start = time.perf_counter()
    with progress("Compiling", len(MODES) + 1) as on_done:
        for name in MODES:
            load_match_code(name, Options(pilot=MODES["duel"].bots["idle"]))
            on_done()
        load_evolution_code()
    seconds = time.perf_counter() - start
    text = f"Ready to play {', '.join(MODES)}, after {seconds:.1f} s."
    report({"modes": list(MODES), "seconds": seconds}, as_json, text)
