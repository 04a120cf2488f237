"""The heavy-duty gyro. XL and compact gyros differ only in their slots."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.editions.edition import Edition
from tohit.battletech.piloting.causes import GYRO
from tohit.battletech.piloting.target_number import DESTROYED_GYRO_HITS, AffectsPiloting
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.battletech.unit.sheet import SlotKind
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Term

HEAVY_DUTY_GYRO = RULES.declare(
    "procedure",
    "heavy_duty_gyro",
    "Heavy-duty gyro",
    "Its first hit calls for a roll, and is +1 to piloting. Its second and third are as a standard gyro's "
    "first and second.",
    source=LATER_BOOKS,
    ruling="The roll for the first hit is at +1 too.",
    core=in_core(
        "its first three hits are +1 each, and call for no roll, then or after a run. The roll after a jump "
        "takes +2 for them in all. The fourth destroys it."
    ),
)


class HeavyDutyGyro(AffectsPiloting):
    name = "Heavy-Duty Gyro"

    def hits_that_count(self, kind: SlotKind, hits: int, edition: Edition) -> int:
        if kind != "gyro":
            return hits
        spare = edition.heavy_gyro_hits - DESTROYED_GYRO_HITS
        return hits - spare if hits > edition.heavy_gyro_light_hits else 0

    def piloting(self, unit: UnitState) -> Iterator[Term]:
        if 0 < (hits := unit.hits["gyro"]) <= unit.edition.heavy_gyro_light_hits:
            label = "Heavy-duty gyro hit" + f" {hits} times" * (hits > 1)
            yield replace(GYRO.item(hits, label), rule=HEAVY_DUTY_GYRO.id)
