import os
import subprocess
import sys
import time

from game.lab.preparing import is_compiled, load_match_code
from game.lab.workers import Workers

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


def test_a_second_process_compiles_nothing():
    load_match_code("arena")
    assert is_compiled("duel")
    assert subprocess.check_output([sys.executable, "-c", SECOND_PROCESS], text=True).strip() == "0"
