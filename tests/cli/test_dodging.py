import itertools
from collections import defaultdict

from support import BUILD, Case, talk

DODGING = [BUILD / "examples/dodging"]


def split(secrets, guess):
    parts = defaultdict(list)
    for secret in secrets:
        black = sum(a == b for a, b in zip(secret, guess))
        shared = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
        parts[black, shared - black].append(secret)
    return parts


class Dodging(Case):
    def test_it_keeps_the_largest_part_until_it_is_cornered(self):
        secrets = ["".join(code) for code in itertools.product("BWRGPO", repeat=4)]
        with talk(DODGING) as game:
            self.assertIn("Guess 4 pegs", game.stdout.readline())
            turns = black = 0
            while black < 4:
                guess = secrets[len(secrets) // 3]
                print(guess, file=game.stdin)
                turns += 1
                parts = sorted(split(secrets, guess).items())
                (black, white), secrets = max(parts, key=lambda part: len(part[1]))
                self.assertEqual(game.stdout.readline(),
                                 f"{black} black, {white} white, {len(secrets)} left\n")
            self.assertEqual(game.stdout.read(), f"You cornered me with guess {turns}!\n")
        self.assertEqual(game.returncode, 0)

    def test_a_bad_line_costs_no_turn_and_giving_up_ends_the_game(self):
        done = self.call(DODGING, typed="BWR\n" + "x" * 9000 + "\n" + "BBWW\n" * 3)
        self.assertEqual(len(done.stderr.splitlines()), 2)
        self.assertEqual(done.stdout.splitlines()[1:],
                         ["0 black, 0 white, 256 left"] * 3 + ["I got away."])
