"""What is read from an entry's English. The sentences are invented."""

import pytest
from msgspec.structs import replace

from tests.importers.tables.samples import as_csv, read
from tohit.rolemaster.effect import AttackerBonus, Effect, Penalty, Stun, Wearing

DEAD = """Foe dies.
Your opponent is killed instantly.
He drops dead.
Foe is slain.
Dead.
Instant death.
Death is instantaneous.
The blow kills him outright.
Foe staggers, gurgles horribly, and dies.
Foe loses an arm and a leg and dies.
Neck broken, dies instantly.
Foe is decapitated.
You cut off his head, killing him.
Foe is very dead.
Foe's brain is destroyed.
Target is dead before he hits the ground.
Foe is crushed like a bug and dies immediately.
Foe dies without a sound.
Arrow through the eye kills instantly.
Foe dies a loud and messy death. Not for children.
She collapses and dies.
Foe tries to duck, but dies instantly.
Foe's heart stops and he dies.
Foe never sees it coming and dies at once.
Foe has no chance. He dies instantly.
Foe is frozen solid and dies.
Foe falls to the ground, dead.
Foe looks surprised, and then he dies.
Foe is no match for you and is slain on the spot.
Blow crushes skull and foe dies.
With a single thrust you slay your foe."""

DIES_IN_6 = """Foe dies in six rounds.
After 6 rounds of agony, foe dies.
After 6 rounds he dies.
Foe bleeds to death in 6 rounds.
Death in 6 rounds.
Foe dies in 1 minute.
Foe has 6 rounds to live.
Foe cannot breathe and dies in 6 rounds.
Foe fights on for 6 rounds. Then he dies.
Internal bleeding kills him in 6 rounds.
Foe dies 6 rounds later.
Foe dies of shock in 6 rds.
Foe tries to hold his guts in and dies after 6 rounds.
Foe dies slowly over 6 rounds.
Foe takes 6 rounds to die.
Foe sulks for 6 rounds, then dies.
Foe dies of cold and bad temper in 6 rounds.
He twitches for 6 rounds before dying.
The venom causes foe to die after 6 rounds.
Skewered, dies in 6 rounds."""

LIVES = """The flames die down.
It looked like a killing blow.
If he has no helm, he dies.
Foe nearly dies.
Foe dies. Not really.
Foe dies a slow and messy death.
Foe thinks he is dead.
Foe wishes he were dead.
He wishes he was dead.
Foe plays dead.
Foe is not dead yet.
Foe's horse dies instantly.
Your blow kills foe's mount.
Foe's dog leaps in the way and dies.
A bystander is hit. He dies instantly.
The fire spreads and dies in 3 rounds.
Foe runs and the fire fades and dies.
Foe dies of embarrassment.
Foe is dead tired.
Foe stops dead in his tracks.
Foe is dead meat.
Foe is dead on his feet.
Foe is dead to the world.
Foe's arm is dead.
His scream dies in his throat.
Foe must make an RR or die.
There is a 50% chance that foe dies.
Foe dies unless healed within 3 rounds.
Foe will die if the bleeding is not stopped.
Another inch and he would be dead.
One more like that and he is dead.
Another blow like that will kill him.
You fail to kill him.
That should have killed him.
The pain is killing him.
Foe escapes instant death.
Foe cheats death in 2 rounds of frantic dodging.
Not a fatal wound.
Foe dies. Unless he has a helm.
Foe dies instantly. With a helm, he shrugs it off.
Foe dies instantly. A helmet saves him.
Foe looks dead.
Foe falls as if dead.
Foe lies like he is dead.
Foe is left for dead.
Foe is half dead.
Foe is as good as dead.
Foe is all but dead.
You are dead tired.
You die instantly.
Foe swings back and kills you.
Foe dies in 1d10 rounds.
Foe dies in 2-3 rounds.
Foe dies at dawn.
Foe will die someday.
Foe dies a few rounds later.
Foe slowly dies.
Roll d100. 01-50: he dies.
On a roll of 96 he dies.
Foe is dying to hit you.
You kill his momentum.
Foe drops his weapon or dies.
Foe dies or surrenders.
Foe shouts "You are dead!"
Foe screams, "He is dead!"
Bystanders think foe is dead.
Everyone says he is dead, but he gets up.
An unhelmed foe dies instantly.
Foe dies instantly (unless armored).
Foe dies instantly (no helm).
Unarmored: foe dies instantly.
Undead only: foe is slain.
Against plate, he is stunned. Against leather, he dies.
Blow destroys foe's heart-shaped locket.
Blow destroys part of his brain.
Blow almost destroys his heart.
Foe's shield is cut in half.
Foe is almost beheaded.
Is foe dead?
Foe is knocked out before he dies.
Foe begs you to kill him.
Kill him!
Go ahead and kill him.
Foe is at your mercy. Now slay the wretch!
Foe moves and he dies.
One false move and he is dead.
One more step, and he dies.
You can kill him at your leisure.
You will kill him next time.
Hit him again and he dies.
Without aid, he dies in 6 rounds.
Left untreated, foe dies in 6 rounds.
Foe dies in 6 rounds without first aid.
Foe is killed in his dreams.
Foe dies a thousand deaths.
Instant death for a lesser man.
Such a blow is usually instantly fatal.
A blow that kills instantly, on a smaller creature.
Foe is dead set on revenge.
Foe's hope dies.
Light in foe's torch flickers, then dies.
Foe sees his own death in 3 rounds.
Foe dies, but rises again at once, unharmed.
Neither blow kills him.
You don't quite manage to hit his heart and kill him.
You almost sever his neck and kill him.
You try to cut his throat and kill him.
Foe nearly falls off the cliff and dies.
Foe is lucky that he isn't dead.
The spark lands on its side and it dies instantly."""


