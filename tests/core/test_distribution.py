from fractions import Fraction

import icepool
import pytest

from tohit.core.distribution import certain, closed_roll, high_open_ended_roll, sum_of
from tohit.core.notation import D6, TWO_D6


def exactly(distribution):
    return {
        value: Fraction(weight, distribution.denominator) for value, weight in distribution.weights.items()
    }


def of_icepool(die):
    return dict(zip(die.outcomes(), die.probabilities(), strict=True))


def test_two_dice():
    assert exactly(closed_roll(TWO_D6)) == {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}


@pytest.mark.parametrize("ceiling", [96, 97, 100, 150, 192, 193, 201, 450])
def test_the_open_ended_tail_is_summed_exactly(ceiling):
    exploding = icepool.d100.explode(range(96, 101), depth=6).map(lambda total: min(total, ceiling))
    assert exactly(high_open_ended_roll(ceiling)) == of_icepool(exploding)


def test_a_roll_that_depends_on_another_and_a_sum_of_them():
    shot = closed_roll(TWO_D6).then(lambda roll: closed_roll(D6) if roll >= 8 else certain(0))
    oracle = (2 @ icepool.d6).map(lambda roll: icepool.d6 if roll >= 8 else 0)
    assert exactly(sum_of([shot, shot, certain(-2)])) == of_icepool(2 @ oracle - 2)
    assert shot.chance(bool) == 15 / 36
    assert shot.mean(int) == 35 / 24
