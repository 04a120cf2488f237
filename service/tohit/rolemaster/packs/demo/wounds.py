"""The criticals of edge, point and weight. The number after the words is extra hits."""

from tohit.rolemaster.packs.demo.entries import CRITICAL_ROWS, entry, table, without

SLASH = table(
    "slash",
    CRITICAL_ROWS,
    {
        "A": (
            entry("You shorten a sleeve."),
            entry("A red thread across the knuckles.", 1),
            entry("A nick on the chin, as from a bad barber.", 2),
            entry("Your edge skates along the ribs.", 3, bonus=5),
            entry("A cut on the forearm puts them on guard.", 3, parry=1),
            entry("You open the thigh a finger deep.", 4, bleed=1, parry=1),
            entry("A swipe at the brow.", 4, stun=1, also=without("a helmet", bleed=2)),
            entry("You slice the calf. They limp and bleed.", 5, bleed=2, stun=1, at=-10),
            entry("The wrist tendons part, and the hand hangs.", 8, bleed=3, stun=3, at=-30),
        ),
        "B": (
            entry("A strap parts. The skin under it barely does.", 1),
            entry("A shallow line across the hip.", 3),
            entry("You score the shoulder and win the better footing.", 4, bonus=10),
            entry("A backhand cut drives them onto their heels.", 4, parry=1),
            entry("The upper arm begins to drip.", 5, bleed=1, parry=1),
            entry("A low cut at the shin.", 5, stun=1, also=without("greaves", bleed=2)),
            entry("You lay the cheek open. They reel.", 6, bleed=2, stun=2),
            entry("A long cut through the muscles of the back.", 8, bleed=3, stun=2, at=-15),
            entry("Hamstrung. They fold sideways.", 10, bleed=4, stun=3, at=-40, left="downed"),
        ),
        "C": (
            entry("More noise than cut.", 3),
            entry("The flank stings, and they give ground.", 4, parry=1),
            entry("You notch an ear. It bleeds out of all proportion.", 4, bleed=2),
            entry("A cut across the chest leaves their guard wide.", 6, bleed=1, parry=1, bonus=10),
            entry("Your edge bites the elbow.", 7, bleed=2, stun=1),
            entry("A gash above the knee. The leg is not to be trusted.", 8, bleed=2, stun=1, at=-15),
            entry("A ringing cut to the crown.", 9, stun=3, also=without("a helmet", bleed=4, down=2)),
            entry("You cleave the shoulder to the bone.", 12, bleed=4, no_parry=2, at=-25),
            entry(
                "The throat opens. They sink, clutching it.", 15, bleed=10, down=4, dies_in=4, left="downed"
            ),
        ),
        "D": (
            entry("A heavy stroke, mostly flat.", 5),
            entry("You carve a strip from the forearm.", 6, bleed=1, parry=1),
            entry("A cut over the ribs makes each breath an effort.", 7, bleed=2, parry=1, at=-10, rounds=3),
            entry("Blood from the scalp runs into both eyes.", 8, bleed=2, stun=1, at=-20, rounds=2),
            entry("Two fingers will not be coming home.", 9, bleed=3, stun=2, at=-15),
            entry(
                "A deep cut to the thigh drops them to one knee.", 11, bleed=4, stun=2, at=-20, left="downed"
            ),
            entry("The weapon arm is laid open and goes slack.", 14, bleed=5, no_parry=2, at=-40),
            entry(
                "You open the belly. They sit down to hold it.", 18, bleed=8, down=8, dies_in=8, left="downed"
            ),
            entry("Through collarbone and heart. It is over.", 25, dead=True, left="prone"),
        ),
        "E": (
            entry("They twist away, and leave some skin behind.", 7, bleed=1),
            entry("A sweeping cut hurls their guard aside.", 8, bleed=1, parry=2, bonus=10),
            entry("Hip to ribs in one red stroke.", 10, bleed=3, stun=1),
            entry("You hew into the shield arm.", 12, bleed=3, stun=2, also=without("a shield", at=-30)),
            entry("The knee is half cut through. Down they go.", 14, bleed=4, stun=3, at=-30, left="downed"),
            entry("A hand spins away into the dirt.", 16, bleed=7, no_parry=3, at=-50),
            entry(
                "The great vein of the thigh. They have a minute.",
                20,
                bleed=10,
                down=6,
                dies_in=6,
                left="prone",
            ),
            entry("You split them from shoulder to breastbone.", 28, dead=True, left="prone"),
            entry(
                "The head leaves. You are already facing the next foe.", 35, dead=True, left="prone", bonus=20
            ),
        ),
    },
)


