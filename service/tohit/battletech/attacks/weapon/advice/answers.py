"""What advice on fire is asked, and what it answers."""

from typing import Annotated

from msgspec import Meta

from tohit.battletech.attacks.weapon.answers import HeatOdds
from tohit.battletech.attacks.weapon.salvo import Salvo, SalvoTarget, WeaponChoice
from tohit.battletech.rules import Remark
from tohit.battletech.unit.model import Heat
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.outcome import Outcome
from tohit.core.values import Output, Probability


class FireQuestion(Salvo, frozen=True):
    """One attacker, one target, and the heat that it will put up with."""

    targets: Annotated[tuple[SalvoTarget, ...], Meta(min_length=1, max_length=1)]
    """The one target. Its `weapons` are those to choose from, by default all on the attacker's sheet. A mode
    that one of them gives is kept."""
    most_heat: Heat | None = None
    """The highest heat that `best` may end the turn on. By default there is no limit."""
    keep_modes: bool = False
    """Whether each weapon fires only as an attack would fire it, given the same fields. That is how to hold
    an autocannon to one shot."""


class FireChoice(Output, frozen=True):
    """A set of weapons to fire, and what it risks."""

    weapons: tuple[str, ...]
    """The id of each, or the name of one that has none."""
    fire: tuple[WeaponChoice, ...]
    """The same weapons with their modes. Send this as the target's `weapons`."""
    expected_damage: float
    """The mean damage, as a preview gives it."""
    heat: int
    """The heat that the attacker ends the turn with, if every Streak locks, and before any dice of heat."""
    heat_breakdown: Breakdown
    """That heat, itemised."""
    odds: HeatOdds
    """The odds of the heat that it will really have, and of a shutdown."""
    explosion: Probability
    """The chance that this heat sets off ammunition that is left."""


class IdleWeapon(Output, frozen=True):
    """A weapon that cannot fire at the target."""

    weapon: WeaponChoice
    """Which."""
    reasons: tuple[Reason, ...]
    """Why not."""


class FireAdviceAnswer(Outcome, frozen=True):
    rule: str
    """The id of the rule that says how the choices are made."""
    choices: tuple[FireChoice, ...]
    """The best for each heat that gains damage, the coolest first. Each fires something."""
    best: FireChoice | None
    """The last choice within `most_heat`. Null if there is none: hold fire, and make no attack."""
    hold_fire: FireChoice
    """What comes of firing nothing. It is no attack to send: an empty `weapons` fires all that bears."""
    cannot_fire: tuple[IdleWeapon, ...]
    """The weapons that are refused in every mode."""
    notes: tuple[Remark, ...]
    """The special rules of the chosen weapons, and whatever the advice leaves out."""


class FireAdviceResolved(FireAdviceAnswer, frozen=True, tag="resolved"):
    """At least one weapon can fire."""


class FireAdviceNotAllowed(FireAdviceAnswer, frozen=True, tag="not_allowed"):
    """No weapon can fire."""

    reasons: tuple[Reason, ...]
    """Every weapon's reasons, each once."""


FireAdviceOutcome = FireAdviceResolved | FireAdviceNotAllowed
