from tests.rolemaster.kit import PACK, ROUTES, armed, cases, check, preview

SWORD, BOW = armed(), armed(kind="bow")
SHIELDS = {"wall": (30, 40), "full": (25, 25), "normal": (20, 20), "target": (20, 10)}
COVER = {"half_soft": 20, "full_soft": 40, "half_hard": 50, "full_hard": 100}
QUICK = {"bonuses": {"quickness": 15}}
SLOW = {"bonuses": {"quickness": -10}}
# The parrier, the foe's weapon, the limit, and the rules that set it.
LIMITS = {
    "one-handed": (armed(61), "two_handed", 61, "parry_limit"),
    "two-handed against one-handed": (armed(61, "two_handed"), "one_handed", 30, "two_handed_parry"),
    "two-handed against a pole arm": (armed(61, "two_handed"), "pole_arm", 61, "parry_limit"),
    "pole arm against two-handed": (armed(61, "pole_arm"), "two_handed", 30, "pole_arm_parry"),
    "pole arm against claws": (armed(61, "pole_arm"), "natural", 30, "pole_arm_parry"),
    "pole arm against pole arm": (armed(61, "pole_arm"), "pole_arm", 61, "parry_limit"),
    "improvised": (armed(61, "improvised"), "one_handed", 30, "improvised_parry"),
    "a bow": (armed(61, "bow"), "one_handed", 30, "improvised_parry"),
    "empty hands": (armed(61, "none"), "one_handed", 0, "parry_limit"),
    "stunned": (armed(61, stun={"stunned": 1}), "one_handed", 30, "stunned_parry"),
    "must parry": (armed(61, stun={"must_parry": 1}), "one_handed", 30, "stunned_parry"),
    "no parry": (armed(61, stun={"no_parry": 1}), "one_handed", 0, "stunned_parry"),
    "halves do not compound": (
        armed(61, "two_handed", stun={"stunned": 1}),
        "one_handed",
        30,
        "stunned_parry two_handed_parry",
    ),
    "wounds count": (armed(61, hits={"max": 10, "taken": 6}), "one_handed", 41, "parry_limit"),
    "penalties count": (armed(61, penalties=[{"value": -11}]), "one_handed", 50, "parry_limit"),
    "spells count": (armed(61, modifiers=[{"value": 9}]), "one_handed", 70, "parry_limit"),
    "never below 0": (armed(5, penalties=[{"value": -50}]), "one_handed", 0, "parry_limit"),
}


def db(name, defender, total, attacker=SWORD, **more):
    return preview(name, attacker, defender, {"db.total": total}, **more)


def parrying(combatant, parry, **action):
    return {**combatant, "action": {"parry": parry, **action}}


def limit_cases(name, parrier, kind, limit, code):
    foe = armed(kind=kind)
    at_the_limit = {"db.by_code.parry": limit} if limit else {"db.total": 0}
    yield preview(f"{name}: at the limit", foe, parrying(parrier, limit), at_the_limit)
    yield preview(f"{name}: above it", foe, parrying(parrier, limit + 1), {"reasons.codes": code.split()})


