"""Bytes to text, in whatever encoding a file was saved."""

import codecs
import re
import unicodedata

from tohit.core.errors import Invalid

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_RARER = ("mac_roman", "cp850")
"""What old Macs and DOS call plain text."""
_SAMPLE = 65_536

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_WELL_DECODED = re.compile("[^\x00-\x7f\udc80-\udcff]")
_TWICE_ENCODED = re.compile("[ÂÃÏâ][^\x00-\x7f]|ï»¿")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{4,}")
_LIKELY = re.compile(
    r"(?<=[^\W\d_])[áéíóúñüäößàèìòùâêîôûçëïåø]|[áéíóúñüäöàå](?=[a-z])|[ÁÉÍÓÚÑÜÄÖÅ](?=[A-Z]{2})"
    r"|\b[ÁÉÍÓÚÜÄÖÅ](?=[a-z])|(?<![^\W\d_])[–—¡¿“‘]|[–—…”](?![^\W\d_])|(?<=[a-z])’(?=[st]\b|re|ll|ve)"
    r"|(?<![A-Za-z])[∑∏π∫]|\xa0|(?<=[a-z])[–—](?=[a-z])"
)
"""Characters beyond ASCII, each where a writer would put it."""
_ODD_IN_WINDOWS = re.compile(
    r"[\ufffd‚ƒ„†‡ˆ‰Š‹ŒŽ˜š›œžŸ¢¤¥¦¨¬¯¸¹ºÐÕÒÔÞðþ]|(?<! )·|·(?! )|£(?![0-9])|\bç(?![aou])"
    r"|(?<=[a-z])(?:[À-ÖØ-Þ¡¿]|[“”‘](?=[a-z])|…(?=n\b)|\xa0(?=[ns]\b)|[–—](?=(?:[no]|os|ol)\b))"
    r"|(?<=qu)’|(?<=[a-z]{2})’(?=[a-z])(?!(?:[stdm]|re|ll|ve|am|er|all)\b)"
)
"""What the accents and symbols of the rarer encodings turn into when they are read as Windows-1252."""
_WINDOWS_PUNCTUATION = "…‘’“”•–—\xa0¡¿«»·".encode("cp1252")


def decode_text(data: bytes) -> str:
    """The text of a file, with `\\n` line ends and no byte-order mark. Raises `Invalid` if it is not text."""
    text = _decode(data).rstrip("\x00\x1a")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Invalid(
            "", f"The file is not text: line {line} holds the control character {ord(control[0]):#04x}."
        )
    text = _INVISIBLE.sub("", _undo_double_encoding(text))
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise Invalid("", f"The file begins as {encoding.upper()} text, and is cut or damaged.") from None
    text = data.decode("utf-8", "surrogateescape")
    sample = text[:_SAMPLE]
    if not _STRAY_BYTE.search(text):
        return text
    if len(_WELL_DECODED.findall(sample)) > len(_STRAY_BYTE.findall(sample)):
        return _STRAY_BYTE.sub(lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "replace"), text)
    return data.decode(_legacy_encoding(data), "replace")


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, told by its mark or by the zero byte beside each Latin letter."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 4 and min(even, odd) <= len(sample) // 50:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _legacy_encoding(data: bytes) -> str:
    """A detector needs whole words of another script. It misjudges a table with a few accents or symbols."""
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    words = [word for word in _FOREIGN_WORD.findall(sample) if len(word.strip(_WINDOWS_PUNCTUATION)) > 2]
    if not _CONTROL.search(sample.decode("latin-1")) and len(words) >= 3:
        from charset_normalizer import from_bytes  # Slow to load, and seldom needed.

        if best := from_bytes(sample).best():
            return best.encoding
    return _western_encoding(sample)


def _western_encoding(sample: bytes) -> str:
    """Windows-1252 gets the benefit of every doubt. A rarer encoding must explain more of the characters."""
    text = sample.decode("cp1252", "replace")
    scores = {"cp1252": len(_NOT_ASCII.findall(text)) - len(_ODD_IN_WINDOWS.findall(text))}
    scores |= {encoding: len(_LIKELY.findall(sample.decode(encoding, "replace"))) for encoding in _RARER}
    return max(scores, key=scores.__getitem__)


def _undo_double_encoding(text: str) -> str:
    """UTF-8 that a spreadsheet opened as Windows-1252 and saved again: `âˆ‘` was `∑`."""
    if not _TWICE_ENCODED.search(text):
        return text
    try:
        return _NOT_ASCII.sub(_as_windows_byte, text).encode("latin-1").decode()
    except UnicodeError:
        return text


def _as_windows_byte(match: re.Match[str]) -> str:
    """Windows passes on the five bytes that its code page leaves undefined. Python's codec does not."""
    return match[0] if ord(match[0]) < 0x100 else match[0].encode("cp1252").decode("latin-1")
