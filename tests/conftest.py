import os

import pytest
from hypothesis import settings

# No deadline: a first example may have to compile.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty player's folder of its own."""
    monkeypatch.setenv("REDQUEEN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session", autouse=True)
def share_out_the_compiling(request):
    """In a run of the whole suite, each worker would otherwise compile every mode."""
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
    if workers > 1 and len(request.session.items) > 1000:
        from game.modes.registry import MODES

        number = int(os.environ["PYTEST_XDIST_WORKER"].removeprefix("gw"))
        for name in ("skirmish", "duel", "stealth", "ctf", "barrage")[number::workers]:
            MODES[name].warm_up()
