"""What holds for any request. `post` itself checks that every total adds up."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.rolemaster.kit import ROUTES, events_in, fighter
from tests.rolemaster.strategies import attacks, ignores, rounds
from tests.support import values

ATTACKS, ROUNDS = ROUTES + "attacks", ROUTES + "rounds"
FROM_THE_FOE = {
    "flank",
    "rear",
    "surprise",
    "target_stunned",
    "target_downed",
    "target_prone",
    "range",
    "changing_targets",
}

modestly = settings(max_examples=40)


def without_seed(answer):
    return {**answer, "seed": None}


@modestly
@given(attacks())
def test_an_attacks_rolls_replay_it_and_its_preview_agrees(post, body):
    answer = post(ATTACKS, body)
    replayed = post(ATTACKS, {**body, "dice": {"rolls": answer["rolls"], "missing": "ask"}})
    assert without_seed(replayed) == without_seed(answer)

    preview = post(ATTACKS + "/preview", body)
    shared = ("status", "ob", "db", "reasons")
    assert [preview.get(field) for field in shared] == [answer.get(field) for field in shared]
    if odds := preview["odds"]:
        dealt = answer["defender"]["hits"]["taken"] - body["defender"]["hits"].get("taken", 0)
        assert not odds["hits"] or dealt in [chance["value"] for chance in odds["hits"]]

    post(ATTACKS, {**body, "attacker": answer["defender"], "defender": answer["attacker"]})


@modestly
@given(rounds(), ignores)
def test_hits_never_heal_and_the_state_is_accepted_again(post, body, ignore):
    first = post(ROUNDS, {**body, "ignore": ignore})["combatants"]
    second = post(ROUNDS, {**body, "combatants": first})["combatants"]
    for history in zip(body["combatants"], first, second, strict=True):
        taken = [combatant["hits"].get("taken", 0) for combatant in history]
        assert taken == sorted(taken)
        assert len({combatant["id"] for combatant in history}) == 1


@modestly
@given(rounds())
@example({"combatants": [fighter("a", state={"stun": {"down": 1}}, target="b", maneuver={}), fighter("b")]})
def test_nobody_acts_while_down(post, body):
    answer = post(ROUNDS, body)
    down = {
        combatant["id"]
        for combatant in body["combatants"]
        if combatant.get("stun", {}).get("down")
        or combatant["hits"].get("taken", 0) > combatant["hits"]["max"]
    }
    assert not any(roll["key"].split(".")[0] in down for roll in answer["rolls"])
    for event in events_in(answer):
        assert event["actor"] not in down or event["status"] == "not_allowed" or event["kind"] == "readying"
        if event["kind"] in ("unconscious", "dead"):
            down.add(event["target"])


@modestly
@given(rounds())
@example({"combatants": [fighter("a", target="b", parry=90), fighter("b", target="a", parry=30)]})
def test_nobody_commits_more_than_their_ob(post, body):
    """No combatant here has more OB than the weapon's and the bonuses of old criticals."""
    events = events_in(post(ROUNDS, body))
    attacks_made = [event for event in events if event["kind"] == "attack" and event["status"] == "resolved"]
    for combatant in body["combatants"]:
        own = combatant["id"]
        most = combatant["weapon"]["ob"] + sum(
            max(each["value"], 0) for each in combatant.get("penalties", [])
        )
        parried = {"parry": 0, "missile_parry": 0}
        for db in (values(event["db"]) for event in attacks_made if event["target"] == own):
            cut = sum(
                value for code, value in db.items() if code.endswith(("_parry", "_limit")) and value < 0
            )
            parried = {code: max(so_far, db.get(code, 0) + cut) for code, so_far in parried.items()}
        swings = [values(event["ob"]) for event in attacks_made if event["key"] == f"{own}.attack"]
        attacked = [
            sum(value for code, value in ob.items() if code not in FROM_THE_FOE)
            for ob in swings
            if "weapon_ob" in ob
        ]
        assert sum(parried.values()) + max([0, *attacked]) <= most


@modestly
@given(rounds(), st.randoms(use_true_random=False))
def test_the_order_of_the_combatants_changes_no_outcome(post, body, random):
    shuffled = random.sample(body["combatants"], len(body["combatants"]))
    first, second = post(ROUNDS, body), post(ROUNDS, {**body, "combatants": shuffled})
    assert [each["id"] for each in second["combatants"]] == [each["id"] for each in shuffled]
    second["combatants"].sort(key=lambda combatant: combatant["id"])
    for answer in (first, second):
        answer["sources"].sort(key=str)
    assert first == second


@settings(max_examples=20)
@given(rounds())
def test_asking_for_each_die_gives_the_same_round(post, body):
    at_once = post(ROUNDS, body)
    faces = {roll["key"]: roll["faces"] for roll in at_once["rolls"]}
    thrown = {}
    while True:
        rolls = [{"key": key, "faces": so_far} for key, so_far in thrown.items()]
        answer = post(ROUNDS, {**body, "dice": {"rolls": rolls, "missing": "ask"}})
        if answer["status"] != "needs_dice":
            break
        assert [each["hits"]["taken"] for each in answer["combatants"]] == [
            each["hits"].get("taken", 0) for each in body["combatants"]
        ]
        for need in answer["needs"]:
            thrown[need["key"]] = faces[need["key"]][: len(need["faces_so_far"]) + need["count"]]
    assert without_seed(answer) == without_seed(at_once)
