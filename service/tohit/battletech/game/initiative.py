"""Initiative, and the order in which teams act. The rolls are `initiative.{team}`, and `.{n}` after a tie."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from tohit.battletech.game.table import Table, team_of
from tohit.battletech.rules import RULES, TOTAL_WARFARE_ONLY, in_core
from tohit.battletech.unit.state import UnitState
from tohit.core.needs import each
from tohit.core.notation import TWO_D6

PROTOMECHS_IN_A_POINT = 5

INITIATIVE = RULES.declare(
    "procedure",
    "initiative",
    "Initiative",
    "Each team rolls 2d6, and tied teams roll again among themselves. In every phase teams act in rounds, "
    "the lowest first. In a round each acts with its units still to act, divided by the smallest team's: "
    "rounded down. Only units that can act are counted. Up to five ProtoMechs act "
    "as one.",
    source=TOTAL_WARFARE_ONLY,
    ruling="A team's ProtoMechs form Points in the order of their ids. Within a team, attacks are resolved "
    "in that order too. The Master Rules play the turn as Total Warfare does.",
    core=in_core("it is rounded up, so that the extra units move first."),
)


def roll_initiative(table: Table) -> None:
    ranks, attempt = [sorted({team_of(unit) for unit in table.living()})], 0
    while tied := [team for rank in ranks if len(rank) > 1 for team in rank]:
        totals = dict(zip(tied, each(partial(_roll, table, attempt), tied), strict=True))
        ranks = [
            [team for team in rank if totals.get(team) == total]
            for rank in ranks
            for total in (sorted({totals[team] for team in rank}) if len(rank) > 1 else (None,))
        ]
        attempt += 1
    table.initiative = [team for rank in ranks for team in rank]
    if len(table.initiative) > 1:
        table.tell("order_of_play", INITIATIVE, f"{', then '.join(table.initiative)}.", None)


def _roll(table: Table, attempt: int, team: str) -> int:
    key, again = (f"initiative.{team}.{attempt}", " again") if attempt else (f"initiative.{team}", "")
    total = table.dice.roll(key, TWO_D6, f"Initiative for {team}{again}", team).total
    table.tell("initiative", INITIATIVE, f"{team} rolls{again} for initiative: {total}.", team, roll=total)
    return total


def points_of(units: Iterable[UnitState]) -> dict[str, list[list[UnitState]]]:
    """Each team's units as they take their turns: by themselves, or as a Point of ProtoMechs."""
    points: dict[str, list[list[UnitState]]] = {}
    forming: dict[str, list[UnitState]] = {}
    for unit in units:
        team = team_of(unit)
        if unit.type == "protomech" and 0 < len(forming.get(team, ())) < PROTOMECHS_IN_A_POINT:
            forming[team].append(unit)
            continue
        points.setdefault(team, []).append(point := [unit])
        if unit.type == "protomech":
            forming[team] = point
    return points


def turns_of(table: Table, to_act: Mapping[str, int]) -> Iterator[str]:
    """A team's name for each of its turns, in order."""
    left = +Counter({team: to_act.get(team, 0) for team in (*table.initiative, *sorted(to_act))})
    while left:
        fewest = min(left.values())
        acting = Counter(
            {team: table.edition.moves_in_a_round(count, fewest) for team, count in left.items()}
        )
        yield from acting.elements()
        left -= acting


def in_turn(table: Table, units: Iterable[UnitState]) -> list[UnitState]:
    """The units in the order in which they act."""
    points = points_of(units)
    turns = turns_of(table, {team: len(own) for team, own in points.items()})
    return [unit for team in turns for unit in points[team].pop(0)]
