"""The criticals against large and super-large creatures, by the weapon's material."""

from tohit.rolemaster.packs.demo.entries import entry, table

# The roll is open-ended, and the last three rows lie beyond its first die.
_LARGE_ROWS = (1, 31, 61, 81, 96, 141, 181)
_SUPER_LARGE_ROWS = (1, 36, 66, 86, 96, 161, 196)

LARGE = table(
    "large",
    _LARGE_ROWS,
    {
        "normal": (
            entry("Like chopping at an oak.", 3),
            entry("It grunts, and looks for who did that.", 7),
            entry("You get through the hide at last.", 11, bleed=1),
            entry("A blow to the knee makes it wary.", 15, parry=1, at=-10),
            entry("It bellows and blunders, leaking badly.", 22, bleed=3, stun=2),
            entry("A leg fails, and the ground shakes.", 30, bleed=5, stun=3, at=-30, left="downed"),
            entry("You find the heart. Stand clear.", 45, dead=True, left="prone"),
        ),
        "magic": (
            entry("Sparks run over its hide.", 5),
            entry("Your weapon hums and sinks in.", 10, bleed=1),
            entry("The wound glows at the edges. It backs off.", 14, bleed=2, parry=1),
            entry("Light bursts in its face.", 19, bleed=2, stun=1, at=-10),
            entry("The enchantment burns down to the bone.", 26, bleed=4, stun=2, at=-20),
            entry("It topples, smoking, and cannot get up.", 36, bleed=6, down=5, dies_in=5, left="prone"),
            entry("A flash, and its eyes go dark.", 50, dead=True, left="prone"),
        ),
        "mithril": (
            entry("The hide parts like wet paper, but not deep.", 6, bleed=1),
            entry("So clean a wound that it has not noticed yet.", 11, bleed=2),
            entry("Bright metal slips between the ribs.", 16, bleed=3, parry=1),
            entry("A sinew as thick as a rope lets go.", 21, bleed=4, stun=1, at=-20),
            entry("You go through bone without slowing.", 29, bleed=6, stun=3, at=-30),
            entry("Its life pours out in a few great beats.", 40, bleed=10, down=3, dies_in=3, left="prone"),
            entry("It takes one more step before it learns it is dead.", 55, dead=True, left="prone"),
        ),
        "holy": (
            entry("It flinches from your weapon's shadow.", 9, bonus=5),
            entry("The wound hisses, and it shrinks away.", 13, bleed=1, parry=1),
            entry("White fire clings to it.", 19, bleed=3, stun=1),
            entry("For the first time in its life, it is afraid.", 24, stun=2, at=-20, bonus=10),
            entry("It is beaten to its knees, as if to pray.", 32, no_parry=2, at=-30, left="downed"),
            entry("Dawn breaks inside it.", 45, dead=True, left="prone"),
            entry("It falls as ash, and your heart lifts.", 60, dead=True, left="prone", bonus=25),
        ),
        "slaying": (
            entry("Your weapon has its scent now.", 10, bonus=10),
            entry("The wound widens by itself.", 16, bleed=3, parry=1),
            entry("It knows what you carry, and it falters.", 22, bleed=4, stun=2),
            entry("Your weapon drags your arm toward the vitals.", 30, bleed=6, no_parry=2, at=-30),
            entry("An old curse takes hold. It crumples.", 40, down=2, dies_in=2, left="prone"),
            entry("This is what the weapon was made for.", 55, dead=True, left="prone"),
            entry("Dead at a touch. Your weapon wants another.", 70, dead=True, left="prone", bonus=25),
        ),
    },
)


SUPER_LARGE = table(
    "super_large",
    _SUPER_LARGE_ROWS,
    {
        "normal": (
            entry("You have annoyed the landscape.", 2),
            entry("A scale the size of a plate cracks.", 5),
            entry("A trickle, from something that holds barrels.", 9, bleed=1),
            entry("You find a soft place, and mark it.", 13, bleed=1, bonus=10),
            entry("It rears back from a wounded eye.", 20, bleed=2, parry=2, at=-10),
            entry("A vast limb buckles. Its roar loosens stones.", 28, bleed=4, stun=2, at=-20),
            entry("The one weak spot. They will sing of this.", 45, dead=True, left="prone"),
        ),
        "magic": (
            entry("A spark, against a mountain.", 4),
            entry("Your weapon leaves a shining scar.", 8),
            entry("The spell bites where the metal could not.", 12, bleed=2),
            entry("It turns its whole attention to fending you off.", 17, bleed=2, parry=1),
            entry("Lightning crawls beneath its scales.", 24, bleed=3, stun=1, at=-15),
            entry(
                "It crashes down, and the echo goes on and on.", 34, bleed=5, stun=3, at=-30, left="downed"
            ),
            entry("Its own power turns inward and consumes it.", 50, dead=True, left="prone"),
        ),
        "mithril": (
            entry("A bright scratch, a yard long.", 5),
            entry("Scales fall like slates in a gale.", 9, bleed=1),
            entry("You sink in up to your hands.", 14, bleed=3),
            entry("Hot blood sheets down its flank.", 19, bleed=4, parry=1),
            entry("You cut a cable of muscle, and it lurches.", 27, bleed=5, stun=2, at=-20),
            entry(
                "You have started a river that will not stop.",
                38,
                bleed=12,
                no_parry=4,
                dies_in=8,
                left="downed",
            ),
            entry("Through scale, skull and an age of cunning.", 55, dead=True, left="prone"),
        ),
        "holy": (
            entry("It narrows its eyes against the light.", 6),
            entry("The mark you leave will never fade.", 11, bonus=10),
            entry("It recoils, with a word in a dead tongue.", 16, parry=1, at=-5),
            entry("A bell tolls somewhere, and it shudders.", 22, stun=1, at=-15),
            entry("Light pours from the wound.", 30, bleed=5, stun=2, at=-25),
            entry("Judgment falls, and so does it.", 42, down=4, dies_in=4, left="prone"),
            entry("It is unmade. The air smells of rain.", 60, dead=True, left="prone", bonus=25),
        ),
        "slaying": (
            entry("Your weapon wakes.", 8, bonus=10),
            entry("It remembers this weapon, and gives ground.", 14, bleed=2, parry=1),
            entry("Black veins spread from the wound.", 20, bleed=4, stun=1, at=-10),
            entry("Centuries of strength drain away.", 27, bleed=5, stun=2, at=-25),
            entry("It sinks down, and has time for one curse.", 36, down=3, dies_in=3, left="downed"),
            entry("The prophecy was about you after all.", 52, dead=True, left="prone"),
            entry("One blow ends an age.", 70, dead=True, left="prone", bonus=25),
        ),
    },
)
