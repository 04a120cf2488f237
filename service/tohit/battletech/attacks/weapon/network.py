"""What a C3 network takes off the range of a shot."""

from tohit.battletech.attacks.electronics import C3_NETWORK, ECM, is_cut_by, jamming_by, link_fault
from tohit.battletech.attacks.weapon.aim import RANGE_BRACKETS, bracket
from tohit.battletech.attacks.weapon.shot import ShotPlan
from tohit.core.breakdown import Item, Term, set_aside
from tohit.core.text import counted


def lent_by_network(shot: ShotPlan, friend_at: int) -> tuple[int, list[Term]]:
    """The range bracket at which the target counts as seen, and the terms that go with it."""
    attacker, line = shot.attacker, shot.line
    lent, item = _lent(shot, friend_at)
    fault = "It does not help indirect fire" if line.indirect else link_fault(attacker)
    jamming = None if fault else _jamming(shot, friend_at)
    if why := fault or (not attacker.edition.ecm_halves_c3 and jamming):
        return shot.bracket, [set_aside(item, why)]
    terms: list[Term] = [item]
    if jamming:
        terms.append(C3_NETWORK.item(-item.value // 2, f"{jamming}: halved"))
        clear = None if line.c3_clear_range is None else _lent(shot, line.c3_clear_range)
        if clear and clear[1].value <= item.value // 2:
            lent, terms = clear[0], [clear[1]]
    elif line.bearing is None and (line.ecm_on_line or line.ecm_on_target or line.angel_ecm):
        shot.note(C3_NETWORK, "The link is taken to be clear of the ECM. If it is not, leave `c3_range` out")
    return shot.bracket if attacker.house.ignores(C3_NETWORK) else lent, terms


def _lent(shot: ShotPlan, friend_at: int) -> tuple[int, Item]:
    own = shot.bracket
    lent = min(own, bracket(shot.weapon, friend_at))
    label = f"C3: a friend is {counted(friend_at, 'hex', 'hexes')} from the target"
    return lent, C3_NETWORK.item(RANGE_BRACKETS[lent][1] - RANGE_BRACKETS[own][1], label)


def _jamming(shot: ShotPlan, friend_at: int) -> str | None:
    attacker, line = shot.attacker, shot.line
    grades = [
        each.grade for each in jamming_by(shot.target, attacker) if each.covers(friend_at, attacker.edition)
    ]
    if is_cut_by(grades, attacker):
        return "The friend is inside the target's ECM"
    if line.bearing is not None:
        return None if line.c3_clear_range == friend_at else "ECM covers an end of the link"
    is_covered = line.ecm_on_attacker and not attacker.house.ignores(ECM)
    if is_covered and is_cut_by(["angel" if line.angel_ecm else "standard"], attacker):
        return "The attacker is inside an enemy's ECM"
    return None
