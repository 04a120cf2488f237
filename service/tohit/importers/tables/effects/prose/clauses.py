"""A sentence as clauses, each with whom it is about. All text here is in lower case."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Who = Literal["victim", "attacker", "blow", "other"]


class Voice(NamedTuple):
    """How a table speaks of the one who suffers its effects."""

    subject: re.Pattern[str]
    object: str
    is_you: bool


class Clause(NamedTuple):
    text: str
    who: Who
    predicate: str
    """The text after its subject."""
    is_denied: bool
    """It says that something does not happen, or only nearly."""
    is_hedged: bool
    """It is only possible, believed, feigned, ordered or threatened."""


_FOE = (
    r"(?:(?:the|your|this) )?(?:(?:poor|hapless|unlucky|unfortunate|helpless|doomed|terrible|mighty|great) )?"
    r"(?:foe|opponent|target|victim|enemy|adversary|defender|creature|beast|monster|fool|wretch|fellow|brute)"
)
_NOT_OWNING = r"(?![\w-]|'s? (?!(?:dead|down|out|stunned|knocked|unconscious|killed)\b))"


def _voice(subject: str, as_object: str, *, is_you: bool = False) -> Voice:
    return Voice(
        re.compile(rf"(?:{subject})(?:'s|'ll|'re)?(?: |$)"), rf"(?:{as_object}){_NOT_OWNING}", is_you
    )


FOE_BY_NAME = _voice(rf"{_FOE}{_NOT_OWNING}", _FOE)
FOE = _voice(rf"{_FOE}{_NOT_OWNING}|s?he", rf"{_FOE}|him")
BEAST = _voice(rf"{_FOE}{_NOT_OWNING}|s?he|it", rf"{_FOE}|him|it")
FUMBLER = _voice(r"you|(?:the )?(?:caster|attacker|wielder)(?!')", r"you(?:rself)?", is_you=True)

_JOINT = re.compile(
    r"\s*(?:[,;:()\"]|\.\.+|\s-+\s|--|\b(?:and|but|then|so|yet|while|as(?! if| though))(?![\w'])"
    r"|\b(?=(?:s?he|or|you (?:are|take|lose|fall|die|must))\b))\s*"
)
_DENIAL = re.compile(
    r"n't\b|\b(?:not|never|no(?![ -]parry)|nothing|nor|neither|almost|nearly|barely|hardly|narrowly|fails? to"
    r"|escap\w+|avoid\w*|evad\w+|cheats?|spar(?:es|ed)|instead of|rather than|short of|tr(?:y|ies|ying) to"
    r"|attempt\w* to)\b"
)
_NEARLY = re.compile(r"\b(?:almost|nearly|barely)\b")
_CONDITIONS = (
    r"if|unless|until|when(?:ever)?|whether|except|provided|otherwise|else|or|either|vs"
    r"|un(?:armou?red|protected|treated|aided|tended)|without (?:\w+ )?(?:aid|help|treatment|healing|care"
    r"|attention)"
)
_CHANCES = (
    r"chance|percent|may|might|could|would|should|perhaps|maybe|possibly|probably|likely|usually|about to"
    r"|rr|resist\w*|sav(?:e|es|ing)|fails (?:his|an?|the)|failed|on (?:a )?failure|roll(?! over| away)"
    r"|next time|(?:some|1) ?day|another|(?:once|1) more(?! rounds?)|(?:hit|strike|do) \w+ again|threat\w+"
    r"|risk\w*"
)
_BELIEFS = (
    r"seem\w*|appear(?:s|ed)|apparently|practically|virtually|look(?:s|ed)? (?:like|as)|as though|thinks?"
    r"|thought|believ\w+|imagin\w+|dream\w*|vision|wish\w*|hop(?:es|ed|ing)|fears|afraid|sure|certain that"
    r"|is certain$|convinced|swears?|feels$|suspects?|expects?|assum\w+|pretend\w*|feign\w*|says?|claims?"
)
_HEDGE = re.compile(rf"[%?]|\b(?:{_CONDITIONS}|{_CHANCES}|{_BELIEFS})\b|^against\b| only$")
_ORDER = re.compile(
    r"(?:(?:now|quick(?:ly)?|hurry|just|please|go(?: ahead| on)?|come on|finish (?:him|it)(?: off)?|and)"
    r"[ ,]+)*(?:kill|slay|behead|decapitate) (?:(?:him|it)\b|.*!$)"
)
"""`Kill him!` is an order, where `Kill foe.` is a table's shorthand."""
_THREAT = re.compile(
    r"(?:\w+ ){0,3}(?:moves?|stirs?|budges?|speaks?|(?:1|any) (?:\w+ )?(?:step|word|sound))"
    r"(?: again| an inch| a muscle)?,? and\b"
)
"""`Foe moves and he dies` says what would happen."""
_BARE_VERB = re.compile(
    r"(?:\w+ly )?(?:kill|slay|behead|decapitate|destroy|knock|stun|die|fall|leave|send|put)\b"
)
_VICTIMS_VERB = re.compile(
    r"(?:\w+ly )?(?:drops|falls|collapses|crumples|dies|expires|fights|staggers|stumbles|reels|bleeds|takes"
    r"|is"
    r"|are|will|must|cannot|unable|dead|slain|stunned|knocked|unconscious|prone|blind|out for|in a coma)\b"
    r"|at -|[+-]?\d"
)
_FUMBLERS_VERB = re.compile(r"(?:take|taking|lose|operate|fall|trip|slip|stumble)\b")
_STATE = re.compile(
    r"(?:\w{3,}ed|frozen|torn|cut|down|(?:in)?active)(?:$| (?:in|into|to|by|for|solid|the)\b)"
)
"""`Disemboweled` and `frozen solid` open a sentence about the victim."""
_BLOW = re.compile(
    r"(?:(?:an?|the|your) )?(?:\w+ ){0,2}(?:blow|strike|shot|slash|cut|thrust|stab|wound|hit)\b(?!s)"
    r"|(?:sever|crush|shatter|break|pierce|impale)\b"
    r"|(?:foe's |his )?(?:skull|neck|spine|heart|brain|throat|lungs?)\b|\w+ (?:\w{3,}ed|broken|torn)$"
)
_OPENER = re.compile(r"(?:after|within|in) \d|\w+ly$")
_PREPOSITION = re.compile(r"(?:in|on|at|to|with|from|for|after|within|into|onto|over|down|out)\b")
_FINITE_VERB = re.compile(r"(?<!\d)(?<!his)(?<!the) (?:(?!his|its)\w*[^\Wsu]s|are|was|were|will|can)\b(?!')")
_NEW_SUBJECT = re.compile(r"(?:the|an?|your|his|her|its|their|this|that|it|they|s?he|\w+'s)\b")


