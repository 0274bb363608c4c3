"""Passing values, refusals and exceptions between Python and the library."""

import operator
import threading
from collections.abc import Callable, Iterator
from itertools import count, takewhile
from typing import Any, NamedTuple

from ._native import ffi, lib


class Fix(NamedTuple):
    """Another feedback for a row, which counts from 1."""
    row: int
    black: int
    white: int


class Error(ValueError):
    """A refusal. `code` is a name that never changes, and `line` the line or row at fault, or 0.

    Each of the `fixes` of a contradiction makes all rows fit. If a row won, they are needed together.
    """

    def __init__(self, message: str, code: str, line: int = 0, fixes: tuple[Fix, ...] = ()) -> None:
        super().__init__(message, code, line, fixes)
        self.message, self.code, self.line, self.fixes = message, code, line, fixes

    def __str__(self) -> str:
        return self.message


def text_of(chars: Any) -> str:
    return bytes.decode(ffi.string(chars))


def library_version() -> str:
    return text_of(lib.mm_version())


# An exception cannot pass through C. It waits here until the call that it has stopped returns.
waiting = threading.local()


def hold(kind: object, exception: BaseException, trace: object) -> None:
    waiting.exception = exception


def draw_below(user: Any, bound: int) -> int:
    return operator.index(ffi.from_handle(user).randrange(bound))


def keep_going(user: Any, done: float) -> bool:
    """Running any Python at all lets Ctrl-C raise its exception."""
    return True


ffi.def_extern(error=2**32 - 1, onerror=hold)(draw_below)
ffi.def_extern(error=False, onerror=hold)(keep_going)


def refusal(status: int, message: str = "", line: int = 0) -> Error:
    return Error(message or text_of(lib.mm_status_message(status)), text_of(lib.mm_status_string(status)), line)


def check(status: int, error: Any = None) -> None:
    if "exception" in vars(waiting):
        raise vars(waiting).pop("exception")
    if status == lib.MM_ERR_MEMORY:
        raise MemoryError
    if status:
        raise refusal(status, text_of(error.message), error.line) if error else refusal(status)


def call(function: Callable[..., int], *arguments: Any) -> None:
    """For a function whose last parameter is an mm_error."""
    error = ffi.new("mm_error *")
    check(function(*arguments, error), error)


def encoded(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    return text.encode("utf-8", "surrogatepass")


def line(text: str) -> bytes:
    data = encoded(text)
    call(lib.mm_line_check, data, len(data))
    return data


def unsigned(name: str, value: int, bits: int) -> int:
    number = operator.index(value)
    if not 0 <= number < 2**bits:
        raise refusal(lib.MM_ERR_ARGUMENT, f"{name}={number} is out of range.")
    return number


def number_named(name_at: Callable[[int], Any], first: int, name: str) -> int:
    """The place of a name in one of the library's lists."""
    names = [text_of(each) for each in takewhile(bool, map(name_at, count(first)))]
    if name not in names:
        raise refusal(lib.MM_ERR_NAME, f"{name!r} is none of {', '.join(names)}.")
    return first + names.index(name)


def written(function: Callable[..., int], *arguments: Any) -> str:
    """The text of a function that fills a buffer."""
    buffer = ffi.new("char[512]")
    length = function(*arguments, buffer, len(buffer))
    if length >= len(buffer):
        buffer = ffi.new("char[]", length + 1)
        function(*arguments, buffer, len(buffer))
    return text_of(buffer)


def items(kind: str, function: Callable[..., int], *arguments: Any) -> Iterator[Any]:
    """What a function gives for the indices 0, 1 and so on. Each lasts until the next."""
    item = ffi.new(kind)
    for index in count():
        if function(*arguments, index, item):
            return
        yield item
