"""The most damage for each heat: a knapsack, over weapons that can get in each other's way.

Weapons are taken up one at a time. The salvos so far fall into classes by what the weapons to come could
notice of them, and a weapon adds the same heat and damage to every salvo of a class. So it is planned only
with the class's shortest salvo, by the code that plans any attack, and the class keeps only its best salvo
for each heat. Nothing here knows what a rule does: only where one shot can reach another.
"""

from collections.abc import Hashable, Iterable, Sequence
from math import fsum, inf

from msgspec import Struct

from tohit.battletech.anatomy import ARMS
from tohit.battletech.attacks.weapon.advice.candidates import Candidate, Engagement
from tohit.battletech.attacks.weapon.advice.explosion import drawn_by
from tohit.battletech.attacks.weapon.preview import heat_if_all_fire, shot_odds
from tohit.battletech.attacks.weapon.salvo import WeaponChoice
from tohit.battletech.attacks.weapon.shot import ShotPlan
from tohit.battletech.heat.build_up import HEAT_FLOOR
from tohit.battletech.unit.guns import Bin
from tohit.battletech.weapons.small_arms import ANTI_MECH
from tohit.core.breakdown import Breakdown

MOST_CLASSES = 256
_SAME_DAMAGE_DIGITS = 9

Picks = tuple[tuple[int, int], ...]
"""A salvo: each weapon's place among the candidates, with its mode's place among its modes."""


class _Salvo(Struct, frozen=True, gc=False):
    picks: Picks
    heat: int
    """At the end of the turn, before it is brought up to 0."""
    damage: float


class _Class(Struct):
    shortest: _Salvo
    shots: Sequence[ShotPlan]
    """Those of the shortest."""
    best: list[_Salvo]


class Search:
    """`holding_fire` is the attacker's heat if it fires nothing."""

    def __init__(
        self, engagement: Engagement, candidates: Sequence[Candidate], holding_fire: Breakdown
    ) -> None:
        self._engagement, self._candidates = engagement, candidates
        self._scarce = [_scarce_bins(each, candidates) for each in candidates]
        self._heaviest = [max(mode.alone.full_weight for mode in each.modes) for each in candidates]
        self.is_exact = True
        nothing = _Salvo((), _unfloored(holding_fire), 0.0)
        classes = [_Class(nothing, (), [nothing])]
        order = sorted(range(len(candidates)), key=self._turn_of)
        for step, index in enumerate(order, 1):
            classes = self._take_up(index, classes, order[step:])
        firing = _gaining(
            salvo for each in classes for salvo in each.best if round(salvo.damage, _SAME_DAMAGE_DIGITS)
        )
        by_heat = {max(0, salvo.heat): salvo for salvo in firing}
        self.salvos = [self._weapons(salvo.picks) for salvo in by_heat.values()]
        """The best for each heat that gains damage, the coolest first."""

    def _turn_of(self, index: int) -> tuple[bool, int, str]:
        """Weapons that share bins come together, and flights last, the heaviest first: classes stay few."""
        weapon = self._candidates[index].given.weapon
        alike = (n for n, each in enumerate(self._candidates) if each.given.weapon.fed_as == weapon.fed_as)
        return weapon.family.missile, -max(self._heaviest[n] for n in alike), weapon.fed_as

    def _weapons(self, picks: Picks) -> tuple[WeaponChoice, ...]:
        return tuple([self._candidates[index].modes[mode].choice for index, mode in sorted(picks)])

    def _take_up(self, index: int, classes: Sequence[_Class], to_come: Sequence[int]) -> list[_Class]:
        modes = [(index, number) for number in range(len(self._candidates[index].modes))]
        grown = [more for each in classes for pick in modes if (more := self._adding(pick, each))]
        merged: dict[Hashable, list[_Class]] = {}
        for each in (*classes, *grown):
            merged.setdefault(self._noticed(each, to_come), []).append(each)
        return self._most_promising([_as_one(alike) for alike in merged.values()])

    def _adding(self, pick: tuple[int, int], to: _Class) -> _Class | None:
        """None if a shot is then refused."""
        picks = (*to.shortest.picks, pick)
        plan = self._engagement.plan(self._weapons(picks))
        if any(shot.reasons for shot in plan.shots):
            return None
        salvo = _Salvo(picks, _unfloored(heat_if_all_fire(plan)), expected_damage(plan.shots))
        heat, damage = salvo.heat - to.shortest.heat, salvo.damage - to.shortest.damage
        best = [_Salvo((*each.picks, pick), each.heat + heat, each.damage + damage) for each in to.best]
        return _Class(salvo, plan.shots, best)

    def _noticed(self, salvos: _Class, to_come: Sequence[int]) -> Hashable:
        """All that the weapons to come can tell of a salvo. A rule by which shots interact belongs here."""
        shots, later = salvos.shots, [self._candidates[index] for index in to_come]
        used = {gun for shot in shots for gun in (shot.gun, *shot.linked)}
        drawn = drawn_by(shots)
        places = [index for index, _ in sorted(salvos.shortest.picks)]
        engaged = [(shot, place) for shot, place in zip(shots, places, strict=True) if shot.provokes]
        # Where bins run short, a weapon that names no load may get a heavier one than it had alone.
        rival = max((inf if self._scarce[index] else self._heaviest[index] for index in to_come), default=0)
        return (
            # Some heat is made by firing at all.
            bool(shots),
            # A prone 'Mech leans on one arm, and a leg attack takes the place of other fire.
            frozenset(shot.location for shot in shots if shot.attacker.prone and shot.location in ARMS),
            any(shot.weapon.family is ANTI_MECH for shot in shots),
            # A gun fires once, by its id, by its name or in an array.
            frozenset(gun for each in later for gun in each.guns if gun in used),
            tuple([len(used.intersection(each.given.linked)) for each in later]),
            tuple([drawn[stored] for index in to_come for stored in self._scarce[index]]),
            # The target's defenses pick the heaviest flights, and among equals those listed first.
            len(engaged),
            tuple(
                (_flight(shot), sum(index < place for index in to_come))
                for shot, place in engaged
                if shot.full_weight <= rival
            ),
        )

    def _most_promising(self, classes: list[_Class]) -> list[_Class]:
        """If there are too many, those that come nearest to the best damage for some heat."""
        if len(classes) <= MOST_CLASSES:
            return classes
        self.is_exact = False
        best = _gaining(salvo for each in classes for salvo in each.best)

        def shortfall(salvo: _Salvo) -> float:
            return max(each.damage for each in best if each.heat <= salvo.heat) - salvo.damage

        return sorted(classes, key=lambda each: min(map(shortfall, each.best)))[:MOST_CLASSES]


