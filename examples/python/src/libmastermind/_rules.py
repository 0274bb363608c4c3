"""A board, and its codes as strings."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from ._calls import call, check, line, number_named, refusal, text_of, unsigned
from ._native import ffi, lib

Code = str | Sequence[int]
FLAGS = {"no_repeats": lib.MM_RULE_NO_REPEATS, "hard": lib.MM_RULE_HARD,
         "no_leading_zero": lib.MM_RULE_NO_LEADING_ZERO, "distinct_secret": lib.MM_RULE_DISTINCT_SECRET,
         "blanks": lib.MM_RULE_BLANKS}


def set_colors(rules: Any, colors: int | str | Sequence[str] | None, symbols: str | None) -> None:
    if isinstance(colors, Sequence):
        call(lib.mm_rules_set_colors, rules, line(colors if isinstance(colors, str) else ",".join(colors)))
    if symbols is not None:
        rules.colors = len(line(symbols))
        rules.symbols = line(symbols)[:lib.MM_MAX_COLORS]
    if colors is not None and not isinstance(colors, Sequence):
        rules.colors = unsigned("colors", colors, 32)
        rules.symbols = ffi.string(rules.symbols)[:rules.colors]


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Rules:
    """A board: a preset, changed by the other arguments as by the flags of mm-cli.

    `colors` is a number or names, `digits` makes a lock of that length, and `guesses` is the limit.
    """
    pegs: int
    colors: int  # that a guess may have
    symbols: str  # one character for each
    names: tuple[str, ...] | None
    guesses: int  # the limit, or 0 for none
    no_repeats: bool
    hard: bool
    no_leading_zero: bool
    distinct_secret: bool
    blanks: bool
    if TYPE_CHECKING:  # these are no fields
        _c: Any
        _symbol_of: bytes

    def __init__(self, preset: str = "classic", *, pegs: int | None = None,
                 colors: int | str | Sequence[str] | None = None, symbols: str | None = None,
                 digits: int | None = None, guesses: int | None = None, no_repeats: bool = False,
                 hard: bool = False, no_leading_zero: bool = False, distinct_secret: bool = False,
                 blanks: bool = False) -> None:
        rules = ffi.new("mm_rules *")
        check(lib.mm_rules_preset(lib.mm_preset_name(number_named(lib.mm_preset_name, 0, preset)), rules))
        if digits is not None and pegs not in (None, digits):
            raise refusal(lib.MM_ERR_RULES, f"digits={digits} and pegs={pegs} disagree: both are the code's length.")
        if digits is not None:
            rules = ffi.new("mm_rules *", [unsigned("digits", digits, 32), 10, rules.max_guesses, rules.flags,
                                           b"0123456789"])
        set_colors(rules, colors, symbols)
        if pegs is not None:
            rules.pegs = unsigned("pegs", pegs, 32)
        if guesses is not None:
            rules.max_guesses = unsigned("guesses", guesses, 32)
        for flag, is_set in zip(FLAGS.values(), (no_repeats, hard, no_leading_zero, distinct_secret, blanks)):
            rules.flags |= flag if is_set else 0
        self._adopt(rules)

    def _adopt(self, rules: Any) -> None:
        call(lib.mm_rules_check, rules)
        board = ffi.new("mm_board_info *")
        check(lib.mm_rules_board(rules, board))
        symbols = b"".join(lib.mm_color_symbol(rules, color) for color in range(board.colors))
        names = [lib.mm_color_name(rules, color) for color in range(board.colors)]
        vars(self).update({name: bool(rules.flags & flag) for name, flag in FLAGS.items()},
                          pegs=rules.pegs, colors=board.colors, symbols=symbols.decode(), guesses=rules.max_guesses,
                          names=tuple(map(text_of, names)) if names[0] else None,
                          _c=ffi.new("mm_rules *", board.given), _symbol_of=symbols.ljust(256))

    @classmethod
    def _of(cls, rules: Any) -> "Rules":
        made = cls.__new__(cls)
        made._adopt(rules)
        return made

    def _text(self, code: Code) -> str:
        """Color indices become their symbols. An array of NumPy is no Sequence, but will do."""
        if isinstance(code, str):
            return code
        if isinstance(code, (bytes, Mapping)) or not hasattr(code, "__getitem__"):
            raise TypeError(f"expected a str or a sequence of color indices, not {type(code).__name__}")
        colors = [operator.index(color) for color in code]
        for color in colors:
            if not 0 <= color < self.colors:
                raise refusal(lib.MM_ERR_COLOR, f"There is no color {color}: choose from 0 to {self.colors - 1}.")
        return " ".join([self.symbols[color] for color in colors])

    def _read(self, code: Code) -> Any:
        parsed = ffi.new("mm_code *")
        call(lib.mm_code_parse, self._c, line(self._text(code)), parsed)
        return parsed

    def _write(self, code: Any) -> str:
        return bytes.decode(ffi.buffer(code.pegs, code.length)[:].translate(self._symbol_of))

    def _arguments(self) -> dict[str, Any]:
        """Those that make these rules again."""
        count = self._c.colors
        arguments: dict[str, Any] = {"pegs": self.pegs, "colors": count}
        if not self.names:
            digits = self.symbols[:count] == "0123456789"
            arguments = {"digits": self.pegs} if digits else {"pegs": self.pegs, "symbols": self.symbols[:count]}
        elif not lib.mm_rules_equal(self._c, ffi.new("mm_rules *", [self.pegs, count, self.guesses, self._c.flags])):
            arguments["colors"] = ",".join(self.names[:count])
            arguments["symbols"] = self.symbols[:count]
        if self.guesses:
            arguments["guesses"] = self.guesses
        return arguments | {name: True for name, flag in FLAGS.items() if self._c.flags & flag}

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self._arguments().items())})"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Rules, **self._arguments()), ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and bool(lib.mm_rules_equal(self._c, other._c))

    def __hash__(self) -> int:
        return hash((self.pegs, self.colors, self.guesses))


CLASSIC = Rules()


def rules_or_classic(rules: Rules | None) -> Rules:
    if rules is not None and not isinstance(rules, Rules):
        raise TypeError(f"expected Rules, not {type(rules).__name__}")
    return rules or CLASSIC
