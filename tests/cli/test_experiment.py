"""`redqueen experiment`, with each experiment as small as it can be."""

from pathlib import Path

import pytest

from game.lab.experiments import bench, conducting
from game.lab.experiments.catalogue import EXPERIMENTS
from game.store.run_folder import RunFolder

TINY = {
    "zero-k": "population=4 generations=2 games=1 against=rusher",
    "challenge": "population=4 generations=1 games=1 seconds=36",
    "brainiac": "maps=1 battles=1",
    "stealth": "population=10 generations=2 games=1",
    "evotank": "games=2",
}


def run_tiny(redqueen, name):
    sets = " ".join(f"--set {each}" for each in TINY[name].split())
    return redqueen(f"experiment {name} --runs 1 {sets} --workers 1 --out out")


def test_they_are_listed(redqueen):
    assert [each["name"] for each in redqueen("experiment")["experiments"]] == list(TINY)


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_each_gives_our_figures_beside_the_papers(redqueen, monkeypatch, name):
    shares, progress = [], bench.Progress
    monkeypatch.setattr(bench, "Progress", lambda *news: shares.append(news[1]) or progress(*news))
    if name != "evotank":  # drawing is slow, so one experiment's pictures stand for all
        monkeypatch.setattr(conducting, "png_of", lambda plot: b"\x89PNG")
    result = run_tiny(redqueen, name)
    rows = result["rows"]
    assert all(list(row) == ["measure", "paper", "ours"] for row in rows)
    assert len({row["measure"] for row in rows}) == len(rows)
    assert any(row["paper"] is not None and row["ours"] is not None for row in rows)
    assert result["shrunk"]
    assert len(set(result["plots"])) == len(result["plots"]) > 0
    assert all(Path(plot).read_bytes().startswith(b"\x89PNG") for plot in result["plots"])
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(1)


def test_mistakes_are_named_before_any_work(redqueen, tmp_path):
    assert "Did you mean zero-k" in redqueen("experiment zerok")
    assert "runs must be" in redqueen("experiment zero-k --runs 0")
    assert "Did you mean tournament" in redqueen("experiment zero-k --set search.turnament=2")
    (tmp_path / "file").touch()
    assert "Cannot write in file" in redqueen("experiment zero-k --out file")
    held = RunFolder(tmp_path / "busy")
    assert "Another run is writing" in redqueen("experiment zero-k --out busy")
    held.release()