def expected_damage(shots: Iterable[ShotPlan]) -> float:
    return fsum([shot_odds(shot).mean for shot in shots])


def _unfloored(heat: Breakdown) -> int:
    return sum([item.value for item in heat.items if item.code != HEAT_FLOOR.code])


def _scarce_bins(candidate: Candidate, everyone: Sequence[Candidate]) -> list[Bin]:
    """Those of its bins that the salvo could run out of."""

    def most_wanted(pool: list[Bin]) -> int:
        sharing = (each for each in everyone if any(stored in pool for own in each.pools for stored in own))
        return sum(max(mode.alone.choice.shots for mode in each.modes) for each in sharing)

    scarce = (pool for pool in candidate.pools if sum(stored.shots for stored in pool) < most_wanted(pool))
    return [stored for pool in scarce for stored in pool]


def _flight(shot: ShotPlan) -> Hashable:
    cluster = shot.cluster_modifier and shot.cluster_modifier.total
    return shot.weapon, shot.payload, shot.to_hit.total, shot.cluster_roll, cluster


def _as_one(alike: Sequence[_Class]) -> _Class:
    first = min(alike, key=lambda each: len(each.shots))
    return _Class(first.shortest, first.shots, _gaining(salvo for each in alike for salvo in each.best))


def _gaining(salvos: Iterable[_Salvo]) -> list[_Salvo]:
    """Those that do more than any that is no hotter. Of equals, the shortest, then the first listed."""

    def rank(salvo: _Salvo) -> tuple[int, float, int, Picks]:
        return salvo.heat, -round(salvo.damage, _SAME_DAMAGE_DIGITS), len(salvo.picks), salvo.picks

    kept, to_beat = [], -inf
    for salvo in sorted(salvos, key=rank):
        if salvo.damage > to_beat:
            kept.append(salvo)
            to_beat = salvo.damage + 10**-_SAME_DAMAGE_DIGITS
    return kept
