#!/usr/bin/env python3
"""The classic game as four short functions, on libmastermind through ctypes.

Usage: mastermind.py [SEED]
Set MASTERMIND_LIBRARY to the library's path if it is not installed.
"""

import ctypes
import os
import sys
from ctypes import (POINTER, byref, c_char, c_char_p, c_int, c_size_t, c_uint, c_uint8, c_uint32,
                    c_uint64, c_void_p)
from typing import Optional


class Code(ctypes.Structure):
    _fields_ = [("length", c_uint8), ("pegs", c_uint8 * 15)]


class Feedback(ctypes.Structure):
    _fields_ = [("black", c_uint8), ("white", c_uint8)]


class Error(ctypes.Structure):
    _fields_ = [("status", c_int), ("line", c_uint32), ("offset", c_uint32),
                ("length", c_uint32), ("message", c_char * 240)]


PLAYING = 0

LIBRARY_NAMES = {"darwin": "libmastermind.1.dylib", "win32": "libmastermind-1.dll"}


def load_library() -> ctypes.CDLL:
    name = os.environ.get("MASTERMIND_LIBRARY") or LIBRARY_NAMES.get(sys.platform, "libmastermind.so.1")
    try:
        return ctypes.CDLL(name)
    except OSError as error:
        advice = f"Cannot load {name}. Install libmastermind, or set MASTERMIND_LIBRARY to its path.\n{error}"
        raise (SystemExit if __name__ == "__main__" else ImportError)(advice) from None


def declare(name: str, result: Optional[type], *arguments: type) -> None:
    function = getattr(lib, name)
    function.restype, function.argtypes = result, arguments


# Declare every function that you call: otherwise ctypes cuts integers and pointers to 32 bits.
lib = load_library()
declare("mm_status_string", c_char_p, c_int)
declare("mm_code_parse", c_int, c_void_p, c_char_p, POINTER(Code), POINTER(Error))
declare("mm_game_create", c_int, c_void_p, c_void_p, POINTER(c_void_p))
declare("mm_game_create_seeded", c_int, c_void_p, c_uint64, POINTER(c_void_p))
declare("mm_game_destroy", None, c_void_p)
declare("mm_game_guess", c_int, c_void_p, POINTER(Code), POINTER(Feedback))
declare("mm_game_render", c_size_t, c_void_p, c_uint, POINTER(c_char), c_size_t)
declare("mm_game_state", c_int, c_void_p)
declare("mm_game_turns", c_size_t, c_void_p)

game = c_void_p()


def check(status: int) -> None:
    if status:
        raise RuntimeError(lib.mm_status_string(status).decode())


def end_game() -> None:
    lib.mm_game_destroy(game)
    game.value = None


def create_new_game(seed: Optional[int] = None) -> c_void_p:
    if seed is not None and not 0 <= seed < 2**64:  # ctypes would wrap it around
        raise ValueError("A seed is from 0 to 2**64 - 1.")
    end_game()
    if seed is None:
        check(lib.mm_game_create(None, None, byref(game)))
    else:
        check(lib.mm_game_create_seeded(None, seed, byref(game)))
    return game


def get_guess() -> Optional[Code]:
    """Asks until a line is a code. Gives None at the end of the input."""
    guess, error = Code(), Error()
    for line in sys.stdin.buffer:
        if not lib.mm_code_parse(None, line, byref(guess), byref(error)):
            return guess
        print(error.message.decode(), file=sys.stderr)
    return None


def evaluate_guess(guess: Code) -> Feedback:
    feedback = Feedback()
    check(lib.mm_game_guess(game, byref(guess), byref(feedback)))
    return feedback


def print_board(board: c_void_p) -> None:
    text = ctypes.create_string_buffer(lib.mm_game_render(board, 0, None, 0) + 1)
    lib.mm_game_render(board, 0, text, len(text))
    print(text.value.decode(), flush=True)


def main() -> None:
    try:
        board = create_new_game(int(sys.argv[1]) if sys.argv[1:] else None)
    except ValueError:
        sys.exit("Usage: mastermind.py [SEED], where the seed is a whole number from 0 to 2**64 - 1")
    print("Guess 4 pegs of black, white, red, green, purple and orange, like RRGO.", flush=True)
    while lib.mm_game_state(board) == PLAYING and (guess := get_guess()):
        feedback = evaluate_guess(guess)
        print_board(board)
        if feedback.black == guess.length:
            print(f"You won with guess {lib.mm_game_turns(board)}!")
    end_game()


if __name__ == "__main__":
    main()
