import pytest

from tests.rolemaster.kit import PACK, ROUTES, armed

ADVICE, PREVIEW = ROUTES + "parry-advice", ROUTES + "attacks/preview"
ME = armed(60, table="blade", hits={"max": 25}, shield="target")
FOE = armed(80, table="blade", hits={"max": 15}, db=10, action={"parry": 20})


def advice(post, combatant=ME, foe=FOE, **more):
    return post(ADVICE, {"combatant": combatant, "foe": foe, "pack": PACK, **more})


@pytest.mark.parametrize("parry", [0, 1, 37, 59, 60])
def test_a_split_has_the_odds_of_its_two_previews(post, parry):
    split = advice(post)["splits"][parry]
    me = {**ME, "action": {"parry": parry}}
    mine = post(PREVIEW, {"attacker": me, "defender": FOE, "pack": PACK})
    theirs = post(PREVIEW, {"attacker": FOE, "defender": me, "pack": PACK})
    assert (split["parry"], split["ob_total"], split["db_total"]) == (
        parry,
        60 - parry,
        20 + parry + 5 * (parry == 60),
    )
    assert split["taken"] == {name: theirs["odds"][name] for name in split["taken"]}
    assert split["dealt"] == (None if parry == 60 else {name: mine["odds"][name] for name in split["taken"]})


@pytest.mark.parametrize(
    ("combatant", "most"),
    [
        (ME, 60),
        (armed(61, "two_handed"), 30),
        ({**ME, "stun": {"stunned": 1}}, 30),
        ({**ME, "stun": {"no_parry": 1}}, 0),
        ({**ME, "stun": {"down": 1}}, 0),
        ({**ME, "hits": {"max": 10, "taken": 3}, "action": {"parry": 99, "missile_parry": 15}}, 35),
        ({}, 0),
    ],
)
def test_every_legal_split_is_there_and_no_other(post, combatant, most):
    assert [split["parry"] for split in advice(post, combatant)["splits"]] == list(range(most + 1))


@pytest.mark.parametrize(("aim", "weights"), [("survive", (0, 1)), ("drop_foe", (1, 0)), ("balance", (1, 1))])
def test_no_split_serves_the_aim_better_than_the_best(post, aim, weights):
    def merit(split):
        return (
            weights[0] * (split["dealt"]["drop"] if split["dealt"] else 0)
            - weights[1] * split["taken"]["drop"]
        )

    answer = advice(post, aim=aim)
    merits = [merit(split) for split in answer["splits"]]
    assert merit(answer["best"]) == pytest.approx(max(merits), abs=1e-11)
    assert min(merits) < max(merits)
    assert (answer["ob"]["total"], answer["db"]["total"]) == (
        answer["best"]["ob_total"],
        answer["best"]["db_total"],
    )


def test_nothing_is_held_back_against_a_foe_who_cannot_attack(post):
    answer = advice(post, foe={**FOE, "stun": {"stunned": 1}}, aim="survive")
    assert (answer["best"]["parry"], answer["best"]["taken"]) == (0, None)
    assert "makes no attack" in answer["assumptions"][0]


def test_it_says_what_it_assumes_of_the_foe(post):
    attacks, parries, *_ = advice(post)["assumptions"]
    assert "OB of 60" in attacks
    assert "with 20" in parries


@pytest.mark.parametrize(("aim", "parry"), [("survive", 40), ("drop_foe", 0), ("balance", None)])
def test_without_tables_only_the_plain_aims_have_a_best(post, aim, parry):
    best = post(ADVICE, {"combatant": armed(40), "foe": armed(), "aim": aim})["best"]
    assert (best and best["parry"]) == parry


def test_a_foe_cannot_be_assumed_to_parry_with_too_much(post):
    answer = advice(post, foe={**FOE, "action": {"parry": 81}})
    assert (answer["status"], answer["reasons"][0]["code"]) == ("not_allowed", "parry_limit")
