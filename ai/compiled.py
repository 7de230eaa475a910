"""The decorators behind all compiled code: many small `@kernel`s under a few `@entry`s.

numba is imported when an entry is first called, so programs that run no simulation start fast.
"""

import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import EnumType
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path
from types import FunctionType
from typing import Any, Generic, ParamSpec, TypeVar

import numpy as np
import platformdirs

P = ParamSpec("P")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])

# Without numba's runtime there is no reference counting, which would dominate small kernels.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_kernels: dict[Callable[..., Any], bool] = {}  # to whether it is inlined


def kernel(function: F) -> F:
    """Mark a function as callable from compiled code. It may not allocate arrays."""
    _kernels[function] = False
    return function


def inlined(function: F) -> F:
    """A kernel for the hottest loops. LLVM merges it into each caller, which slows compiling."""
    _kernels[function] = True
    return function


@kernel
def lowest_bit(bits: np.uint64) -> int:
    """The position of the lowest bit that is set. Compiled, it is one machine instruction."""
    return (int(bits) & -int(bits)).bit_length() - 1


class Entry(Generic[P, R]):
    """A function that Python calls to run compiled code, cached on disk between processes."""

    def __init__(self, function: Callable[P, R]) -> None:
        self._function = function
        self._run: Callable[P, R] = self._compile_and_run
        self.__doc__ = function.__doc__

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        return self._run(*args, **kwargs)

    def is_cached(self) -> bool:
        """Whether the first call will load machine code instead of compiling it."""
        return any(self._cache_folder.rglob("*.nbc"))

    @cached_property
    def _cache_folder(self) -> Path:
        # numba itself notices neither an edit in another module nor its own settings.
        settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
        key = hashlib.sha256(repr((settings, sys.version, version("numba"), __file__)).encode())
        key.update(self._function.__module__.encode())
        key.update(Path(__file__).read_bytes())
        for used in _closure_of(self._function):
            key.update(_fingerprint(used))
        name = f"{self._function.__name__}-{key.hexdigest()[:16]}"
        return platformdirs.user_cache_path("redqueen", appauthor=False) / "compiled" / name

    def _compile_and_run(self, *args: P.args, **kwargs: P.kwargs) -> R:
        import numba

        for used in _closure_of(self._function):
            if isinstance(used, FunctionType):
                _register(used)
        # On branchy game rules, level 3 compiles a quarter longer for no gain.
        level = type(numba.config.OPT)(min(numba.config.OPT, 2))
        with _numba_settings(CACHE_DIR=str(self._cache_folder), OPT=level):
            self._run = numba.njit(cache=True, **_OPTIONS)(self._function)
            return self._run(*args, **kwargs)


def entry(function: Callable[P, R]) -> Entry[P, R]:
    """Compile `function`, and every kernel that it reaches, when it is first called."""
    return Entry(function)


@contextmanager
def _numba_settings(**settings: object) -> Iterator[None]:
    """Change numba's process-wide settings for a while, so that other users of it keep theirs."""
    from numba import config

    usual = {name: getattr(config, name) for name in settings}
    vars(config).update(settings)
    try:
        yield
    finally:
        vars(config).update(usual)


@cache
def _register(function: FunctionType) -> None:
    from numba.cpython.unsafe.numbers import trailing_zeros
    from numba.extending import overload, register_jitable

    options = {"no_cpython_wrapper": True, "forceinline": _kernels.get(function, False), **_OPTIONS}
    if function is lowest_bit:
        overload(function, options, strict=False)(
            lambda bits: lambda bits: np.int64(trailing_zeros(bits))
        )
    else:
        register_jitable(**options)(function)


def _closure_of(function: Any) -> list[Any]:
    """The function, and the kernels and constants that compiling it bakes in, in a fixed order."""
    found = [function]
    seen = {function}
    for caller in (used for used in found if isinstance(used, FunctionType)):
        names = (name for name in caller.__code__.co_names if name in caller.__globals__)
        cells = (cell.cell_contents for cell in caller.__closure__ or ())
        for used in (*(caller.__globals__[name] for name in names), *cells):
            if isinstance(used, int | float | tuple | np.generic | np.ndarray | EnumType):
                found.append(used)
            elif isinstance(used, FunctionType) and used in _kernels and used not in seen:
                seen.add(used)
                found.append(used)
    return found


def _fingerprint(used: Any) -> bytes:
    if isinstance(used, FunctionType):
        return used.__name__.encode() + Path(used.__code__.co_filename).read_bytes()
    if isinstance(used, np.ndarray):
        return used.tobytes()
    return repr(list(used) if isinstance(used, EnumType) else used).encode()
