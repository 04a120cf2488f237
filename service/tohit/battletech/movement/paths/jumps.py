"""A jump."""

from collections.abc import Iterator

from tohit.battletech.map.ground import Ground
from tohit.battletech.map.hexes import around, distance
from tohit.battletech.map.sight import Token
from tohit.battletech.movement.paths import hazards
from tohit.battletech.movement.paths.path import TOO_FAR, Leg, Mover, Path, with_hazards_in_play
from tohit.battletech.movement.paths.steps import (
    NO_SUCH_STEP,
    STEP,
    cannot_be_in,
)
from tohit.battletech.rules import RULES, TOTAL_WARFARE_ONLY
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.text import counted

TOO_HIGH = RULES.declare(
    "refusal",
    "too_high",
    "It cannot jump that high",
    "A jump needs one shortest path on which no ground or roof is higher than the starting feet plus the "
    "jumping MP. Woods do not count. It lands on the roof, the ground or the bed, with any facing.",
    source=TOTAL_WARFARE_ONLY,
    ruling="A jump that lands where it began costs 1 MP, and moves no hexes.",
)


def jump(mover: Mover, ground: Ground, facing: int) -> Path:
    hexes = distance(mover.token.ground.centre, ground.centre)
    end, mp = Token(ground, facing, landing_level(mover, ground), int(mover.stands)), jump_cost(hexes)
    reasons = [*cannot_jump(mover), *cannot_land(mover, ground)]
    if mp > mover.jump:
        reasons.append(TOO_FAR.reason(f"It takes {mp} jumping MP, and the unit has {mover.jump}"))
    elif not any(each is ground for each, _ in within_a_jump(mover, hexes, ground)):
        top = mover.token.feet + mover.jump
        reasons.append(TOO_HIGH.reason(f"Every shortest way to {ground.number} rises above level {top}"))
    cost = Breakdown.of([STEP.item(mp, f"Jump {counted(hexes, 'hex', 'hexes')}")])
    leg = Leg("jump", end, cost, hexes, tuple(hazards.of_landing(end, mover.going.motive)))
    return Path(
        (with_hazards_in_play(leg, mover, "jumped"),),
        end,
        mp,
        hexes,
        "jumped",
        mover.going.house.refusals(reasons),
    )


def landing_level(mover: Mover, ground: Ground) -> int:
    return ground.top if mover.going.motive.floats else ground.floor


def jump_cost(hexes: int) -> int:
    return max(1, hexes)


def cannot_jump(mover: Mover) -> Iterator[Reason]:
    if mover.is_prone(mover.token):
        yield NO_SUCH_STEP.reason("A prone 'Mech cannot jump")


def cannot_land(mover: Mover, ground: Ground) -> Iterator[Reason]:
    yield from cannot_be_in(ground.terrain, ground.depth > 0, mover.going.motive)
    if ground is not mover.token.ground and ground.centre in mover.going.crowd.by_hex:
        yield from mover.going.crowd.cannot_stay(ground, landing_level(mover, ground))


def within_a_jump(mover: Mover, hexes: int, toward: Ground | None = None) -> Iterator[tuple[Ground, int]]:
    """The hexes up to `hexes` away that a shortest path clears, each with its distance, the nearest first.

    With `toward`, only those on the way there.
    """
    board, start = mover.going.board, mover.token.ground
    ceiling = float("inf") if mover.going.house.ignores(TOO_HIGH) else mover.token.feet + mover.jump
    if start.floor <= ceiling:
        yield start, 0
    ring = [start.centre]
    for away in range(1, hexes + 1):
        beside, ring = dict.fromkeys([centre for inner in ring for centre in around(inner)]), []
        for centre in beside:
            if distance(start.centre, centre) != away:
                continue
            if toward is not None and distance(centre, toward.centre) != hexes - away:
                continue
            if (ground := board.at(centre)) and ground.floor <= ceiling:
                ring.append(centre)
                yield ground, away
