from collections import defaultdict
from itertools import product

from support import BUILD, Case

EXAMPLE = BUILD / "examples/own_strategy"


def parts(guess, secrets):
    found = defaultdict(list)
    counts = [(color, guess.count(color)) for color in set(guess)]
    for secret in secrets:
        black = sum(a == b for a, b in zip(guess, secret))
        found[black, sum(min(count, secret.count(color)) for color, count in counts)].append(secret)
    return found


def total(secrets):
    best = max((parts(guess, secrets) for guess in secrets), key=len)
    return len(secrets) + sum(total(part) for (black, _), part in best.items() if black < 4)


class OwnStrategy(Case):
    def test_its_total_is_that_of_the_same_strategy_in_python(self):
        secrets = list(product(range(6), repeat=4))
        self.assertEqual(self.call([EXAMPLE]).stdout, f"{total(secrets)} guesses for 1296 secrets\n")

    def test_an_unknown_preset_is_refused(self):
        self.assertIn("own_strategy: ", self.call([EXAMPLE, "chess"], status=1).stderr)
