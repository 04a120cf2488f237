"""Fumbles. Their effects fall on the attacker."""

from tohit.rolemaster.packs.demo.entries import entry, table, without

_ROWS = (1, 26, 46, 66, 81, 91, 98)

FUMBLES = table(
    "fumble",
    _ROWS,
    {
        "one_handed": (
            entry("You think better of it halfway through."),
            entry("Your grip slips, and you shift it in a hurry.", at=-10, rounds=2),
            entry("A mighty swing at where they used to be.", parry=2),
            entry("You rap your own knee.", 3, parry=2),
            entry("You juggle your weapon, and only just catch it.", stun=2),
            entry("Your wrist turns the wrong way.", 4, stun=2, at=-10),
            entry("You trip, and land on your own weapon.", 10, bleed=2, stun=3, left="prone"),
        ),
        "two_handed": (
            entry("The weight gets ahead of you, and you let it pass."),
            entry("Your hands cross, and need sorting out.", at=-15, rounds=2),
            entry("The swing carries you round in a full circle.", parry=2),
            entry("You strike the ground. It stings to the shoulder.", 3, stun=2),
            entry("Something in your back objects.", 5, stun=2, at=-10),
            entry("The weapon goes on, and takes you with it.", 6, stun=2, left="downed"),
            entry(
                "The backswing finds your own head.",
                12,
                stun=4,
                left="prone",
                also=without("a helmet", down=3),
            ),
        ),
        "pole_arm": (
            entry("The point dips, and the moment is gone."),
            entry("The shaft slides through your hands.", at=-15, rounds=2),
            entry("The butt snags on something behind you.", parry=2),
            entry("You get the shaft between your own ankles.", 2, stun=2),
            entry("The point sticks fast, and the butt finds your ribs.", 5, stun=2),
            entry("The shaft springs back and splits your lip.", 6, bleed=1, stun=3),
            entry("You vault, which was not the plan.", 10, stun=3, at=-20, left="prone"),
        ),
        "thrown": (
            entry("You wind up, and forget to let go."),
            entry("It wobbles off to one side, harming a bush.", at=-5, rounds=2),
            entry("It leaves your hand backward.", parry=2),
            entry("The throw pulls you off your feet, almost.", stun=2),
            entry("Your shoulder twangs.", 3, stun=2, at=-10),
            entry("You slip in mid-throw and sit down hard.", 4, stun=2, left="downed"),
            entry("Straight down, through your own foot.", 8, bleed=2, stun=3, at=-20),
        ),
        "missile": (
            entry("You lose the mark, and hold your shot."),
            entry("The shot drops at your feet.", at=-10, rounds=2),
            entry("Your ammunition spills everywhere.", parry=2),
            entry("The cord lashes your forearm.", 2, parry=2, also=without("a bracer", 2, bleed=1)),
            entry("You are tangled in your own gear.", stun=2),
            entry("The cord whips across your eye.", 4, stun=2, at=-20, rounds=6),
            entry("The shot goes into your own hand.", 8, bleed=2, stun=3, at=-25),
        ),
        "natural": (
            entry("You lunge, and close on nothing."),
            entry("You lead with the wrong foot.", at=-10, rounds=2),
            entry("You overshoot, and must scramble round.", parry=2),
            entry("You bite your tongue.", 2, parry=2),
            entry("You hit the hardest thing they are wearing.", 4, stun=2),
            entry("Your feet shoot out from under you.", 4, stun=2, left="downed"),
            entry("You land badly, and something tears.", 8, stun=3, at=-20, left="prone"),
        ),
    },
)
