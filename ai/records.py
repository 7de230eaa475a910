"""Records that compiled code and Python share, each declared once as an annotated class.

    class Shell:
        x: Float
        trail: Annotated[Slots[Float], 8]

The class is only a declaration. Its instances are NumPy records, which numba passes by reference.
"""

from collections import namedtuple
from collections.abc import Iterator
from functools import cache
from typing import (
    Annotated,
    Any,
    Protocol,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    overload,
)

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

Float = Annotated[float, np.float64]
Int = Annotated[int, np.int64]
# Signed, because numba makes a float of whatever may be either signed or unsigned.
Short = Annotated[int, np.int16]
Tiny = Annotated[int, np.int8]
Byte = Annotated[int, np.uint8]
Index = Annotated[int, np.uint16]  # unsigned, so that indexing by it needs no sign check
Bits = Annotated[np.uint64, np.uint64]
Flag = Annotated[bool, np.uint8]  # numba cannot nest arrays of bool


class Slots(Protocol[T]):
    """A fixed-length array. As a field: `Annotated[Slots[Tank], 64]`."""

    @overload
    def __getitem__(self, index: int, /) -> T: ...
    @overload
    def __getitem__(self, index: slice, /) -> "Slots[T]": ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T]: ...


class Grid(Protocol[T]):
    """A fixed-size array indexed by row and column. As a field: `Annotated[Grid[Int], (8, 8)]`."""

    @property
    def shape(self) -> tuple[int, int]: ...
    def __getitem__(self, index: tuple[int, int], /) -> T: ...
    def __setitem__(self, index: tuple[int, int], value: T, /) -> None: ...


@cache
def dtype_of(declaration: Any) -> np.dtype[Any]:
    """The NumPy type of a record class or of one of its annotations."""
    if get_origin(declaration) is Annotated:
        base, detail = get_args(declaration)
        if get_origin(base) in (Slots, Grid):
            return np.dtype((dtype_of(get_args(base)[0]), detail))
        return cast(np.dtype[Any], np.dtype(detail))
    fields = get_type_hints(declaration, include_extras=True)
    for name in fields:
        if hasattr(np.record, name):
            raise TypeError(f"{declaration.__name__}.{name} is hidden by np.record's own {name!r}")
    return np.dtype([(name, dtype_of(hint)) for name, hint in fields.items()], align=True)


def new_slots(declaration: type[T], count: int) -> Slots[T]:
    """`count` records, all zero."""
    return cast("Slots[T]", _zeros(declaration, count))


def new_grid(declaration: type[T], rows: int, columns: int) -> Grid[T]:
    """A grid of records, all zero."""
    return cast("Grid[T]", _zeros(declaration, rows, columns))


def as_array(records: Slots[Any] | Grid[Any]) -> NDArray[Any]:
    """The same memory as a NumPy array, for slices and whole columns: `as_array(tanks)["x"]`."""
    return cast("NDArray[Any]", records)  # quoted, or each call would build the type


def raw_bytes(records: Slots[Any] | Grid[Any]) -> NDArray[np.uint8]:
    """The same memory as bytes. Copy and hash through this: `.copy()` leaves padding undefined."""
    return as_array(records).reshape(-1).view(np.uint8)


def as_rows(declaration: type[T], records: Slots[T] | NDArray[Any]) -> list[T]:
    """Read-only copies of flat records, whose fields Python reads many times faster."""
    return list(map(_row_type(cast(Any, declaration))._make, as_array(records).tolist()))


def _zeros(declaration: Any, *shape: int) -> NDArray[Any]:
    return np.zeros(shape, (np.record, dtype_of(declaration)))


@cache
def _row_type(declaration: Any) -> Any:
    return namedtuple(declaration.__name__, dtype_of(declaration).names or ())
