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
