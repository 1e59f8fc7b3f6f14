"""Fray, a war engine for strategy games. Requests and replies are those of its JSON calls."""
import ctypes
import json
import os
import sys
import threading
import weakref
from functools import cache
from pathlib import Path
from typing import Any, Union

__all__ = ["Document", "Fray", "FrayError", "Reply"]

Reply = dict[str, Any]
Document = Union[dict[str, Any], str]
"""A scenario or a pack: a dict, or YAML or JSON text."""


@cache
def _library() -> ctypes.CDLL:
    name = {"win32": "fray.dll", "darwin": "libfray.dylib"}.get(sys.platform, "libfray.so")
    library = ctypes.CDLL(os.environ.get("FRAY_LIBRARY") or str(Path(__file__).with_name(name)))
    library.fray_open.restype = ctypes.c_void_p
    library.fray_call.restype = library.fray_last_message.restype = ctypes.c_char_p
    return library


def _plain(value: Any) -> Any:
    """What JSON makes of a path, or of NumPy's numbers and arrays."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a request cannot hold a {type(value).__name__}")


class FrayError(Exception):
    """A call that failed. It has the status and the place of the first error, and its text tells them on one line."""

    def __init__(self, message: str, errors: list[Reply]) -> None:
        super().__init__(message, errors)
        self.errors = errors
        first = errors[0]
        self.status: str = first["status"]
        self.reason: str = first["message"]
        self.file: str = first["file"]
        self.path: str = first["path"]
        self.line: int = first["line"]
        self.column: int = first["column"]
        self.rule: str = first.get("rule", "")

    def __str__(self) -> str:
        return str(self.args[0])


class Fray:
    """An engine. Threads that share one take turns; with one each, they run at once."""

    def __init__(self, *, allow_files: bool = False) -> None:
        """`allow_files` lets requests and documents name files on disk. Never allow it for a stranger's."""
        self._library = _library()
        self._engine = ctypes.c_void_p(self._library.fray_open())
        self._free = weakref.finalize(self, self._library.fray_close, self._engine)
        self._free.atexit = False  # A daemon thread may still be in a call.
        self._calling = threading.Lock()
        self._closing = threading.RLock()
        if allow_files:
            self._library.fray_allow_files(self._engine)

    def call(self, name: str, /, **request: Any) -> Reply:
        """Makes any of the engine's calls, such as `call("unit", pack="ancient", id="lancer")`."""
        if isinstance(request.get("seed"), int):
            request["seed"] = str(request["seed"])  # JSON's numbers do not reach 2^64.
        text = json.dumps({**request, "call": name}, allow_nan=False, default=_plain)
        with self._calling:
            if not self._free.alive:
                raise ValueError("the engine is closed")
            reply: Reply = json.loads(self._library.fray_call(self._engine, text.encode()))
            if self._library.fray_last_status(self._engine):
                raise FrayError(self._library.fray_last_message(self._engine).decode(errors="replace"), reply["errors"])
        return reply

    def battle(self, scenario: Document, **options: Any) -> Reply:
        """Fights once. The options include `seed`, `trial`, `events` and `replay`."""
        return self.call("battle", scenario=scenario, **options)

    def odds(self, scenario: Document, **options: Any) -> Reply:
        """Forecasts who wins and who survives. The options include `seed`, `trials`, `threads` and `method`."""
        return self.call("odds", scenario=scenario, **options)

    def load_pack(self, name: str, pack: Document, **options: Any) -> None:
        """Reads a pack once, for later scenarios to name in `rules`."""
        self.call("load_pack", name=name, pack=pack, **options)

    def cancel(self) -> None:
        """Stops the call that another thread is making. A forecast returns the trials that have finished."""
        with self._closing:
            if self._free.alive:
                self._library.fray_cancel(self._engine)

    def close(self) -> None:
        """Frees the engine now, as dropping it does in time."""
        with self._calling, self._closing:
            self._free()

    def __enter__(self) -> "Fray":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