def entry(text, columns=("A", "B")):
    pack = read(as_csv([["Roll", *columns], ["1-100", text, "A tap."]])).pack
    cell = (*pack.critical_tables, *pack.fumble_tables)[0].rows[0].cells[0]
    assert cell.text == text
    return cell


def fumble(text):
    return entry(text, ("One-handed", "Thrown"))


def branches(cell):
    return {(each.when.part, each.when.worn): each for each in cell.effect.conditional if each.when}


@pytest.mark.parametrize("text", DEAD.splitlines())
def test_a_plain_death_is_applied(text):
    assert entry(text).effect.dead


@pytest.mark.parametrize("text", DIES_IN_6.splitlines())
def test_so_is_a_slow_one(text):
    effect = entry(text).effect
    assert (effect.dead, effect.dies_in) == (False, 6)


@pytest.mark.parametrize("text", LIVES.splitlines())
def test_nobody_dies_outright(text):
    effect = entry(text).effect
    assert (effect.dead, effect.dies_in) == (False, None)


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("Foe is stunned for 2 rounds.", Effect(stun=Stun(stunned=2))),
        ("He is stunned and unable to parry for three rounds!", Effect(stun=Stun(no_parry=3))),
        ("The clang stuns him for twenty-four rounds.", Effect(stun=Stun(stunned=24))),
        ("You lead with the flat. Opponent must parry.", Effect(stun=Stun(must_parry=1))),
        ("+4 hits. Foe takes 2 hits per round.", Effect(hits=4, bleeding=2)),
        ("Foe takes 5 extra hits and is at -15.", Effect(hits=5, penalties=(Penalty(-15),))),
        ("Foe is at -15 for 2 rounds.", Effect(penalties=(Penalty(-15, 2),))),
        ("You are at -10 next round.", Effect(attacker_bonus=AttackerBonus(-10))),
        ("You knock him out.", Effect(knocked_out=True)),
        ("He is in a coma for 3 weeks.", Effect(knocked_out=True)),
        ("Foe is knocked out for 2 hours.", Effect(stun=Stun(down=720))),
        ("The kick knocks foe down.", Effect(posture="downed")),
        ("Foe lands on his face.", Effect(posture="prone")),
        ("Foe falls down, and gets up again.", Effect()),
        ("Foe almost falls down.", Effect()),
        ("Foe falls back a step and drops his guard.", Effect()),
        ("You knock the wind out of him.", Effect()),
        ("The flames die down, and he is not stunned.", Effect()),
        ("If he has a hat, it is dented.", Effect()),
    ],
)
def test_the_rest_is_read_or_harmless(text, effect):
    cell = entry(text)
    assert (replace(cell.effect, from_text=()), cell.review) == (effect, False)


