"""What a weapon delivers once it hits: special weapons, cluster modifiers and groups of damage."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from tohit.battletech.causes import RECOIL
from tohit.battletech.clusters import columns_for
from tohit.battletech.editions import Edition
from tohit.battletech.firing.aim import bracket
from tohit.battletech.firing.armory import WEAPON_SPENT
from tohit.battletech.firing.salvo import SalvoTarget
from tohit.battletech.locations import in_groups
from tohit.battletech.odds import Groups
from tohit.battletech.rules import BOTH_EDITIONS, NOT_APPLIED, RULES, TOTAL_WARFARE, Remark, remark
from tohit.battletech.sheet import AmmoKind
from tohit.battletech.unit import Unit
from tohit.battletech.weapon_model import WeaponModel
from tohit.core.breakdown import Breakdown, Reason, Term, set_aside

STREAK_ROLL = 11

WEAPON_DAMAGE = RULES.declare(
    "modifier",
    "weapon_damage",
    "Weapon damage",
    "The weapon's damage (a Heavy Gauss rifle's by range), for each missile, pellet or shell that strikes. "
    "LRM, MRM, ATM and rocket damage lands in fives and a remainder. Anything else lands one missile, "
    "pellet or shell at a time.",
    source=BOTH_EDITIONS,
    ruling="A house modifier to `damage` changes each hit's first groups, and adds none.",
    ignorable=False,
)
CLUSTER_AMMUNITION = RULES.declare(
    "modifier",
    "cluster_ammunition",
    "Cluster ammunition",
    "An LB-X autocannon's cluster round is at -1 to hit. It rolls on the column of the gun's damage, and "
    "each pellet does 1.",
    source=BOTH_EDITIONS,
)
RAPID_FIRE = RULES.declare(
    "procedure",
    "rapid_fire",
    "Rapid fire",
    "An Ultra or Rotary autocannon spends heat and ammunition for each shot, and rolls on the column of "
    "their number. It jams on a to-hit roll of 2 with 2 or 3 shots, 3 or less with 4 or 5, and 4 or "
    "less with 6.",
    source=BOTH_EDITIONS,
    ruling="A burst that jams the gun still hits if the roll is high enough.",
)
BURST_SIZE = RULES.declare(
    "refusal",
    "burst_size",
    "The gun cannot fire that many shots",
    "In the Master Rules, a Rotary autocannon fires 1, 2, 4 or 6 shots.",
    source=BOTH_EDITIONS,
)
STREAK = RULES.declare(
    "procedure",
    "streak",
    "Streak",
    "On a hit, every missile strikes. On a miss the launcher does not fire, and costs no heat or ammunition.",
    source=BOTH_EDITIONS,
    ruling="Against an anti-missile system, it counts as having rolled 11 on the missile hits table.",
)
ATM_GUIDANCE = RULES.declare(
    "modifier",
    "atm_guidance",
    "ATM guidance",
    "An ATM launcher has +2 on the missile hits table. `er` missiles do 1 each, at 9/18/27 with a minimum of "
    "4. `he` missiles do 3 each, at 3/6/9 with no minimum.",
    source=BOTH_EDITIONS,
    ruling="Ignoring this drops only the +2.",
)
ARTEMIS = RULES.declare(
    "modifier",
    "artemis",
    "Artemis IV",
    "+2 on the missile hits table, for a launcher with Artemis that fires Artemis-capable missiles.",
    source=BOTH_EDITIONS,
    ruling="It does not help indirect fire. ECM is left to the table: ignore this code where it applies.",
)
HOMING_POD = RULES.declare(
    "modifier",
    "homing_pod",
    "Homing pod on the target",
    "Narc-capable missiles have +2 on the missile hits table against a target that carries a Narc or iNarc "
    "pod, and with an iNarc pod -1 to hit as well.",
    source=BOTH_EDITIONS,
    ruling="ECM is left to the table: ignore this code where it applies.",
)
POD_ATTACHED = RULES.declare(
    "procedure",
    "pod_attached",
    "Narc and iNarc",
    "A hit does no damage, and attaches a homing pod.",
    source=BOTH_EDITIONS,
    ruling="The pod has no location, and stays for the game. It never helps the salvo that brought it.",
)
ANTI_MISSILE = RULES.declare(
    "modifier",
    "anti_missile",
    "Anti-missile system",
    "Total Warfare: once a turn, each system on the target's sheet that faces the attack gives one flight -4 "
    "on the missile hits table, for 1 heat and 1 shot. The Master Rules' version is not applied.",
    source=TOTAL_WARFARE,
    ruling="It picks the salvo's heaviest flight, and fires only if that flight hits.",
)
MAKES_NO_ATTACK = RULES.declare(
    "refusal",
    "makes_no_attack",
    "An anti-missile system makes no attack",
    "It only defends.",
    source=BOTH_EDITIONS,
    ignorable=False,
)
FLAMER_HEAT = RULES.declare(
    "procedure",
    "flamer_heat",
    "A flamer's heat",
    "A flamer may add 2 to the heat of a 'Mech in place of its damage.",
    source=BOTH_EDITIONS,
)
TRACKS_NO_HEAT = RULES.declare(
    "refusal",
    "tracks_no_heat",
    "Only a 'Mech can be heated",
    "Other units do not track heat, so a flamer does them its damage.",
    source=BOTH_EDITIONS,
)


class Payload(Struct, frozen=True, gc=False, eq=False):
    """What one shot throws at its target."""

    each: int
    """The damage of one missile, pellet or shell."""
    count: int
    group_size: int
    columns: tuple[int, ...]
    """The columns of the missile hits table. A single projectile has none."""
    damage: Breakdown
    notes: tuple[Remark, ...]

    def groups(self, struck: int, bonus: int) -> Groups:
        """The damage of those that struck, as it lands. `bonus` is a house rule's."""
        groups = in_groups(struck * self.each, self.group_size)
        if not bonus:
            return groups
        changed = []
        for group in groups:
            if group + bonus > 0:
                changed.append(group + bonus)
            bonus = min(0, group + bonus)
        return tuple(changed)


