from types import SimpleNamespace

import pytest

from tohit.core.errors import Invalid
from tohit.core.house import HouseRules
from tohit.core.rules import Rulebook

BOOK = Rulebook("test", "A test")
SKILL = BOOK.declare("modifier", "skill", "Skill", "Adds.")
CAP = BOOK.declare("modifier", "the_cap", "Cap", "Caps.")
ASLEEP = BOOK.declare("refusal", "asleep", "Asleep", "Forbids.")
TABLE = BOOK.declare("procedure", "table", "Table", "Is read.")


def test_a_term_worth_nothing_is_in_neither_list():
    breakdown = HouseRules().breakdown("ob", [SKILL.item(0), SKILL.ignored(0, "why"), SKILL.item(5)])
    assert (breakdown.total, len(breakdown.items), breakdown.ignored) == (5, 1, ())


def test_a_modifier_reaches_only_its_own_breakdown():
    house = HouseRules(modifiers=[SimpleNamespace(label="Bless", value=5, to="ob")])
    assert house.breakdown("ob", [SKILL.item(10)]).total == 15
    assert house.breakdown("db", [SKILL.item(10)]).total == 10


def test_an_ignored_item_stays_visible():
    breakdown = HouseRules(["skill"]).breakdown("ob", [SKILL.item(10)])
    assert (breakdown.total, [each.value for each in breakdown.ignored]) == (0, [10])


@pytest.mark.parametrize(("ignore", "items"), [([], [170, -20]), (["the_cap"], [170])])
def test_a_cap_is_an_item(ignore, items):
    house = HouseRules(ignore)
    capped = house.capped(house.sum([SKILL.item(170)]), 150, CAP)
    assert ([item.value for item in capped.items], capped.total) == (items, sum(items))


def test_ignore_lifts_a_refusal():
    assert [reason.rule for reason in HouseRules().refusals([ASLEEP.reason()])] == ["test.asleep"]
    assert HouseRules(["asleep"]).refusals([ASLEEP.reason()]) == ()


@pytest.mark.parametrize(
    ("code", "message"), [("skil", "Did you mean 'skill'"), ("table", "cannot be ignored")]
)
def test_a_code_that_could_change_nothing_is_refused(code, message):
    with pytest.raises(Invalid, match=message) as error:
        BOOK.check_ignore(["house_rule", code], "/ignore")
    assert error.value.pointer == "/ignore/1"