CASES = [
    *(db(f"{shield} shield, melee", {"shield": shield}, bonus) for shield, (bonus, _) in SHIELDS.items()),
    *(
        db(f"{shield} shield, missile", {"shield": shield}, bonus, BOW)
        for shield, (_, bonus) in SHIELDS.items()
    ),
    db("a thrown weapon is a missile", {"shield": "target"}, 10, armed(kind="thrown")),
    *(db(cover, {"cover": cover}, bonus) for cover, bonus in COVER.items()),
    db(
        "armor, quickness and adrenal defense",
        {**QUICK, "armor": {"quality": 5, "quickness_penalty": 10}, "adrenal_defense": 20},
        30,
    ),
    db("the pack's quickness penalty", {**QUICK, "armor": {"type": 15}}, 5, pack=PACK),
    db("no pack, no penalty", {**QUICK, "armor": {"type": 15}}, 15),
    db("armor only cancels quickness", {**QUICK, "armor": {"quickness_penalty": 40}}, 0),
    db(
        "unless the floor is ignored",
        {**QUICK, "armor": {"quickness_penalty": 40}},
        -25,
        ignore=["quickness_floor"],
    ),
    db(
        "with the bonus ignored", {**QUICK, "armor": {"quickness_penalty": 10}}, 0, ignore=["quickness_bonus"]
    ),
    db(
        "with the penalty ignored",
        {**QUICK, "armor": {"quickness_penalty": 40}},
        15,
        ignore=["armor_quickness_penalty"],
    ),
    db("held fast", {**QUICK, "free_to_move": False, "armor": {"quickness_penalty": 10}}, 0),
    db(
        "slowness always counts, and armor adds nothing",
        {**SLOW, "aware": False, "armor": {"quickness_penalty": 5}},
        -10,
    ),
    preview(
        "a finished DB replaces three rows, and not the others",
        SWORD,
        {
            **QUICK,
            "db": 30,
            "armor": {"quality": 5},
            "adrenal_defense": 7,
            "shield": "full",
            "cover": "half_soft",
        },
        {"db.total": 75, "db.set_aside": {"armor_quality": 5, "quickness_bonus": 15, "adrenal_defense": 7}},
    ),
    preview(
        "down takes quickness, shield and parry",
        SWORD,
        parrying(armed(**QUICK, stun={"down": 1}, shield="full", armor={"quality": 5}), 30),
        {"db.total": 5, "db.set_aside": {"quickness_bonus": 15, "shield": 25, "parry": 30}},
    ),
    db("a spell", {"modifiers": [{"value": 10, "to": "db"}, {"value": 99, "to": "ob"}]}, 10),
    *(each for name, limit in LIMITS.items() for each in limit_cases(name, *limit)),
    db("no weapon given, taken at their word", parrying({}, 200), 200),
    db("a limit can be lifted", parrying(armed(60, "pole_arm"), 50), 50, ignore=["pole_arm_parry"]),
    preview(
        "the foe's bonuses raise no limit",
        parrying(SWORD, 71),
        {"posture": "prone"},
        {"reasons.codes": ["parry_limit", "full_parry"]},
    ),
    preview(
        "nor do they leave an attack",
        parrying(SWORD, 70),
        {"posture": "prone"},
        {"reasons.codes": ["full_parry"]},
    ),
    preview("an OB of 0 still attacks", armed(0), {}, {"ob.total": 0}),
    preview("both parries come off the attack", parrying(SWORD, 10, missile_parry=20), {}, {"ob.total": 40}),
    preview(
        "and share one OB",
        parrying(SWORD, 51, missile_parry=20),
        {},
        {"reasons.codes": ["parry_limit", "full_parry"]},
    ),
    preview(
        "the attacker's half too",
        parrying(armed(kind="two_handed"), 36),
        SWORD,
        {"reasons.codes": ["two_handed_parry"]},
    ),
    db("a full parry, beside a shield", parrying(armed(60, shield="full"), 60), 90),
    db("a full parry of two parts", parrying(armed(60, shield="full"), 40, missile_parry=20), 70),
    db("one short of it", parrying(armed(60), 59), 59),
    db("half is not a full parry", parrying(armed(60, stun={"stunned": 1}), 30), 30),
    db("claws are no shield", parrying(armed(60, "natural"), 60), 60),
    *(
        db(f"{kind} as a shield", {"weapon": {"kind": kind, "as_shield": True}}, 5)
        for kind in ("one_handed", "two_handed", "pole_arm", "main_gauche")
    ),
    db("a weapon earns its 5 once", parrying({"weapon": {"ob": 60, "as_shield": True}}, 60), 65),
    db("a main gauche that is held back", armed(second_weapon={"kind": "main_gauche", "as_shield": True}), 5),
    db("a main gauche that attacks", armed(second_weapon={"kind": "main_gauche"}), 0),
    db("no weapon shields from arrows", {"weapon": {"as_shield": True}}, 0, BOW),
    db("a shield parries an arrow, without the 5", parrying(armed(60, shield="full"), 60), 85, BOW),
    db("a missile parry", parrying(armed(60, shield="full"), 10, missile_parry=20), 45, BOW),
    db("is not for melee", parrying(armed(60, shield="full"), 10, missile_parry=20), 35),
    preview(
        "and needs a shield",
        BOW,
        parrying(armed(), 0, missile_parry=20),
        {"db.set_aside": {"missile_parry": 20}},
    ),
    db("a parry of the attacker", parrying(armed(), 30, target="a"), 30, armed(id="a")),
    preview(
        "a parry of someone else, however large",
        armed(id="a"),
        parrying(armed(60), 90, target="b"),
        {"db.total": 0, "db.set_aside": {"parry": 90}},
    ),
    preview(
        "one parries only whom one attacks",
        parrying(SWORD, 5, target="b"),
        {"id": "c"},
        {"reasons.codes": ["parry_other_foe"]},
    ),
]


@cases(CASES)
def test_defense(post, case):
    check(post, case)


def test_a_refusal_says_whose_parry_it_is_and_the_limit(post):
    body = {"attacker": parrying(armed(44), 50), "defender": parrying(armed(61, "pole_arm"), 31)}
    attackers, _, defenders = (reason["label"] for reason in post(ROUTES + "attacks", body)["reasons"])
    assert "attacker's parry of 50 is above the limit of 44" in attackers
    assert "defender's parry of 31 is above the limit of 30" in defenders
