"""A board, and its codes as strings."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ._calls import call, check, line, number_named, text_of, unsigned
from ._native import ffi, lib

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


class Rules:
    """A board: a preset, changed by the other arguments as by the flags of mm-cli.

    `colors` is a number or names, `digits` makes a lock of that length, and `guesses` is the limit.
    """

    def __init__(self, preset: str = "classic", *, pegs: int | None = None,
                 colors: int | str | Sequence[str] | None = None, symbols: str | None = None,
                 digits: int | None = None, guesses: int | None = None, no_repeats: bool = False,
                 hard: bool = False, no_leading_zero: bool = False, distinct_secret: bool = False,
                 blanks: bool = False) -> None:
        rules = ffi.new("mm_rules *")
        check(lib.mm_rules_preset(lib.mm_preset_name(number_named(lib.mm_preset_name, 0, preset)), rules))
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
        self._c = ffi.new("mm_rules *", board.given)
        self._symbols = b"".join(lib.mm_color_symbol(rules, color) for color in range(board.colors)).decode()
        self._symbol_of = self._symbols.encode().ljust(256)

    @classmethod
    def _of(cls, rules: Any) -> "Rules":
        made = cls.__new__(cls)
        made._adopt(rules)
        return made

    def _read(self, text: str) -> Any:
        code = ffi.new("mm_code *")
        call(lib.mm_code_parse, self._c, line(text), code)
        return code

    def _write(self, code: Any) -> str:
        return bytes.decode(ffi.buffer(code.pegs, code.length)[:].translate(self._symbol_of))

    @property
    def pegs(self) -> int:
        """The length of a code."""
        return int(self._c.pegs)

    @property
    def colors(self) -> int:
        """How many colors a guess may have."""
        return len(self._symbols)

    @property
    def symbols(self) -> str:
        """One character for each color."""
        return self._symbols

    @property
    def guesses(self) -> int:
        """The limit, or 0 for none."""
        return int(self._c.max_guesses)

    def _arguments(self) -> dict[str, Any]:
        """Those that make these rules again."""
        count = self._c.colors
        arguments: dict[str, Any] = {"pegs": self.pegs, "colors": count}
        if not lib.mm_color_name(self._c, 0):
            digits = self.symbols[:count] == "0123456789"
            arguments = {"digits": self.pegs} if digits else {"pegs": self.pegs, "symbols": self.symbols[:count]}
        elif not lib.mm_rules_equal(self._c, ffi.new("mm_rules *", [self.pegs, count, self.guesses, self._c.flags])):
            arguments["colors"] = ",".join(text_of(lib.mm_color_name(self._c, color)) for color in range(count))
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
