"""How many missiles, pellets or shells strike."""

from tohit.battletech.editions.edition import Edition
from tohit.battletech.rules import BOTH_EDITIONS, RULES, in_core
from tohit.core.breakdown import Breakdown
from tohit.core.dice import Dice
from tohit.core.needs import each
from tohit.core.notation import TWO_D6

MISSILE_HITS = RULES.declare(
    "procedure",
    "missile_hits",
    "Missile hits table",
    "2d6, in the column of the number launched, gives the number that strike. A number with no column rolls "
    "on the largest that fits, and again for the rest. The Master Rules have no columns for 30 and 40, which "
    "roll twice on 15 and 20.",
    sheet=("Missile hits: the table",),
)
CLUSTER_LIMIT = RULES.declare(
    "modifier",
    "cluster_limit",
    "The table runs from 2 to 12",
    "A modified roll on the missile hits table stays within 2 to 12.",
    source=BOTH_EDITIONS,
    ignorable=False,
    core=in_core("an anti-missile system can take it below 2, where nothing strikes."),
)

# fmt: off
_COLUMNS = {
    #     2   3   4   5   6   7   8   9  10  11  12
    1:  ( 1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1),
    2:  ( 1,  1,  1,  1,  1,  1,  2,  2,  2,  2,  2),
    3:  ( 1,  1,  1,  2,  2,  2,  2,  2,  3,  3,  3),
    4:  ( 1,  2,  2,  2,  2,  3,  3,  3,  3,  4,  4),
    5:  ( 1,  2,  2,  3,  3,  3,  3,  4,  4,  5,  5),
    6:  ( 2,  2,  3,  3,  4,  4,  4,  5,  5,  6,  6),
    7:  ( 2,  2,  3,  4,  4,  4,  4,  6,  6,  7,  7),
    8:  ( 3,  3,  4,  4,  5,  5,  5,  6,  6,  8,  8),
    9:  ( 3,  3,  4,  5,  5,  5,  5,  7,  7,  9,  9),
    10: ( 3,  3,  4,  6,  6,  6,  6,  8,  8, 10, 10),
    11: ( 4,  4,  5,  7,  7,  7,  7,  9,  9, 11, 11),
    12: ( 4,  4,  5,  8,  8,  8,  8, 10, 10, 12, 12),
    13: ( 4,  4,  5,  8,  8,  8,  8, 11, 11, 13, 13),
    14: ( 5,  5,  6,  9,  9,  9,  9, 11, 11, 14, 14),
    15: ( 5,  5,  6,  9,  9,  9,  9, 12, 12, 15, 15),
    16: ( 5,  5,  7, 10, 10, 10, 10, 13, 13, 16, 16),
    17: ( 5,  5,  7, 10, 10, 10, 10, 14, 14, 17, 17),
    18: ( 6,  6,  8, 11, 11, 11, 11, 14, 14, 18, 18),
    19: ( 6,  6,  8, 11, 11, 11, 11, 15, 15, 19, 19),
    20: ( 6,  6,  9, 12, 12, 12, 12, 16, 16, 20, 20),
    21: ( 7,  7,  9, 13, 13, 13, 13, 17, 17, 21, 21),
    22: ( 7,  7,  9, 14, 14, 14, 14, 18, 18, 22, 22),
    23: ( 7,  7, 10, 15, 15, 15, 15, 19, 19, 23, 23),
    24: ( 8,  8, 10, 16, 16, 16, 16, 20, 20, 24, 24),
    25: ( 8,  8, 10, 16, 16, 16, 16, 21, 21, 25, 25),
    26: ( 9,  9, 11, 17, 17, 17, 17, 21, 21, 26, 26),
    27: ( 9,  9, 11, 17, 17, 17, 17, 22, 22, 27, 27),
    28: ( 9,  9, 11, 17, 17, 17, 17, 23, 23, 28, 28),
    29: (10, 10, 12, 18, 18, 18, 18, 23, 23, 29, 29),
    30: (10, 10, 12, 18, 18, 18, 18, 24, 24, 30, 30),
    40: (12, 12, 18, 24, 24, 24, 24, 32, 32, 40, 40),
}
# fmt: on


def columns_for(launched: int, edition: Edition) -> tuple[int, ...]:
    """The columns on which a flight rolls, once each."""
    column = launched if launched in _COLUMNS else max(size for size in _COLUMNS if size < launched)
    first = edition.cluster_rolls.get(column) or (column,)
    return first if column == launched else first + columns_for(launched - column, edition)


def _on_the_table(roll: int, stoppable: bool) -> int:
    return min(roll, 12) if stoppable else max(2, min(roll, 12))


def striking(column: int, modified_roll: int, stoppable: bool = False) -> int:
    """Of a flight that is `stoppable`, none strike below the table."""
    roll = _on_the_table(modified_roll, stoppable)
    return _COLUMNS[column][roll - 2] if roll >= 2 else 0


def roll_cluster(
    columns: tuple[int, ...],
    modifier: Breakdown,
    dice: Dice,
    what: str,
    actor: str | None,
    stoppable: bool = False,
) -> tuple[int, tuple[Breakdown, ...]]:
    """The number that strike, and each modified roll: `cluster`, and `cluster.{n}` for further columns."""

    def roll(index: int) -> Breakdown:
        label = f"{what}: missile hits, column {columns[index]}"
        rolled = dice.roll(f"cluster.{index}" if index else "cluster", TWO_D6, label, actor)
        modified = rolled.total + modifier.total
        limit = CLUSTER_LIMIT.item(_on_the_table(modified, stoppable) - modified)
        label = f"Roll on column {columns[index]}"
        return Breakdown.of((MISSILE_HITS.item(rolled.total, label),), modifier.terms(), (limit,))

    rolls = each(roll, range(len(columns)))
    return sum(
        [striking(column, roll.total, stoppable) for column, roll in zip(columns, rolls, strict=True)]
    ), tuple(rolls)
