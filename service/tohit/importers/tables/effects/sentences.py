"""Plain English sentences, in a critical table that has no codes: `Foe is stunned for 2 rounds.`"""

import re

from tohit.importers.tables.effects.notation import is_codes, normal, read_codes, sentences
from tohit.importers.tables.effects.prose import says_more
from tohit.importers.tables.effects.tally import Tally
from tohit.rolemaster.effect import Effect

_GEAR = r"helm\w*|armou?r\w*|shields?|greaves?|bracers?|gorgets?|mail|plate|\w+plates?|protection|cover\w*"
_DOUBT = re.compile(
    r"(?i)\b(?:if|unless|without|otherwise|or|else|except|chance|may|might|should|when|provided|either"
    r"|wear\w*|resist\w*|saves?|rr|percent|un(?:armou?red|helmed|protected)|bareheaded)\b"
    rf"|%|\bw/|\b(?:with|no|has|against) (?:\w+ ){{0,2}}(?:{_GEAR})\b|\b(?:{_GEAR}) ?[:?]"
)
_SUBJECT = re.compile(r"(?:(?:the |your )?(?:foe|target|opponent|victim)|he|she) (?:also )?")
_REWORDINGS = tuple(
    (re.compile(pattern), wording)
    for pattern, wording in (
        (r"\ban? (?:extra|additional) (\d+)|\b(\d+) additional", r"\1\2 extra"),
        (r"\b(?:for )?(?:the )?next (\d+)", r"for \1"),
        (r"\bfor a round", "for 1 round"),
        (r"\band is unable\b", "and unable"),
    )
)
_NO_PARRY = r"(?:unable to|cannot|can['’]t) parry"
_LASTING = r"(?:(?:for )?\d+ (?:rounds?|rnds?)|(?:for )?(?:the )?next (?:round|rnd))"
_CLAUSE = re.compile(
    rf"(?:is )?(?P<phrase>(?:stunned(?: and {_NO_PARRY})?|{_NO_PARRY}|must parry) {_LASTING}(?: at -\d+)?"
    r"|(?:takes|bleeds(?: at| for)?) \+?\d+ hits?(?: per | a | each | ?/ ?)(?:round|rnd)"
    r"|takes \+?\d+ (?:extra |more )?hits?"
    rf"|(?:fights |operates )?at -\d+(?: to all actions)?(?: {_LASTING})?"
    r"|dies (?:in|after) \d+ (?:rounds?|rnds?)|(?:dies|killed) (?:instantly|immediately|at once))"
    r"(?:,? and |, |$)"
)
_ALONE = re.compile(rf"(?:is )?(stunned(?: and {_NO_PARRY})?|must parry)")
"""With no count these last a round. Beside another clause, they might share its count."""


def read_sentences(text: str, tally: Tally) -> bool:
    """Read each sentence that only says what happens to the victim. True if the rest needs a review."""
    if _DOUBT.search(text):
        return False
    said = [(sentence, _phrases(sentence)) for sentence in sentences(normal(text))]
    for _, phrases in said:
        read_codes("; ".join(phrases), tally)
    rest = (sentence for sentence, phrases in said if not phrases and not is_codes(sentence))
    return any(phrases for _, phrases in said) and any(
        re.search(r"\d", sentence) and says_more(sentence, Effect()) for sentence in rest
    )


def _phrases(sentence: str) -> list[str]:
    """The sentence as short phrases. It is read whole or not at all."""
    sentence = sentence.lower().rstrip(".!")
    subject = _SUBJECT.match(sentence)
    if subject is None:
        return []
    rest = sentence[subject.end() :]
    for pattern, wording in _REWORDINGS:
        rest = pattern.sub(wording, rest)
    if alone := _ALONE.fullmatch(rest):
        return [alone[1]]
    phrases = []
    while clause := _CLAUSE.match(rest):
        phrases.append(re.sub(r"(at -\d+) (?=\d)", r"\1 for ", clause["phrase"]))
        rest = rest[clause.end() :]
    return phrases if not rest and all(map(is_codes, phrases)) else []
