"""Whether an entry's words seem to say more than its effect. This only ever flags: it changes no number."""

import re
from collections.abc import Callable

from tohit.rolemaster.effect import Consequences, Effect


def _dies(effect: Consequences) -> bool:
    return effect.dead or effect.dies_in is not None


_SIGNS: tuple[tuple[re.Pattern[str], Callable[[Consequences], object]], ...] = tuple(
    (re.compile(rf"(?i)(?<!\w)(?:{words})(?!\w)"), is_covered)
    for words, is_covered in (
        (
            r"die[sd]?|dying|dead|death|kill\w*|slay\w*|slain|expires?|fatal\w*|mortal\w*|behead\w*|decapit\w+"
            r"|suffocates|muere|muert[eoa]|morir\w*|mat[aá]\w*",
            _dies,
        ),
        (r"stun\w*|aturdid[oa]", lambda effect: effect.stun.stunned or effect.stun.no_parry),
        (
            r"(?:unable to|cannot|can.t|no) parry|(?:sin poder|no puede) parar",
            lambda effect: effect.stun.no_parry,
        ),
        (r"must parry|deber?á? parar", lambda effect: effect.stun.must_parry),
        (
            r"unconscious\w*|knock\w*(?: \w+){0,3} out|coma|paraly\w+|(?:down|out) for"
            r"|inconsciente|paraliz\w+",
            lambda effect: effect.stun.down or effect.dead,
        ),
        (
            r"prone|knock\w*(?: \w+)? down|(?:falls?|goes) down|derribad[oa]",
            lambda effect: effect.posture or effect.stun.down or effect.dead,
        ),
        (r"bleed\w*|hits? (?:per|a) round|por asalto", lambda effect: effect.bleeding or _dies(effect)),
        (r"\d+ (?:extra )?hits?|puntos? de daño", lambda effect: effect.hits or effect.bleeding),
        (r"[-–−+]\d+(?! ?(?:h|punto))", lambda effect: effect.penalties or effect.attacker_bonus),
        (r"\d+d\d+|critical|crítico|useless|inútil|blind\w*|loses? \w+ rounds?", lambda effect: effect.dead),
    )
)
_CONDITION = re.compile(r"(?i)\b(?:if|unless|si)\b")


def says_more(text: str, effect: Effect) -> bool:
    if _CONDITION.search(text) and not effect.conditional and not effect.dead:
        return True
    effects = (effect, *effect.conditional)
    return any(sign.search(text) and not any(map(is_covered, effects)) for sign, is_covered in _SIGNS)
