"""What the library answers. The fields are those of mm-cli's JSON."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ._rules import Rules

State = Literal["playing", "won", "lost"]


class Feedback(NamedTuple):
    """Pegs of the right color in the right place, and further pegs of a right color."""
    black: int
    white: int


class Row(NamedTuple):
    """A guess and its feedback."""
    guess: str
    black: int
    white: int


class Count(int):
    """A number of secrets, which is an estimate unless `exact`."""
    exact = True


class Secrets(list[str]):
    """The secrets that fit: all of them, unless `sampled`."""
    sampled = False


class Parts(dict[Feedback, int]):
    """How many secrets give a guess each feedback. The numbers are estimates unless `exact`."""
    exact = True


class Post(tuple[Rules, list[Row]]):
    """The rules and the rows of a text. `skipped` has the lines of prose, which may state further conditions."""
    skipped: tuple[int, ...] = ()

    @property
    def rules(self) -> Rules:
        return self[0]

    @property
    def rows(self) -> list[Row]:
        return self[1]


@dataclass(frozen=True)
class Hint:
    """A next guess. `left` is an estimate unless `exact`, and `proved` means that no guess is better."""
    guess: str
    left: int
    exact: bool
    possible: bool
    proved: bool
    sampled: bool
    wins: int | None


@dataclass(frozen=True)
class Ranked:
    """A guess and its cost by a strategy, where lower is better. Unless `exact`, that is an estimate."""
    guess: str
    cost: float
    possible: bool
    exact: bool


@dataclass(frozen=True)
class Clue:
    """One thing that the `rows` prove. Unless `exact`, fewer rows might do."""
    kind: str
    color: str
    peg: int | None
    message: str
    rows: tuple[int, ...]
    exact: bool


@dataclass(frozen=True)
class Move:
    """A graded guess. The grade is an estimate unless `exact`, and the counts unless `counted`."""
    turn: int
    guess: str
    black: int
    white: int
    before: int
    after: int
    total: int
    expected: float
    best_guess: str
    best_total: int
    best_expected: float
    luck: float
    possible: bool
    ruled_out_by: int | None
    verdict: str
    exact: bool
    counted: bool


@dataclass(frozen=True)
class Review:
    """A graded game, in which turns + remaining = par + lost - luck."""
    moves: tuple[Move, ...]
    turns: int
    par: float
    lost: float
    luck: float
    remaining: float
    exact: bool
    message: str


@dataclass(frozen=True)
class Fact:
    """`kind` is "out", "in", "settled", "not-at" or "at-most"."""
    kind: str
    color: str
    peg: int | None
    count: int | None


@dataclass(frozen=True)
class Part:
    """A count, whose `facts` follow from its `row` and `uses`, or a supposition that its `parts` refute."""
    row: int | None
    uses: tuple[Fact, ...]
    facts: tuple[Fact, ...]
    suppose: Fact | None
    parts: tuple["Part", ...]


@dataclass(frozen=True)
class Step:
    """New `facts` that follow from the `rows` and the earlier steps."""
    rows: tuple[int, ...]
    facts: tuple[Fact, ...]
    message: str
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Reasons:
    """The steps of a solution. Unless `steps_exact`, they stop early."""
    steps: tuple[Step, ...]
    conclusion: str
    steps_exact: bool
    level: str | None
