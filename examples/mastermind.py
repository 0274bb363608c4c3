#!/usr/bin/env python3
"""The classic game as four short functions, on libmastermind through ctypes.

Set MASTERMIND_LIBRARY to the library's path if it is not installed.
"""

import ctypes
import os
import sys
from ctypes import byref, c_char, c_int, c_size_t, c_uint8, c_uint32, c_void_p
from typing import Optional


class Code(ctypes.Structure):
    _fields_ = [("length", c_uint8), ("pegs", c_uint8 * 15)]


class Feedback(ctypes.Structure):
    _fields_ = [("black", c_uint8), ("white", c_uint8)]


class Error(ctypes.Structure):
    _fields_ = [("status", c_int), ("line", c_uint32), ("offset", c_uint32),
                ("length", c_uint32), ("message", c_char * 240)]


PLAYING = 0

lib = ctypes.CDLL(os.environ.get("MASTERMIND_LIBRARY", "libmastermind.so.1"))
lib.mm_status_string.restype = ctypes.c_char_p
lib.mm_game_render.restype = lib.mm_game_turns.restype = c_size_t
game = c_void_p()


def check(status: int) -> None:
    if status:
        raise RuntimeError(lib.mm_status_string(status).decode())


def create_new_game() -> c_void_p:
    lib.mm_game_destroy(game)
    check(lib.mm_game_create(None, None, byref(game)))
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
    text = ctypes.create_string_buffer(lib.mm_game_render(board, 0, None, c_size_t(0)) + 1)
    lib.mm_game_render(board, 0, text, c_size_t(len(text)))
    print(text.value.decode(), flush=True)


def main() -> None:
    board = create_new_game()
    print("Guess 4 pegs of black, white, red, green, purple and orange, like RRGO.", flush=True)
    while lib.mm_game_state(board) == PLAYING and (guess := get_guess()):
        feedback = evaluate_guess(guess)
        print_board(board)
        if feedback.black == guess.length:
            print(f"You won with guess {lib.mm_game_turns(board)}!")
    lib.mm_game_destroy(board)


if __name__ == "__main__":
    main()
