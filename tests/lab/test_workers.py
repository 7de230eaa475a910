import os
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor
from itertools import count

import pytest

from game.errors import UserError
from game.lab import on_demand
from game.lab.preparing import is_compiled, load_match_code
from game.lab.workers import Workers, all_cores
from tests.jobs import die, nest, pid, square_or_die

PARENT = """
import time
from game.lab.workers import Workers
if __name__ == "__main__":
    workers = Workers()
    workers.submit(int).result()
    workers.submit(time.sleep, 600)
    print("ready", flush=True)
    time.sleep(600)
"""

GRANDPARENT = """
import sys
from game.lab.workers import Workers
from tests.jobs import nest_and_hang
if __name__ == "__main__":
    with Workers() as workers:
        workers.submit(nest_and_hang)
        sys.stdin.readline()
"""

SECOND_PROCESS = """
from numba.core.event import install_recorder
from game.lab.preparing import load_match_code
with install_recorder("numba:compile") as recorder:
    load_match_code("arena")
    load_match_code("duel")
print(len(recorder.buffer))
"""


def test_shutting_down_abandons_a_long_job():
    with Workers() as workers:
        assert workers.submit(os.getpid).result() != os.getpid()
        job = workers.submit(time.sleep, 600)
    assert job.exception() is not None


def test_no_worker_outlives_a_killed_parent():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline().strip() == b"ready"
        parent.kill()
        # The worker shares the pipe, so this returns only once it has gone too.
        assert parent.communicate(timeout=60)[0] == b""


@pytest.mark.parametrize("is_killed", [True, False])
def test_the_workers_of_a_worker_go_with_its_parent(is_killed):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", GRANDPARENT], **pipes) as parent:
        assert parent.stdout.readline().strip() == b"ready"
        if is_killed:
            parent.kill()
        out, complaints = parent.communicate(b"\n", timeout=60)
    assert out == b""
    assert b"Traceback" not in complaints


def test_the_jobs_of_a_worker_that_dies_are_run_again_also_inside_a_worker(tmp_path):
    fuses = [tmp_path / str(number) if number in (3, 4, 11) else None for number in range(12)]
    with Workers() as workers:
        squares = workers.submit(nest, square_or_die, range(12), fuses).result()
    assert squares == [number**2 for number in range(12)]
    assert len(list(tmp_path.iterdir())) == 3


def test_a_job_that_always_kills_its_worker_is_an_error_and_the_pool_goes_on():
    with Workers(2) as workers:
        with pytest.raises(UserError, match="died 3 times"):
            list(workers.map(die, [0]))
        assert isinstance(workers.submit(die).exception(), BrokenExecutor)
        with pytest.raises(ValueError, match="seven"):
            list(workers.map(int, ["7", "seven"]))


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="this system has no affinity")
def test_all_cores_are_those_that_the_process_may_use():
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        assert all_cores() == 1
    finally:
        os.sched_setaffinity(0, allowed)
    assert all_cores() == len(allowed)


@pytest.mark.parametrize(
    ("cores", "seconds_a_job", "played_here"), [(2, 0.1, 10), (2, 1.0, 1), (1, 9.0, 10)]
)
def test_workers_start_only_for_work_that_repays_it(monkeypatch, cores, seconds_a_job, played_here):
    monkeypatch.setattr(on_demand, "all_cores", lambda: cores)
    workers = on_demand.OnDemand(int, clock=count(step=seconds_a_job / 2).__next__)
    numbers, pids = zip(*workers.map(pid, range(10)), strict=True)
    assert (numbers, pids.count(os.getpid())) == (tuple(range(10)), played_here)


def test_a_second_process_compiles_nothing():
    load_match_code("arena")
    assert is_compiled("duel")
    assert subprocess.check_output([sys.executable, "-c", SECOND_PROCESS], text=True).strip() == "0"