NO_PAYLOAD = Payload(0, 1, 1, (), Breakdown.of(), ())


@lru_cache(maxsize=2048)
def payload_of(
    model: WeaponModel, kind: AmmoKind, shots: int, distance: int, deal_heat: bool, edition: Edition
) -> Payload:
    """`model` has the figures of its ammunition."""
    each = model.damage[bracket(model, distance)]
    count = model.rack_size or shots
    item = WEAPON_DAMAGE.item(each * count, f"{model.name} ({count} x {each})" if count > 1 else model.name)
    return Payload(
        each=0 if deal_heat else each,
        count=count,
        group_size=model.family.group_size or each,
        columns=columns_for(count, edition) if count > 1 else (),
        damage=Breakdown.of([set_aside(item, "It deals heat instead") if deal_heat else item]),
        notes=tuple(_notes(model, kind, shots, deal_heat)),
    )


def _notes(model: WeaponModel, kind: AmmoKind, shots: int, deal_heat: bool) -> Iterator[Remark]:
    family = model.family
    if shots > 1:
        yield remark(
            RAPID_FIRE, f"{shots} shots: it jams on a to-hit roll of {family.jams_on[shots - 1]} or less"
        )
    if family.streak:
        yield remark(STREAK, "It fires only if it hits")
    if family.one_shot:
        yield remark(WEAPON_SPENT, "It fires once in a game. Only a sheet keeps track of that")
    if deal_heat:
        yield remark(FLAMER_HEAT, f"A hit adds {family.heat_dealt} to the target's heat")
    if family.pod:
        yield remark(POD_ATTACHED, "A hit attaches a homing pod")
    if family.recoil:
        yield remark(RECOIL, "A 'Mech that moved owes a piloting roll")
    if family.designates:
        yield remark(
            NOT_APPLIED, "A hit designates the target. Homing and semi-guided munitions are not applied"
        )
    if kind == "special":
        yield remark(NOT_APPLIED, "This munition's own rules are not applied: it fires as standard")


def misuse(
    model: WeaponModel, shots: int, deal_heat: bool, target: Unit, edition: Edition
) -> Iterator[Reason]:
    if model.family.defensive:
        yield MAKES_NO_ATTACK.reason()
    if shots in edition.barred_bursts:
        yield BURST_SIZE.reason(f"It cannot fire {shots} shots in the {edition.title}")
    if deal_heat and target.type != "mech":
        yield TRACKS_NO_HEAT.reason()


def ammunition_to_hit(model: WeaponModel, kind: AmmoKind, target: Unit) -> Iterator[Term]:
    if kind == "cluster":
        yield CLUSTER_AMMUNITION.item(-1)
    if "inarc" in target.pods and "narc" in model.family.ammo_kinds:
        yield _if_homing(HOMING_POD.item(-1, "iNarc pod on the target"), kind)


def guidance(model: WeaponModel, kind: AmmoKind, artemis: bool, target: SalvoTarget) -> Iterator[Term]:
    """The modifiers to the cluster roll."""
    if model.family.cluster_bonus:
        yield ATM_GUIDANCE.item(model.family.cluster_bonus)
    if artemis or kind == "artemis":
        if not artemis:
            yield ARTEMIS.ignored(2, "The launcher has no working Artemis")
        elif kind != "artemis":
            yield ARTEMIS.ignored(2, "The missiles are not Artemis-capable")
        elif target.indirect is not None:
            yield ARTEMIS.ignored(2, "It does not help indirect fire")
        else:
            yield ARTEMIS.item(2)
    if target.unit.pods and "narc" in model.family.ammo_kinds:
        yield _if_homing(HOMING_POD.item(2), kind)
    elif kind == "narc":
        yield HOMING_POD.ignored(2, "The target carries no pod")


def _if_homing(item: Term, kind: AmmoKind) -> Term:
    return item if kind == "narc" else set_aside(item, "The missiles are not Narc-capable")
