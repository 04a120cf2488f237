"""A fighter who both shoots and parries in one round."""

import pytest

from tests.rolemaster.kit import ROUTES, events_in
from tests.support import values

BOW = {"kind": "bow", "ob": 60}
FOE = {"id": "foe", "weapon": {"ob": 50}, "action": {"target": "hero"}}


def fight(post, hero, parry, *others, **more):
    action = {"fire_a": {"target": "foe"}, "target": "foe", "parry": parry}
    body = {"combatants": [{"id": "hero", **hero, "action": action}, FOE, *others], **more}
    events = events_in(post(ROUTES + "rounds", body))
    (declared,) = (each for each in events if (each["kind"], each["actor"]) == ("melee", "hero"))
    (blow,) = (each for each in events if each["key"] == "foe.attack")
    return declared["status"], blow["db"]


@pytest.mark.parametrize("kind", ["bow", "thrown"])
def test_a_lone_weapon_that_was_fired_has_no_ob_left_to_parry_with(post, kind):
    status, db = fight(post, {"weapon": {"kind": kind, "ob": 60}}, 20)
    assert (status, db["total"]) == ("not_allowed", 0)


def test_a_wound_after_the_shot_cuts_a_legal_parry_and_does_not_refuse_it(post):
    hero = {"hits": {"max": 100}, "weapon": {"ob": 60}, "missile_weapon": BOW}
    sniper = {"id": "sniper", "weapon": BOW, "action": {"fire_a": {"target": "hero"}}}
    status, db = fight(post, hero, 55, sniper, readings=[{"key": "sniper.fire_a", "table_result": "30"}])
    # Over 25% of hits is -10, which leaves 50: a full parry, with the weapon's 5.
    assert (status, values(db)) == ("resolved", {"parry": 55, "parry_limit": -5, "weapon_as_shield": 5})
