"""Reads a pickle as plain data. No module is imported and nothing that it names is ever called.

Every class or function becomes an `Inert` that records its arguments. Arrays are then rebuilt from those records.
"""

import math
import pickle
import re
import struct
from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np

from explorer.formats.files.source import Source
from explorer.formats.rows.limits import check_memory
from trainers.base.errors import UserError
from trainers.base.wording import _

_START = re.compile(rb"\x80[\x02-\x05]|\(?[ld]p\d+\n|[\]}]q[\x00\x01]|ccopy_?reg\n|cnumpy\.")
_CHUNK = 1 << 20
_FAULTS = (pickle.PickleError, ValueError, TypeError, LookupError, AttributeError, ArithmeticError, struct.error)


class Inert:
    origin: ClassVar[str] = ""  # the module and name that the pickle asked for
    arguments: Any = ()
    state: Any = None

    def __new__(cls, *arguments: object, **named: object) -> "Inert":
        self = super().__new__(cls)
        self.arguments = arguments
        return self

    def __init__(self, *arguments: object, **named: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        self.state = state

    def __setitem__(self, key: object, value: object) -> None:
        """Keep an entry of a subclass of dict, such as OrderedDict."""
        self.__dict__.setdefault("entries", {})[key] = value

    def extend(self, values: object) -> None:
        """Ignore the items of a subclass of list, which no vector file keeps anything in."""

    append = add = extend


class _Tuple(list[Any]):
    """Hashed by identity. Hashing real tuples that are nested deeply enough overflows the C stack."""

    __hash__ = object.__hash__  # type: ignore[assignment]


def _then_flatten(load: Callable[[Any], None]) -> Callable[[Any], None]:
    def loaded(unpickler: Any) -> None:
        load(unpickler)
        unpickler.stack[-1] = _Tuple(unpickler.stack[-1])

    return loaded


class _Unpickler(pickle._Unpickler):
    """Python's own, not the C one, which allocates whatever a file claims and cannot be cancelled."""

    dispatch: ClassVar[Any] = dict(pickle._Unpickler.dispatch)  # type: ignore[misc]
    for code in pickle.TUPLE + pickle.TUPLE1 + pickle.TUPLE2 + pickle.TUPLE3:
        dispatch[code] = _then_flatten(dispatch[code])
    dispatch[pickle.BYTEARRAY8[0]] = dispatch[pickle.BINBYTES8[0]]

    def find_class(self, module: str, name: str) -> type[Inert]:
        return type("Inert", (Inert,), {"origin": f"{module}.{name}"})


class _File:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._data = b""
        self._at = 0

    def read(self, count: int) -> bytes:
        if self._at + count > len(self._data):
            parts = [self._data[self._at :]]
            missing = self._at + count - len(self._data)
            while missing > 0 and (part := self._source.stream.read(_CHUNK)):
                parts.append(part)
                missing -= len(part)
                check_memory(self._source.name, 2 * _CHUNK * len(parts))
                self._source.stream.report_progress()
            if missing > 0:
                raise EOFError
            self._data = b"".join(parts)
            self._at = 0
        self._at += count
        return self._data[self._at - count : self._at]

    def readline(self) -> bytes:
        parts = []
        while (end := self._data.find(b"\n", self._at)) < 0:
            parts.append(self.read(len(self._data) - self._at + 1))
            if parts[-1].endswith(b"\n"):
                return b"".join(parts)
        return b"".join([*parts, self.read(end + 1 - self._at)])


def is_pickle(source: Source) -> bool:
    return _START.match(source.head) is not None


def unpickle(source: Source) -> Any:
    """Read a pickle as lists, dicts, numbers, text and `Inert`s. The text of Python 2 stays bytes."""
    try:
        return _Unpickler(_File(source), encoding="bytes").load()  # type: ignore[arg-type]
    except EOFError as error:
        raise UserError(
            _("{name} is a pickle that is cut short. Download or copy it again.", name=source.name)
        ) from error
    except (*_FAULTS, RecursionError) as error:
        raise UserError(_("{name} is a damaged pickle. Download or save it again.", name=source.name)) from error


def entries(value: Any) -> dict[Any, Any]:
    """Return what a dict, or a subclass of one, holds."""
    held = value.__dict__.get("entries") if isinstance(value, Inert) else value
    return held if isinstance(held, dict) else {}


def attributes(value: Any) -> dict[str, Any]:
    return {_text(name): held for name, held in entries(value.state).items()} if isinstance(value, Inert) else {}


def as_token(value: Any) -> bytes:
    """Return a word as bytes. Whatever is no word gives empty bytes."""
    if isinstance(value, Inert) and isinstance(array := as_array(value), np.ndarray) and not array.shape:
        value = array.item()
    if isinstance(value, int) and abs(value) < 1 << 64:
        value = str(value)
    if isinstance(value, str):
        return value.encode("utf-8", "surrogatepass")
    return value if isinstance(value, bytes) else b""


def as_array(value: Any) -> np.ndarray | list[Any] | None:
    """Return the array or scalar that NumPy would rebuild, a flat list for an array of objects, or None."""
    if not isinstance(value, Inert):
        return value if isinstance(value, list) else None
    try:
        if value.origin.endswith("._reconstruct"):
            _version, shape, kind, by_column, data = value.state
        elif value.origin.endswith("._frombuffer"):
            data, kind, shape, order = value.arguments[:4]
            by_column = order == "F"
        elif value.origin.endswith("multiarray.scalar"):
            (kind, data) = value.arguments
            shape = ()
            by_column = False
        else:
            return None
        if isinstance(data, list):
            return data
        if isinstance(data, Inert):  # how Python 3 writes bytes in protocol 2
            data = data.arguments[0].encode("latin-1")
        code = _text(kind.state[1]) + _text(kind.arguments[0])
        if not re.fullmatch(r"[<>|=][fiuSU]\d{1,6}", code) or not 0 < math.prod(map(int, shape)) <= len(data):
            return None
        return np.frombuffer(data, code).reshape(shape, order="F" if by_column else "C")
    except _FAULTS:
        return None


def _text(value: Any) -> str:
    if isinstance(value, bytes):
        return value.decode("latin-1")
    return value if isinstance(value, str) else ""
