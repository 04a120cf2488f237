"""What a critical, a fumble or a spell does, as data. It has this one shape in packs, readings and spells."""

from typing import Annotated, Literal

from msgspec import Meta

from tohit.core.values import Input, Prose

MOST_HITS = 100_000
MOST_ROUNDS = 10_000

HitCount = Annotated[int, Meta(ge=0, le=MOST_HITS)]
Rounds = Annotated[int, Meta(ge=0, le=MOST_ROUNDS)]
Duration = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
Posture = Literal["standing", "downed", "prone"]


class Stun(Input, frozen=True):
    """Rounds of each kind of stun. They follow one another, the most severe first."""

    must_parry: Rounds = 0
    """Cannot attack; may parry with half OB; maneuvers at -25."""
    stunned: Rounds = 0
    """Cannot attack; may parry with half OB; maneuvers at -50."""
    no_parry: Rounds = 0
    """Stunned and unable to parry; maneuvers at -75."""
    down: Rounds = 0
    """Down or out: no actions at all."""


class Penalty(Input, frozen=True):
    """A penalty to OB and maneuvers."""

    value: Annotated[int, Meta(ge=-1000, le=0)]
    """Negative, as in the book."""
    rounds: Duration | None = None
    """How many rounds it lasts. Absent: until healed."""


class AttackerBonus(Input, frozen=True):
    """A bonus to the OB of whoever dealt the critical, from the next round."""

    value: Annotated[int, Meta(ge=-1000, le=1000)]
    """What it adds."""
    rounds: Duration = 1
    """How many rounds it lasts."""


class Consequences(Input, frozen=True):
    """The parts of an effect."""

    hits: HitCount = 0
    """Extra concussion hits."""
    bleeding: HitCount = 0
    """Hits a round, from the next round."""
    stun: Stun = Stun()
    """Rounds of stun, added to any that the victim has."""
    penalties: Annotated[tuple[Penalty, ...], Meta(max_length=10)] = ()
    """Penalties to the victim's OB and maneuvers."""
    posture: Posture | None = None
    """The posture in which it leaves the victim. Absent: unchanged."""
    dead: bool = False
    """The victim dies at once."""
    dies_in: Duration | None = None
    """The victim dies after this many rounds."""
    attacker_bonus: AttackerBonus | None = None
    """What the attacker gains."""


class ConditionalEffect(Consequences, frozen=True, kw_only=True):
    """An effect that depends on something the service cannot know. It is returned, and never applied."""

    condition: Prose
    """When it holds, such as `without a helmet`."""


class Effect(Consequences, frozen=True):
    """What a critical, a fumble or a spell does to its victim."""

    conditional: Annotated[tuple[ConditionalEffect, ...], Meta(max_length=10)] = ()
    """Further effects, for the game master to judge."""
