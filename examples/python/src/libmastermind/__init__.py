"""The game Mastermind and its codebreaker. Codes come back as strings, and rows and pegs count from 1."""

from ._calls import Error, Fix, library_version
from ._game import Game, score
from ._puzzles import Puzzle, puzzle, read
from ._results import (Clue, Count, Fact, Feedback, Hint, Move, Part, Parts, Post, Ranked, Reasons, Review, Row,
                       Secrets, Step)
from ._rules import Rules
from ._solver import Solver

__version__ = library_version()
__all__ = ["Clue", "Count", "Error", "Fact", "Feedback", "Fix", "Game", "Hint", "Move", "Part", "Parts", "Post",
           "Puzzle", "Ranked", "Reasons", "Review", "Row", "Rules", "Secrets", "Solver", "Step", "puzzle", "read",
           "score"]
