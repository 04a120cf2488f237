"""The chance that a salvo's heat sets ammunition off."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from tohit.battletech.attacks.weapon.declare import SalvoPlan
from tohit.battletech.attacks.weapon.preview import heat_after, heat_made
from tohit.battletech.attacks.weapon.shot import ShotPlan
from tohit.battletech.heat.effects import bins_at_risk, cook_off_numbers
from tohit.battletech.rolls import roll_against
from tohit.battletech.unit.guns import Bin
from tohit.core.distribution import Distribution, certain, sum_of

_Aftermath = tuple[int, frozenset[str]]
"""The heat that a salvo makes, and the keys of the rolls for which it leaves ammunition."""


def drawn_by(shots: Iterable[ShotPlan]) -> Counter[Bin]:
    drawn: Counter[Bin] = Counter()
    for shot in shots:
        for stored, rounds in shot.draw:
            drawn[stored] += rounds
    return drawn


def explosion_chance(plan: SalvoPlan, hottest: int) -> float:
    """A salvo may empty the bins, and a Streak that does not lock makes no heat and keeps its missiles."""
    unit = plan.attacker
    rolled = [key for key, needed in cook_off_numbers(unit, hottest).items() if needed]
    at_risk = {key: bins for key in rolled if (bins := bins_at_risk(unit, key))}
    if not (at_risk and unit.chassis.tracks_heat):
        return 0.0

    def rolls_for(bins: set[Bin]) -> frozenset[str]:
        return frozenset(key for key in at_risk if not bins.isdisjoint(at_risk[key]))

    def failures(aftermath: _Aftermath) -> Distribution[int]:
        numbers = cook_off_numbers(unit, heat_after(plan, aftermath[0]))
        return sum_of(roll_against(numbers[key] or 0).map(lambda held: 1 - held) for key in aftermath[1])

    drawn = drawn_by(plan.shots)
    after = certain((0, rolls_for({stored for stored in unit.sheet.bins if stored.shots > drawn[stored]})))
    for shot in plan.shots:
        after = after.then(partial(_adding, heat_made(shot), rolls_for({each for each, _ in shot.draw})))
    return after.then(failures).chance(bool)


def _adding(
    heat: Distribution[int | None], if_unfired: frozenset[str], so_far: _Aftermath
) -> Distribution[_Aftermath]:
    made, rolls = so_far
    return heat.map(lambda more: (made, rolls | if_unfired) if more is None else (made + more, rolls))
