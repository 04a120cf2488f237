"""Every unit on the board, as one attacker finds them: who sees whom, who jams, and who is linked."""

from collections.abc import Iterator, Sequence
from itertools import product

from tohit.battletech.attacks.electronics import Jammer, Network, jamming_by, jams_itself, networks_of
from tohit.battletech.map.ground import Map
from tohit.battletech.map.hexes import between, distance
from tohit.battletech.map.placing import place
from tohit.battletech.map.sight import Sight
from tohit.battletech.rules import FIGURE_MISSING, RULES, TOTAL_WARFARE_ONLY, Remark, in_core, remark
from tohit.battletech.unit.state import UnitState

MOST_LINKED = {"c3": 4, "c3i": 6, "nova": 3}
"""For C3, with one master."""

C3_LINKS = RULES.declare(
    "procedure",
    "c3_links",
    "C3 links on a board",
    "A C3 slave links through a master, and C3i or Nova computers link to each other. A link is cut if an "
    "enemy's ECM covers any hex of its line.",
    source=TOTAL_WARFARE_ONLY,
    ruling="All of a team's units with one kind of computer are one network. If there are more of them than "
    "a network holds, or several masters, the answer says so: send only the attacker's own.",
    core=in_core("only ECM on either end counts, and it halves what the link gives."),
)


class Field:
    """`units` are all but the attacker."""

    def __init__(self, board: Map, attacker: UnitState, units: Sequence[UnitState]) -> None:
        self.board, self.attacker = board, attacker
        self.tokens = {unit: place(board, unit) for unit in (attacker, *units)}
        self.friends = [unit for unit in units if attacker.is_friend_of(unit) and not unit.destroyed]
        self._jammers = [(unit, ecm) for unit in units for ecm in jamming_by(unit, attacker)]
        self._linked: dict[bool, list[UnitState]] = {}

    def sight(self, looker: UnitState, target: UnitState) -> Sight:
        return Sight(self.board, self.tokens[looker], self.tokens[target], looker.edition.partial_cover)

    def jamming(
        self, start: UnitState, end: UnitState, ends_only: bool = False
    ) -> list[tuple[UnitState, Jammer]]:
        """The enemies whose ECM covers any hex of the line between two units, ends included."""
        if not self._jammers:
            return []
        ends = self.tokens[start].ground.centre, self.tokens[end].ground.centre
        line = [*ends, *(centre for centre, _ in between(*ends) if not ends_only and self.board.at(centre))]
        return [
            (unit, ecm)
            for unit, ecm in self._jammers
            if any(
                ecm.covers(distance(self.tokens[unit].ground.centre, centre), unit.edition) for centre in line
            )
        ]

    def linked(self, clear_of_ecm: bool = False) -> list[UnitState]:
        """The friends that the attacker's C3 network reaches."""
        clear_of_ecm |= not self.attacker.edition.ecm_halves_c3
        if clear_of_ecm not in self._linked:
            reached, waiting = [self.attacker], [unit for unit in self.friends if networks_of(unit)]
            for unit in reached:
                reached += [other for other in waiting if self._are_linked(unit, other, clear_of_ecm)]
                waiting = [other for other in waiting if other not in reached]
            self._linked[clear_of_ecm] = reached[1:]
        return self._linked[clear_of_ecm]

    def _are_linked(self, one: UnitState, other: UnitState, clear_of_ecm: bool) -> bool:
        pairs = [pair for pair in product(networks_of(one), networks_of(other)) if _speak(*pair)]
        if not pairs or jams_itself(one) or jams_itself(other):
            return False
        jammers = self.jamming(one, other, not one.edition.ecm_jams_between) if clear_of_ecm else ()
        grades = {ecm.grade for _, ecm in jammers}
        return any(grades.isdisjoint((*mine.jammed_by, *theirs.jammed_by)) for mine, theirs in pairs)

    def doubts_of_the_network(self) -> Iterator[Remark]:
        computers = [networks_of(unit)[0] for unit in (self.attacker, *self.linked())]
        kind, masters = computers[0].network, sum(each.is_master for each in computers)
        if masters > 1 or len(computers) > MOST_LINKED[kind]:
            label = (
                f"All {len(computers)} linked units are taken to be one network: send only the attacker's own"
            )
            yield remark(FIGURE_MISSING, label)


def _speak(one: Network, other: Network) -> bool:
    return one.network == other.network and (one.network != "c3" or one.is_master or other.is_master)