PUNCTURE = table(
    "puncture",
    CRITICAL_ROWS,
    {
        "A": (
            entry("A new buttonhole."),
            entry("A pinprick, and an oath.", 1),
            entry("The point skips off a rib.", 2),
            entry("A jab in the shoulder makes them wary.", 2, parry=1),
            entry("A neat hole in the forearm starts to well.", 2, bleed=1),
            entry("You prick the thigh and they flinch open.", 3, bleed=1, parry=1, bonus=5),
            entry("A stab at the foot.", 3, stun=1, also=without("boots", bleed=1, at=-10)),
            entry("Clean through the palm.", 4, bleed=2, stun=1, at=-15),
            entry("The point finds a nerve. The whole arm goes dead.", 6, bleed=2, stun=3, at=-35),
        ),
        "B": (
            entry("The point snags in cloth and only scratches.", 1),
            entry("An inch into the hip.", 3),
            entry("A quick sting under the arm.", 3, bleed=1),
            entry("A thrust at the face sends them backing off.", 3, parry=1, bonus=10),
            entry("In and out of the calf.", 4, bleed=2, at=-5),
            entry("The point grates on the collarbone.", 5, bleed=1, stun=1),
            entry("A hard thrust over the heart.", 5, stun=2, also=without("a breastplate", bleed=3)),
            entry("Deep in the shoulder joint.", 7, bleed=3, stun=2, at=-20),
            entry("Between two ribs. Their breath begins to whistle.", 9, bleed=5, no_parry=3, at=-35),
        ),
        "C": (
            entry("A furrow along the side.", 2),
            entry("The point lodges in the upper arm, briefly.", 3, bleed=1),
            entry("A stab above the knee checks their advance.", 4, bleed=1, parry=1),
            entry("Through one cheek. They spit red.", 5, bleed=2, stun=1),
            entry("A hand's depth into the thigh.", 6, bleed=3, stun=1, at=-10),
            entry("The point passes between the bones of the forearm.", 7, bleed=3, stun=2, at=-15),
            entry("A thrust to the temple.", 8, stun=3, also=without("a helmet", bleed=3, down=3)),
            entry(
                "Low in the belly. They double over and drop.", 10, bleed=5, no_parry=2, at=-30, left="downed"
            ),
            entry(
                "Under the jaw and upward. It will not be long.", 14, bleed=8, down=3, dies_in=3, left="prone"
            ),
        ),
        "D": (
            entry("A glancing thrust tears a ragged groove.", 4, bleed=1),
            entry("The point jars against the hipbone.", 5, bleed=1, parry=1),
            entry("You pierce the shoulder and turn them half around.", 6, bleed=2, parry=1, bonus=15),
            entry("A stab in the side takes their wind.", 7, bleed=3, stun=1),
            entry("The kneecap stops the point, at a price.", 8, bleed=2, stun=2, at=-25),
            entry("Into the armpit, where no armor goes.", 9, bleed=5, stun=3, at=-20),
            entry("A lung. They drop, coughing.", 12, bleed=6, no_parry=3, at=-40, left="downed"),
            entry("The liver. They go grey and lie down.", 15, bleed=8, down=7, dies_in=7, left="prone"),
            entry("Through the heart. They look surprised.", 20, dead=True, left="prone"),
        ),
        "E": (
            entry("Through the meat of the arm and out again.", 5, bleed=2),
            entry("A thrust to the ribs rocks them back.", 7, bleed=2, parry=2),
            entry("The point goes in at the hip and stays a moment.", 8, bleed=3, stun=1, at=-10),
            entry("A hair from the windpipe.", 9, bleed=3, stun=2, also=without("a gorget", bleed=4)),
            entry("Both sides of the thigh. The leg gives way.", 11, bleed=5, stun=3, at=-30, left="downed"),
            entry("Run through below the ribs, and somehow standing.", 14, bleed=7, no_parry=3, at=-45),
            entry("The great artery. Every heartbeat shows.", 17, bleed=12, down=3, dies_in=3, left="prone"),
            entry("In at the eye. They never feel the ground.", 22, dead=True, left="prone"),
            entry(
                "Heart and spine at once. You could not do it twice.", 30, dead=True, left="prone", bonus=20
            ),
        ),
    },
)


