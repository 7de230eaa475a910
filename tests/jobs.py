"""Jobs for workers, which have to be able to import them."""

import os
import random
import signal
import time

from game.lab.workers import Workers


def pid(number):
    return number, os.getpid()


def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def square_or_die(number, fuse):
    """A fuse blows only once."""
    if fuse and not fuse.exists():
        fuse.touch()
        die()
    return number**2


def host(_):
    """The id of the Dask worker that has this job."""
    time.sleep(0.02)
    return os.getppid()


def draw_slowly(seed):
    random.seed(seed)
    time.sleep(0.02)
    return random.random()


def nest(function, *iterables):
    with Workers(2) as workers:
        return list(workers.map(function, *iterables))


def nest_and_hang():
    nest(_hang, [600])


def _hang(seconds):
    print("ready", flush=True)
    time.sleep(seconds)
