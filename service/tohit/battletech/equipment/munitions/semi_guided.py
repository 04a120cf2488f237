"""Semi-guided missiles."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.attacks.modifiers import (
    PARTIAL_COVER,
    TARGET_JUMPED,
    TARGET_MOVEMENT,
    TARGET_WOODS,
    target_terrain,
)
from tohit.battletech.attacks.weapon.aim import (
    INDIRECT_FIRE,
    INTERVENING_WOODS,
    SPOTTER_ATTACKED,
    SPOTTER_MOVEMENT,
    line_of_fire,
)
from tohit.battletech.attacks.weapon.shot import Munition, ShotPlan
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.battletech.weapons.families import LRM
from tohit.core.breakdown import Term

SEMI_GUIDED = RULES.declare(
    "procedure",
    "semi_guided",
    "Semi-guided missiles",
    "Against a target that a friendly TAG has hit this turn, LRMs ignore its movement. Fired indirectly they "
    "also ignore the +1, the spotter's modifiers and terrain.",
    source=LATER_BOOKS,
    core=in_core(
        "with a TAG they ignore up to 2 for woods, and any cover but water's, and nothing else. On the "
        "missile hits table they have +2 with a TAG in direct fire, and -1 with no TAG."
    ),
)

MOST_TERRAIN = 2
_FOLLOW = "The missiles follow the TAG"
_WOODS = (INTERVENING_WOODS.code, TARGET_WOODS.code)
_MOVEMENT = (TARGET_MOVEMENT, TARGET_JUMPED)
_INDIRECT = (
    INDIRECT_FIRE,
    SPOTTER_MOVEMENT,
    SPOTTER_ATTACKED,
    INTERVENING_WOODS,
    TARGET_WOODS,
    PARTIAL_COVER,
)


class SemiGuided(Munition):
    name = "Semi-guided missiles"
    code = "semi_guided"
    fits = (LRM,)

    def prepare(self, shot: ShotPlan) -> None:
        seeks_terrain = shot.attacker.edition.semi_guided_seek_terrain
        if not shot.target.turn.tagged:
            how = "worse than" if seeks_terrain else "as"
            shot.note(
                SEMI_GUIDED, f"No TAG has hit the target this turn, so they fly {how} standard missiles"
            )
        elif not seeks_terrain:
            rules = _MOVEMENT + _INDIRECT if shot.line.indirect else _MOVEMENT
            shot.waived += tuple((rule, _FOLLOW) for rule in rules)
        elif shot.target.water_depth != 1:
            shot.waived += ((PARTIAL_COVER, _FOLLOW),)
            shot.landing = replace(shot.landing, legs_covered=False)

    def to_hit(self, shot: ShotPlan) -> Iterator[Term]:
        edition = shot.attacker.edition
        if edition.semi_guided_seek_terrain and shot.target.turn.tagged:
            terms = (*line_of_fire(shot.line, False, edition), *target_terrain(shot.target, False))
            woods = shot.attacker.house.sum(term for term in terms if term.code in _WOODS).total
            yield SEMI_GUIDED.item(-min(woods, MOST_TERRAIN), _FOLLOW)

    def cluster(self, shot: ShotPlan) -> Iterator[Term]:
        if not shot.attacker.edition.semi_guided_seek_terrain:
            return
        if not shot.target.turn.tagged:
            yield SEMI_GUIDED.item(-1, "No TAG to follow")
        elif not shot.line.indirect:
            yield SEMI_GUIDED.item(2, _FOLLOW)