KRUSH = table(
    "krush",
    CRITICAL_ROWS,
    {
        "A": (
            entry("A thump, and a little dust.", 1),
            entry("That will be purple by morning.", 2),
            entry("A rap on the elbow. The fingers tingle.", 3, at=-5, rounds=2),
            entry("A knock on the shoulder spoils their stance.", 4, bonus=5),
            entry("A dig in the ribs puts them on the defensive.", 5, parry=1),
            entry("You deaden the thigh.", 6, parry=1, at=-10, rounds=3),
            entry("A clout over the ear.", 6, stun=1, also=without("a helmet", stun=2)),
            entry("The nose goes flat, and the eyes stream.", 8, bleed=1, stun=2),
            entry("A tap on the chin, and the legs resign.", 10, down=2, left="prone"),
        ),
        "B": (
            entry("A dull blow on a well-padded place.", 3),
            entry("The hip takes it, and complains.", 5),
            entry("You mash a thumb.", 5, at=-10, rounds=4),
            entry("A blow to the chest walks them backward.", 7, parry=1, bonus=5),
            entry("A crack on the shin.", 7, parry=1, also=without("greaves", stun=1, at=-10)),
            entry("All their breath leaves at once.", 9, stun=1),
            entry("A rib cracks like a green stick.", 10, stun=2, at=-10),
            entry("The collarbone snaps, and the shoulder sags.", 12, stun=2, at=-25),
            entry("The jaw breaks. They drop like washing.", 15, down=3, at=-25, left="prone"),
        ),
        "C": (
            entry("A solid blow, rolled with.", 5),
            entry("Their own guard is driven into their face.", 7, parry=1),
            entry("The arm is numb to the shoulder.", 8, parry=1, at=-15, rounds=3),
            entry("Teeth scatter.", 9, bleed=1, stun=1),
            entry("A blow on the shield side.", 10, stun=1, also=without("a shield", 5, at=-20)),
            entry("Two ribs give. Breathing is now a chore.", 12, stun=2, at=-15),
            entry("Square on the skull.", 13, stun=3, also=without("a helmet", 8, down=6)),
            entry("The knee bends a new way. They fall.", 16, no_parry=2, at=-35, left="downed"),
            entry("The windpipe is crushed. They kneel, then topple.", 20, down=6, dies_in=6, left="prone"),
        ),
        "D": (
            entry("A blow that they feel in their heels.", 8),
            entry("You hammer the shoulder down and open their guard.", 9, parry=1, bonus=10),
            entry("A kidney blow. The world goes white.", 11, stun=1),
            entry("The small bones of the hand crunch.", 12, stun=1, at=-20),
            entry("Lifted off their feet and set down hard.", 14, stun=2, left="downed"),
            entry("The forearm breaks, and bone shows.", 16, bleed=2, stun=3, at=-30),
            entry("The hip shatters. They will not rise unaided.", 20, no_parry=3, at=-50, left="prone"),
            entry("The ribs cave in on what they guarded.", 25, bleed=4, down=9, dies_in=9, left="prone"),
            entry("The neck breaks with one dry click.", 30, dead=True, left="prone"),
        ),
        "E": (
            entry("Half dodged, and still like a mule's kick.", 10, parry=1),
            entry("The breastbone booms. They stagger.", 12, stun=1),
            entry("The shoulder leaves its socket.", 14, stun=2, at=-20),
            entry("You fold them over the blow and dump them.", 16, stun=2, left="downed", bonus=10),
            entry("The thighbone snaps under them.", 19, stun=3, at=-40, left="downed"),
            entry(
                "A dreadful blow to the head.", 22, down=3, left="prone", also=without("a helmet", dead=True)
            ),
            entry(
                "Something vital bursts. They curl up around it.",
                26,
                bleed=5,
                down=5,
                dies_in=5,
                left="prone",
            ),
            entry("The spine goes. They drop like a cut puppet.", 32, dead=True, left="prone"),
            entry("The skull gives way. Everyone nearby hears it.", 40, dead=True, left="prone", bonus=20),
        ),
    },
)
