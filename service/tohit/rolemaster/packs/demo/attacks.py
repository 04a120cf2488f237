"""An attack table, computed from a weapon's figures and each armor's.

Hits climb in a straight line, from 1 where the weapon first touches the armor to the share of its power
that gets through at 150. Criticals start at A where it first wounds, and rise a severity with each stride.
"""

from tohit.rolemaster.packs.codes import CRITICAL_TYPES
from tohit.rolemaster.packs.demo.armor import ARMOR, TYPES_IN_A_FAMILY, ArmorFigures
from tohit.rolemaster.packs.demo.weapons import WeaponFigures
from tohit.rolemaster.packs.format import AttackRow, AttackTable

_TOP = 150
_ROLLS_IN_A_ROW = 3
_ROW_TOPS = range(_ROLLS_IN_A_ROW, _TOP + 1, _ROLLS_IN_A_ROW)
_SEVERITIES = "ABCDEF"
_LOWEST_ROLL_OF_AN_F = 145


def attack_table(weapon: WeaponFigures) -> AttackTable:
    columns = [_column(weapon, armor, index // TYPES_IN_A_FAMILY) for index, armor in enumerate(ARMOR)]
    rows = [
        AttackRow(top - _ROLLS_IN_A_ROW + 1, top, cells)
        for top, cells in zip(_ROW_TOPS, zip(*columns, strict=True), strict=True)
    ]
    misses = [row for row in rows if set(row.cells) == {"0"}]
    return AttackTable(
        name=weapon.name,
        rows=(AttackRow(1, misses[-1].high, misses[-1].cells), *rows[len(misses) :]),
        default_type=CRITICAL_TYPES[weapon.letters[0]],
        second_type=weapon.second_type,
        fumble_range=weapon.fumble_range,
        fumble_column=weapon.fumble_column,
        ranges=weapon.ranges,
        size_caps=weapon.size_caps,
    )


def _column(weapon: WeaponFigures, armor: ArmorFigures, family: int) -> list[str]:
    wounded_at = armor.wounded_at - weapon.edge[family]
    touched_at = min(armor.touched_at - weapon.speed, wounded_at)
    most_hits = weapon.power * armor.percent_through // 100
    letters = weapon.letters.split()[family]
    worst = _SEVERITIES.index(weapon.worst)

    def cell(roll: int) -> str:
        if roll < touched_at:
            return "0"
        hits = 1 + (most_hits - 1) * (roll - touched_at) // (_TOP - touched_at)
        if roll < wounded_at:
            return str(hits)
        severity = _SEVERITIES[min((roll - wounded_at) // armor.stride, worst)]
        if severity == "F" and roll < _LOWEST_ROLL_OF_AN_F:
            severity = "E"
        return f"{hits}{severity}{letters[(_TOP - roll) // _ROLLS_IN_A_ROW % len(letters)]}"

    return [cell(roll) for roll in _ROW_TOPS]
