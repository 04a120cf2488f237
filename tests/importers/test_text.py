import pytest
from hypothesis import given
from hypothesis import strategies as st

from tohit.core.errors import Invalid
from tohit.importers.text import decode_text

SYMBOLS = "01-05,A,A nick.,+3H – 2∑∏ – π – 2∫\n"
SPANISH = "Tirada;Daño\n1;El golpe débil está aquí\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac_roman"]
)
def test_symbols_survive(encoding):
    assert decode_text(SYMBOLS.encode(encoding)) == SYMBOLS


@pytest.mark.parametrize("encoding", ["cp1252", "latin-1", "mac_roman", "cp850"])
def test_accents_survive(encoding):
    assert decode_text(SPANISH.encode(encoding)) == SPANISH


@pytest.mark.parametrize("text", ["1,–,–,3\n", "01–05,Foe’s arm\n", "chassis:Götterdämmerung\n", "Ángel\n"])
@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_a_lone_accent_or_dash_survives(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_another_script_is_detected():
    text = "Бросок;Результат\n1;Противник оглушен на один раунд и не может парировать удары\n" * 3
    assert decode_text(text.encode("cp1251")) == text


def test_a_stray_windows_byte_does_not_spoil_utf8():
    assert decode_text(SYMBOLS.encode() + b"foe\x92s") == SYMBOLS + "foe’s"


def test_double_encoding_is_undone():
    assert decode_text("2âˆ‘âˆ\x8f â€“ Ï€".encode()) == "2∑∏ – π"


def test_line_ends_and_end_marks_are_cleaned():
    assert decode_text(b"a\r\nb\rc\n\x1a") == "a\nb\nc\n"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", b"\xff\xfea\x00b"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(Invalid, match=r"not text|damaged"):
        decode_text(data)


@given(st.binary(max_size=200))
def test_any_bytes_give_text_that_can_be_sent_or_a_refusal(data):
    try:
        text = decode_text(data)
    except Invalid:
        return
    assert b"\r" not in text.encode()


@pytest.mark.parametrize(
    "text",
    [
        "attack—against",
        "left–right, a blow—a fine one",
        "wait…then “run”—it’s two o’clock, he’d say",
        "the foes’ arms",
        "————,————,————",
        "¡Daño! ¿Quién? Él cayó, 1º",
        "5\xa0hits ×2, ½ move, 90°",
    ],
)
def test_windows_text_gets_the_benefit_of_the_doubt(text):
    assert decode_text(text.encode("cp1252")) == text


@pytest.mark.parametrize("text", ["attack—against", "Daño", "perforación", "aquí", "“Run”"])
def test_evidence_against_windows_counts(text):
    assert decode_text(text.encode("mac_roman")) == text
