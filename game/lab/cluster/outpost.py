"""What runs on a Dask worker. Each of its threads plays in a process of its own.

Jobs share caches and the global `random`, and compiled code holds the interpreter's lock, so
threads would be neither safe nor quick. A job that crashes also spares the Dask worker this way.
"""

import multiprocessing
import pickle
import threading
import traceback
from functools import cache

from game.errors import UserError
from game.lab.cluster.edition import edition
from game.lab.workers import Workers

_thread = threading.local()
_loaded_edition = cache(edition)


def serve(wanted: str, job: bytes) -> bytes:
    """Run a pickled call, and return a pickled pair: its result, and its exception or None.

    So whatever this raises is the fault of the worker, and not of the job.
    """
    if getattr(_thread, "edition", None) != wanted:  # the game may have been updated since
        _dismiss()
        multiprocessing.current_process().daemon = False  # or it could have no children
        _thread.edition, _thread.workers = wanted, Workers()
    try:
        reply: bytes | None = next(_thread.workers.map(_run, [wanted], [job]))
    except UserError as error:
        return pickle.dumps((None, error))
    if reply is None:
        _dismiss()
        raise RuntimeError(f"its game is not {wanted}")
    return reply


def _dismiss() -> None:
    if getattr(_thread, "edition", None):
        _thread.workers.shutdown()
        _thread.edition = None


def _run(wanted: str, job: bytes) -> bytes | None:
    if _loaded_edition() != wanted:
        return None
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        error.add_note(f"On the cluster:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))