def clauses(sentence: str, voice: Voice) -> Iterator[Clause]:
    """A clause with no subject has that of the one before. A hedge holds to the end of the sentence."""
    who: Who | None = None
    is_hedged = bool(_ORDER.match(sentence) or _THREAT.match(sentence))
    is_denied = is_nearly = False
    texts = [text for text in _JOINT.split(sentence) if text.strip(" .!")]
    for text, following in zip(texts, [*texts[1:], ""], strict=False):
        subject = voice.subject.match(text)
        who = "victim" if subject else _who(text, who, voice)
        is_hedged = is_hedged or _HEDGE.search(text) is not None
        is_choice = re.match(r"or\b", following) is not None
        # `almost falls and dies` and `fails to turn and kill him` deny both verbs.
        is_carried = (is_nearly and not subject) or (is_denied and _BARE_VERB.match(text) is not None)
        is_denied = is_carried or _DENIAL.search(text) is not None
        is_nearly = _NEARLY.search(text) is not None
        predicate = text[subject.end() :] if subject else text.removeprefix("you ")
        yield Clause(text, who or "other", predicate.rstrip(" .!"), is_denied, is_hedged or is_choice)
        is_hedged = is_hedged or text.endswith((" before", " like")) or text == "before"


def _who(text: str, before: Who | None, voice: Voice) -> Who | None:
    if re.match(r"you\b", text):
        return "attacker"
    is_verb = _VICTIMS_VERB.match(text) or (voice.is_you and _FUMBLERS_VERB.match(text))
    if before is None:
        if _OPENER.match(text):
            return None
        return "victim" if is_verb or _STATE.match(text) else "blow" if _BLOW.match(text) else "other"
    if is_verb or _PREPOSITION.match(text):
        return before
    first = text.partition(" ")[0]
    # `gurgles horribly` goes on with a singular subject, and `a leg` with a list.
    if not _NEW_SUBJECT.match(text) and first.endswith("ing" if voice.is_you else ("s", "ing")):
        return before
    has_subject = _FINITE_VERB.search(text) or (
        voice.is_you and (_NEW_SUBJECT.match(text) or first[-1] == "s")
    )
    return "other" if has_subject else before
