#!/usr/bin/env python3
"""Prints how a build of the library reads seeded random text, in the form of typed.tsv.

typed-1.0.tsv is its output for the shared library of release 1.0 (commit 096b7ab):

    typed_by_release.py path/to/libmastermind.so 1500

Only text that the library takes is printed. Left out are rows without a divider whose last peg is
a lone digit that could begin the feedback, since later releases refuse them.
"""
import ctypes
import random
import re
import sys

BOARDS = {
    "-": (4, 6, 0, ""),
    "--pegs 1": (1, 6, 0, ""),
    "--pegs 2": (2, 6, 0, ""),
    "--pegs 3": (3, 6, 0, ""),
    "--pegs 4 --colors 16": (4, 16, 0, ""),
    "--pegs 5 --colors 12": (5, 12, 0, ""),
    "--preset bulls-and-cows": (4, 10, 1, "0123456789"),
    "--pegs 3 --symbols 0123456789": (3, 10, 0, "0123456789"),
    "--pegs 3 --symbols bwnoe1a2TRYCD": (3, 13, 0, "bwnoe1a2TRYCD"),
}
WORDS = ("b w B W bw bbw ww r c a A 0 0 1 1 2 3 00 01 10 12 1b 2w 0b 1A 2B - - -- + none no ne one "
         "black white blacks Whites red green pink row try 1. 1) X O . \u2013").split()
GAPS = ["", "", " ", " ", " ", " ", ",", ", ", ",,", ";", "\t", "-", " - ", "/", "\u00a0", '"', "(",
        ") ", "[", "] ", ":", ": ", "=", "|", " | ", "->", " -> ", " => "]


class Rules(ctypes.Structure):
    _fields_ = [("pegs", ctypes.c_uint32), ("colors", ctypes.c_uint32),
                ("max_guesses", ctypes.c_uint32), ("flags", ctypes.c_uint32),
                ("symbols", ctypes.c_char * 20), ("reserved", ctypes.c_uint32 * 4)]


def random_text(dice: random.Random, kind: str, pegs: int, symbols: str) -> str:
    """Pieces of rows in roughly their order, so that a fair share can be read."""
    gap = dice.choice(GAPS)
    text = dice.choice(GAPS) if dice.random() < 0.2 else ""
    if kind == "row" and dice.random() < 0.25:
        text += dice.choice(WORDS) + dice.choice(GAPS)
    for _ in range(0 if kind == "feedback" else pegs - dice.choice([0, 0, 1, 2])):
        text += dice.choice(WORDS if dice.random() < 0.15 else symbols)
        text += dice.choice(GAPS) if dice.random() < 0.15 else gap
    for _ in range(dice.randint(0, 1) if kind == "code" else dice.randint(1, 4)):
        text += dice.choice(GAPS) + dice.choice(WORDS)
    return text + (dice.choice(GAPS) if dice.random() < 0.2 else "")


def reading(library: ctypes.CDLL, kind: str, rules: Rules, text: str) -> str | None:
    result, shown = ctypes.create_string_buffer(32), ctypes.create_string_buffer(32)
    if getattr(library, f"mm_{kind}_parse")(ctypes.byref(rules), text.encode(), result, None):
        return None
    parts = []
    room = ctypes.c_size_t(len(shown))
    if kind != "feedback":
        library.mm_code_format(ctypes.byref(rules), result, shown, room)
        parts.append(shown.value.decode())
    if kind != "code":
        code_size = 16
        library.mm_feedback_format(result.raw[code_size if kind == "row" else 0:], shown, room)
        parts.append(shown.value.decode())
    return " ".join(parts)


def has_stray_digit(library: ctypes.CDLL, rules: Rules, text: str) -> bool:
    if re.search("[:=|]", text):
        return False
    words = list(re.finditer(r"\w+", text))
    last = next(i for i, word in enumerate(words) if reading(library, "code", rules, text[:word.end()]))
    lone = [bool(re.fullmatch(r"\d", word.group())) for word in words[:last + 1]]
    rest = text[words[last].start():]
    lettered = Rules(rules.pegs, rules.colors)
    return lone[-1] and not all(lone) and bool(reading(library, "feedback", lettered, rest))


def main() -> None:
    library, wanted = ctypes.CDLL(sys.argv[1]), int(sys.argv[2])
    dice = random.Random(1)
    lines: set[str] = set()
    print("# Written by typed_by_release.py.")
    while len(lines) < wanted:
        flags = dice.choice(list(BOARDS))
        pegs, colors, rule_flags, symbols = BOARDS[flags]
        rules = Rules(pegs, colors, 0, rule_flags, symbols.encode())
        kind = dice.choice(["code", "feedback"] + ["row"] * 30)
        text = random_text(dice, kind, pegs, symbols or "BWRGPOYCMTLNSIVK"[:colors] + "bwr1123")
        meaning = reading(library, kind, rules, text)
        if meaning and not (kind == "row" and has_stray_digit(library, rules, text)):
            escaped = text.replace("\t", "\\t")
            lines.add(f'{kind}\t{flags}\t"{escaped}"\t{meaning}')
    print("\n".join(sorted(lines)))


if __name__ == "__main__":
    main()
