"""What a physical attack and its preview answer."""

from tohit.battletech.anatomy import Limb
from tohit.battletech.attacks.odds import DamageOdds
from tohit.battletech.damage.falls import Fall
from tohit.battletech.piloting.causes import OwedRoll
from tohit.battletech.rules import Remark
from tohit.battletech.unit.events import UnitEvent
from tohit.battletech.unit.model import Hit, Unit
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.needs import RollNeeded
from tohit.core.outcome import Outcome, Rolled
from tohit.core.values import Probability


class PhysicalAnswer(Rolled, frozen=True):
    """What every answer to a physical attack has."""

    limb: Limb | None
    """The limb, if the attack uses a single one."""
    to_hit: Breakdown
    """The least 2d6 that hits. Thrashing is automatic, and has no items."""
    damage: Breakdown
    """What a hit does to the target."""
    troopers_lost: Breakdown | None
    """What that costs conventional infantry, with any die at its highest. Null for any other target."""
    attacker_damage: Breakdown | None
    """What a hit does to the attacker; for thrashing, only if it then fails its roll. Null if that needs a
    `tonnage` which is not given."""
    location_table: str | None
    """`hit`, `punch` or `kick`: the table on which the damage lands. A vehicle and a squad have only
    their own `hit` table, and a platoon rolls on none. Null for a push and for thrashing."""
    location_rule: str | None
    """The id of that table's rule."""
    notes: tuple[Remark, ...]
    """What we leave to the table, or could not work out."""
    attacker: Unit
    """The attacker as it now stands. Unchanged unless resolved."""
    target: Unit
    """The target as it now stands. Unchanged unless resolved."""
    roll: int | None
    """The to-hit roll, if one was made."""
    hit: bool | None
    """Whether it hit. Null while the roll is wanted."""
    hits: tuple[Hit, ...]
    """The damage to the target, as it landed."""
    attacker_hits: tuple[Hit, ...]
    """The damage to the attacker, a fall's included."""
    fall: Fall | None
    """The attacker's fall, after an accidental fall or a missed death from above."""
    piloting_rolls: tuple[OwedRoll, ...]
    """The rolls that the attack itself calls for. Each unit's `turn` has them, beside any for damage."""
    events: tuple[UnitEvent, ...]
    """What happened to the target and then to the attacker, as far as it is known."""


class PhysicalAttackResolved(PhysicalAnswer, frozen=True, tag="resolved"):
    """The attack is made."""


class PhysicalAttackNotAllowed(PhysicalAnswer, frozen=True, tag="not_allowed"):
    """The rules forbid the attack."""

    reasons: tuple[Reason, ...]
    """Every cause."""


class PhysicalAttackNeedsDice(PhysicalAnswer, frozen=True, tag="needs_dice"):
    """Dice are wanted from the caller."""

    needs: tuple[RollNeeded, ...]
    """The rolls to make. Repeat the request with them added to `dice.rolls`."""


PhysicalAttackOutcome = PhysicalAttackResolved | PhysicalAttackNotAllowed | PhysicalAttackNeedsDice


class PhysicalOdds(DamageOdds, frozen=True):
    """The odds of a physical attack, and of its damage to the target. One that is refused does none."""

    hit: Probability
    """The chance that it hits."""
    expected_attacker_damage: float | None
    """The attacker's mean damage, a certain fall's included and one that a piloting roll may avoid left
    out. Null if that needs a `tonnage` which is not given."""


class PhysicalForecast(Outcome, frozen=True):
    """What every preview of a physical attack has."""

    limb: Limb | None
    """The limb, if the attack uses a single one."""
    to_hit: Breakdown
    """The least 2d6 that hits. Thrashing is automatic, and has no items."""
    damage: Breakdown
    """What a hit does to the target."""
    troopers_lost: Breakdown | None
    """What that costs conventional infantry, with any die at its highest. Null for any other target."""
    attacker_damage: Breakdown | None
    """What a hit does to the attacker; for thrashing, only if it then fails its roll. Null if that needs a
    `tonnage` which is not given."""
    location_table: str | None
    """`hit`, `punch` or `kick`: the table on which the damage lands. A vehicle and a squad have only
    their own `hit` table, and a platoon rolls on none. Null for a push and for thrashing."""
    location_rule: str | None
    """The id of that table's rule."""
    notes: tuple[Remark, ...]
    """What we leave to the table, or could not work out."""
    attacker: Unit
    """The attacker, unchanged."""
    target: Unit
    """The target, unchanged."""
    piloting_rolls: tuple[OwedRoll, ...]
    """The rolls that a hit would call for."""
    heat: Breakdown
    """The heat that the attacker would end the turn with. Only a vibroblade adds any."""
    odds: PhysicalOdds
    """The odds."""


class PhysicalPreviewResolved(PhysicalForecast, frozen=True, tag="resolved"):
    """The attack can be made."""


class PhysicalPreviewNotAllowed(PhysicalForecast, frozen=True, tag="not_allowed"):
    """The rules forbid the attack."""

    reasons: tuple[Reason, ...]
    """Every cause."""


PhysicalAttackPreview = PhysicalPreviewResolved | PhysicalPreviewNotAllowed
