"""The connection to a Dask scheduler."""

import asyncio
import logging
import pickle
from collections.abc import Callable, Collection
from random import Random
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from game.errors import UserError

_CONNECT_SECONDS = 5


class _Call(NamedTuple):
    """Unpickling it makes the call."""

    function: Callable[..., object]
    args: tuple[object, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.function, self.args


class Link:
    def __init__(self, address: str) -> None:
        self.address = _checked(address)
        try:
            import distributed
        except ImportError:
            raise UserError(
                '--cluster needs Dask. In the game\'s folder, run: pip install ".[cluster]"'
            ) from None
        for name in ("distributed", "distributed.client"):  # each fault is told once, from here
            logging.getLogger(name).setLevel(logging.CRITICAL)
        # Dask's thread would take its delays from the global `random`, in the middle of a birth.
        for module in (distributed.comm.core, distributed.utils_comm):
            vars(module)["random"] = Random()
        try:
            # A client would wait for ever on a port that accepts it and then says nothing.
            asyncio.run(asyncio.wait_for(_greet(self.address), _CONNECT_SECONDS))
            self._client = distributed.Client(
                self.address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except Exception:  # whatever else listens on that port may say anything
            raise UserError(
                f"No Dask scheduler answers at {self.address}. "
                "Start one with 'dask scheduler', and give the address that it prints."
            ) from None

    def threads(self) -> dict[str, int]:
        """Of each worker that is there now, by its address."""
        try:
            return dict(self._client.nthreads())
        except Exception:
            raise self._lost() from None

    def send(self, workers: Collection[str], function: Callable[..., object], *args: object) -> Any:
        """Returns Dask's future of a call on one of these workers.

        Dask sees only bytes under a new key. So it has nothing to hash, reuse or take apart, and
        the scheduler needs no copy of the game.
        """
        call = pickle.dumps(_Call(function, args))
        try:
            return self._client.submit(pickle.loads, call, workers=list(workers), pure=False)
        except Exception:
            raise self._lost() from None

    def close(self) -> None:
        """The scheduler drops this client's jobs, and its workers stay for the next."""
        self._client.close()

    def _lost(self) -> UserError:
        return UserError(f"The scheduler at {self.address} stopped answering. Start it again.")


async def _greet(address: str) -> None:
    from distributed import Security, rpc

    async with rpc(address, connection_args=Security().get_connection_args("client")) as peer:
        if (await peer.identity())["type"] != "Scheduler":
            raise ConnectionError(address)


def _checked(address: str) -> str:
    whole = address.strip() if "://" in address else f"tcp://{address.strip()}"
    try:
        parts = urlsplit(whole)
        if parts.scheme in ("tcp", "tls") and parts.hostname and parts.port:
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise UserError(
        f"{address[:80]!r} is not a scheduler's address. Give a host and a port, as in "
        "tcp://127.0.0.1:8786."
    )
