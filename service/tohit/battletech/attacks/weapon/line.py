"""All that a salvo needs to know of where a target stands, whether a caller gave it or a board did."""

from msgspec import Struct

from tohit.battletech.anatomy import Arc, Side
from tohit.battletech.attacks.weapon.salvo import IndirectFire, InterveningWoods, SalvoTarget, WeaponChoice
from tohit.battletech.contradictions import contradiction
from tohit.battletech.rules import Remark
from tohit.core.breakdown import Reason
from tohit.core.errors import Invalid
from tohit.core.text import counted

_NO_WOODS = InterveningWoods()


class LineOfFire(Struct, frozen=True):
    """The fields of `SalvoTarget`, with none left out, and what only a board can tell."""

    range: int
    weapons: tuple[WeaponChoice, ...] = ()
    side: Side = "front"
    arc: Arc = "forward"
    intervening: InterveningWoods = _NO_WOODS
    partial_cover: bool = False
    concealed_in_building: bool = False
    levels_apart: int | None = None
    indirect: IndirectFire | None = None
    leg_arc: Arc | None = None
    c3_range: int | None = None
    ecm_on_line: bool = False
    ecm_on_target: bool = False
    angel_ecm: bool = False
    ecm_on_attacker: bool = False
    obstacles: tuple[Reason, ...] = ()
    notes: tuple[Remark, ...] = ()
    bearing: int | None = None
    """Degrees to the right of the attacker's facing."""
    c3_clear_range: int | None = None
    """Like `c3_range`, of the friends whose link no ECM touches."""


def line_as_given(target: SalvoTarget, at: str) -> LineOfFire:
    if target.range is None:
        raise Invalid(f"{at}/range", "The `range` is required, unless there is a `board`.")
    between = target.intervening or _NO_WOODS
    woods = between.light_woods + between.heavy_woods
    if woods and woods >= target.range and target.indirect is None:
        detail = (
            f"At range {target.range} there is no room for {counted(woods, 'hex', 'hexes')} of woods between."
        )
        raise contradiction(detail, f"{at}/intervening", f"{at}/range")
    if target.levels_apart is not None and not target.concealed_in_building:
        detail = "Levels count only for a target that is concealed in the same building."
        raise contradiction(detail, f"{at}/levels_apart", f"{at}/concealed_in_building")
    if target.indirect is not None and target.indirect.spotter is not None:
        raise Invalid(f"{at}/indirect/spotter", "A spotter is named only on a `board`.")
    return LineOfFire(
        target.range,
        target.weapons,
        target.side or "front",
        target.arc or "forward",
        between,
        bool(target.partial_cover),
        bool(target.concealed_in_building),
        target.levels_apart,
        target.indirect,
        target.leg_arc,
        target.c3_range,
        bool(target.ecm_on_line),
        bool(target.ecm_on_target),
        bool(target.angel_ecm),
        bool(target.ecm_on_attacker),
    )
