"""A real scheduler and real workers, on loopback."""

import json
import operator
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.errors import UserError
from game.lab.cluster import executor
from game.lab.course import plan_course
from game.lab.matches import Series, play_series
from game.lab.methods import Method
from game.lab.training import start_training
from game.lab.workers import InlineWorker, workers_for
from game.store.levels import find_levels
from tests.jobs import die, draw_slowly, host
from tests.scenes import DUEL

ROOT = Path(__file__).parents[2]
LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Farm:
    def __init__(self, folder):
        self._folder, self.processes = folder, []
        self.no_game = folder / "none"
        self.no_game.mkdir()
        (self.no_game / "game.py").write_text("raise ModuleNotFoundError('No module named game')")

    def open(self):
        card = self._folder / "scheduler.json"
        self._start(self.no_game, "scheduler", "--port", "0", "--scheduler-file", card)
        wait_until(lambda: card.exists() and card.read_text().endswith("}"))
        self.address = json.loads(card.read_text())["address"]

    def hire(self, game=ROOT, threads=1):
        options = "--no-nanny", "--nthreads", str(threads), "--local-directory", self._folder
        return self._start(game, "worker", self.address, *options)

    def dismiss(self, keep):
        while len(self.processes) > keep:
            (process := self.processes.pop()).kill()
            process.wait()

    def _start(self, game, *words):
        command = sys.executable, "-m", "dask", *words, *LOOPBACK
        env = os.environ | {"PYTHONPATH": str(game)}
        self.processes.append(subprocess.Popen(command, cwd=game, env=env))
        return self.processes[-1]


@pytest.fixture
def farm(tmp_path, monkeypatch):
    monkeypatch.setattr(executor, "_OPENING_SECONDS", 120)  # its workers are still starting
    farm = Farm(tmp_path)
    try:
        farm.open()
        yield farm
    finally:
        farm.dismiss(keep=0)


def digest_of(workers, on_job=lambda: None):
    class Watched:
        def map(self, *args):
            for result in workers.map(*args):
                on_job()
                yield result

    training = start_training(plan_course("duel", Method.GP, population=12, seed=3), Watched())
    for _ in range(2):
        training.run_generation()
    return training.digest()


def digest_of_match(*options):
    command = sys.executable, "-m", "game", "match", "duel", "sniper", "veteran", "--json"
    return json.loads(subprocess.check_output([*command, *options], cwd=ROOT))["digest"]


def test_a_cluster_that_loses_a_worker_breeds_what_local_workers_do(farm):
    victim, _ = farm.hire(), farm.hire(threads=2)
    with workers_for(1) as one, workers_for(2) as two:
        local = digest_of(one), digest_of(two)
    with workers_for(None, farm.address) as cluster:
        wait_until(lambda: cluster.count == 3)
        assert local == (digest_of(cluster, on_job=victim.kill),) * 2
        wait_until(lambda: cluster.count == 2)

        draws = [random.Random(seed).random() for seed in range(8)]
        assert list(cluster.map(draw_slowly, range(8))) == draws, "threads share no `random`"
        assert len(set(cluster.map(os.urandom, [16] * 4))) == 4, "equal jobs are each run"
        assert cluster.submit(operator.is_, draws, draws).result()
        with pytest.raises(ValueError, match="seven"):
            cluster.submit(int, "seven").result()
        with pytest.raises(UserError, match="died 3 times"):
            cluster.submit(die).result()
    series = Series("duel", DUEL.bots["sniper"], DUEL.bots["veteran"], find_levels(DUEL, None), 10)
    assert digest_of_match("--cluster", farm.address) == play_series(series, InlineWorker()).digest


def test_only_workers_with_this_very_game_are_given_jobs(farm, tmp_path, monkeypatch, caplog):
    for package in ("ai", "game"):
        shutil.copytree(ROOT / package, tmp_path / "other" / package)
    table = tmp_path / "other/game/modes/skirmish/kinds.csv"
    table.write_text(table.read_text().replace("1", "2", 1))
    first = farm.hire()
    with workers_for(None, farm.address) as cluster:
        farm.hire(tmp_path / "other"), farm.hire(farm.no_game)
        wait_until(lambda: cluster.count and caplog.text.count("refused a worker") == 2)
        assert "has no game" in caplog.text
        assert set(cluster.map(host, range(6))) == {first.pid}

        first.send_signal(signal.SIGSTOP)  # so that it dies with all of these in hand
        stranded, successor = cluster.map(host, range(6)), farm.hire()
        wait_until(lambda: cluster.count == 2)
        first.kill()
        assert set(stranded) == {successor.pid}

    monkeypatch.setattr(executor, "_OPENING_SECONDS", 0)
    farm.dismiss(keep=3)
    with pytest.raises(UserError, match=r"Every worker .* was refused"):
        workers_for(None, farm.address)
    farm.dismiss(keep=1)
    with pytest.raises(UserError, match="has no workers"):
        workers_for(None, farm.address)


@pytest.mark.parametrize("address", ["", "127.0.0.1", "127.0.0.1:port", "ftp://127.0.0.1:1", "[:1"])
def test_a_malformed_address_is_refused(address):
    with pytest.raises(UserError, match="not a scheduler's address"):
        workers_for(None, address)


def test_an_address_that_does_not_answer_and_a_missing_extra_are_explained(monkeypatch):
    monkeypatch.setattr("game.lab.cluster.link._CONNECT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(UserError, match=f"No Dask scheduler answers at tcp://{address}"):
            workers_for(None, address)
        monkeypatch.setitem(sys.modules, "distributed", None)
        with pytest.raises(UserError, match=r"pip install .+\[cluster\]"):
            workers_for(None, address)