@pytest.mark.parametrize(
    "text",
    [
        "Foe is disarmed.",
        "He drops his weapon.",
        "Your sword breaks.",
        "His arm is useless.",
        "Foe is paralyzed.",
        "Foe dies in 1d10 rounds.",
        "Foe is stunned for 2 rounds. Unless he ducks.",
        "50% of the time it lands. Foe is stunned for 2 rounds.",
        "Foe's horse is stunned for 2 rounds.",
        "You are stunned for 2 rounds.",
        "Foe takes 2 hits per round for 3 rounds.",
        "Queda aturdido.",
    ],
)
def test_what_is_left_is_flagged(text):
    cell = entry(text)
    assert (cell.effect, cell.review) == (Effect(), True)


def test_what_was_read_does_not_hide_the_rest():
    cell = entry("Foe is stunned for 2 rounds. The fall stuns him for 3 more.")
    assert (cell.effect, cell.review) == (Effect(stun=Stun(stunned=2), from_text=("stun",)), True)


def test_codes_outrank_the_text_and_the_text_adds_what_they_lack():
    cell = entry("Foe is stunned for 5 rounds, and dies in 9 rounds. +3H – 2∑")
    assert cell.effect == Effect(hits=3, stun=Stun(stunned=2), dies_in=9, from_text=("dies_in",))


@pytest.mark.parametrize(
    "text",
    [
        "If he has no helm, he dies. If he has one, it rings.",
        "Without a helmet he is killed.",
        "No helm: dies instantly.",
        "He dies if he is not wearing a helmet.",
        "He dies, unless he has a helm.",
        "If foe wears a helm, it rings. Otherwise he is dead.",
        "With a helm, he blinks; if not, he dies.",
        "Foe dies. If he has a helm, he is only dazed.",
        "If bareheaded, dead",
    ],
)
def test_a_death_without_a_helmet_is_a_branch(text):
    cell = entry(text)
    assert not cell.effect.dead
    assert [when for when, each in branches(cell).items() if each.dead] == [("helmet", False)]


def test_a_branch_in_the_text_joins_the_same_one_in_the_codes():
    cell = entry("If he has no greaves, he is knocked down. with greaves: +2H without leg armor: +5H")
    without = branches(cell)["legs", False]
    assert (without.hits, without.posture, len(cell.effect.conditional), cell.review) == (
        5,
        "downed",
        2,
        False,
    )


def test_a_figure_is_not_counted_in_both_the_codes_and_a_branch():
    data = "1-100|A|If he has no helm, he is stunned for 3 rounds.|3∑\n1-100|B|Toe.|+1H"
    cell = read(data, name="slash").pack.critical_tables[0].rows[0].cells[0]
    assert (cell.effect, cell.review) == (Effect(stun=Stun(stunned=3)), True)


def test_one_branchs_death_does_not_hide_the_others():
    assert entry("If he has a helm, he dies at dusk. If not, he dies instantly.").review


def test_greaves_on_an_arm_are_not_the_legs():
    assert entry("A cut to the wrist. with greaves: +2H").effect.conditional[0].when == Wearing("arms", True)


@pytest.mark.parametrize("condition", ["he has a metal helm", "he is mounted", "he has no helm or shield"])
def test_any_other_condition_is_the_game_masters(condition):
    cell = entry(f"If {condition}, he dies.")
    assert (cell.effect.dead, branches(cell), cell.review) == (False, {}, True)


def test_a_text_that_only_one_branch_has_is_about_that_branch():
    data = "1-100|A|It rings.|+2H|with helm\n1-100|A|Foe dies.|+9H|without helm\n1-100|B|Toe.|+1H|"
    cell = read(data, name="slash").pack.critical_tables[0].rows[0].cells[0]
    assert (cell.effect.dead, [each.dead for each in cell.effect.conditional]) == (False, [False, True])


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("You trip, fall, and are stunned for two rounds.", Effect(posture="downed", stun=Stun(stunned=2))),
        ("You knock yourself out.", Effect(knocked_out=True)),
        ("Take 5 hits. You are at -10 next round.", Effect(hits=5, penalties=(Penalty(-10, 1),))),
        ("You fall on your sword and die instantly.", Effect(dead=True)),
        ("You nearly kill yourself.", Effect()),
        ("Foe is stunned for 2 rounds. He dies instantly.", Effect()),
    ],
)
def test_in_a_fumble_the_victim_is_you(text, effect):
    assert replace(fumble(text).effect, from_text=()) == effect
