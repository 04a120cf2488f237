import json
import zipfile
from io import BytesIO

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.importers.tables import test_attack_layouts, test_entry_tables
from tests.importers.tables.samples import as_csv, as_ods, as_xlsx, attack_grid, read
from tohit.core.errors import Invalid
from tohit.importers.tables import UPLOAD, TooLarge, import_tables
from tohit.rolemaster.packs.format import Pack
from tohit.rolemaster.packs.validate import validate

GRID = attack_grid()
BOOK = as_xlsx({"Club": GRID})
THRESHOLDS = [
    ["AT", "start", "low", "high", *"ABCDE"],
    *([n, 70, 2, 9, 80, 90, 99, 110, 130] for n in range(1, 21)),
]


def zipped(members):
    output = BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return output.getvalue()


def members_of(data):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


REFUSALS = {
    "is empty": b" \n",
    "No table was found": b"name,age\nAnn,31\nBob,45\n",
    "No table was found in": b"A note on crits\nRoll A or B on a d100\n66 is odd\n100 is the best one\n",
    "a PDF": b"%PDF-1.7 ...",
    "old xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "not text": bytes(range(256)),
    "no xlsx or ods": zipped({"word/document.xml": "<a/>"}),
    "cut short or damaged": BOOK[:-200],
    "not valid at line 2": b'{"rows": [\n{"1": }',
    "nested": b"[" * 100_000,
    "twice, with different values": b'{"1": "4", "1": "5"}',
    "no grid": as_csv(THRESHOLDS),
    "another game's armor scale": as_csv([row[:11] for row in GRID]),
    "no column for armor type 7": as_csv([row[:7] + row[8:] for row in GRID]),
    "column '6' twice": as_csv(GRID).replace(b",6,7,", b",6,6,", 1),
    "at most 400 rows": as_csv([GRID[0], *([roll, *GRID[5][1:]] for roll in range(500))]),
    "a broken one": b'{"name": "x", "attack_tables": [{"name": "club", "rows": []}]}',
    "20,000 rows": b"1,2\n" * 20_001,
    "5,000 entries": b"Roll,A,B,C,D,E\n" + b"1-100,Ow.,Ow.,Ow.,Ow.,Ow.\n" * 1001,
    "300,000 cells": b"1,2\n" * 300_001,
    "reaches the cell XFD1048576": as_xlsx({"Club": GRID}, lambda sheet: sheet.cell(1_048_576, 16_384, "x")),
    "reaches the cell": as_ods([[("x", {"numbercolumnsrepeated": 1_000_000_000})]]),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Invalid, match=cause):
        read(REFUSALS[cause])


@pytest.mark.parametrize(
    ("data", "limits"),
    [
        (BOOK, UPLOAD._replace(file_bytes=len(BOOK) - 1)),
        (zipped(members_of(BOOK) | {"padding": " " * 2_000_000}), UPLOAD._replace(unpacked_bytes=10**6)),
        (as_ods([[("x" * 5000, {"numbercolumnsrepeated": 1000})]]), UPLOAD._replace(unpacked_bytes=10**6)),
        (as_xlsx({"Club": [["x" * 5000] * 1000]}), UPLOAD._replace(unpacked_bytes=10**6)),
    ],
    ids=["the file", "its members", "a repeated cell", "a shared string"],
)
def test_bytes_are_limited_however_they_are_packed(data, limits):
    with pytest.raises(TooLarge):
        import_tables(data, limits=limits)


def test_rolls_past_any_die_still_give_a_pack_that_can_be_sent():
    gives_a_pack_or_a_refusal(as_csv([GRID[0], ["1+", *GRID[5][1:]], ["99999", *GRID[5][1:]]]))


def test_one_bad_sheet_is_a_warning_beside_a_good_one():
    imported = read(as_xlsx({"Notes": [["Hello"]], "Old": THRESHOLDS, "Club": GRID}))
    assert [table.name for table in imported.pack.attack_tables] == ["Club"]
    assert ["'Notes'" in imported.warnings[0].detail, "'Old'" in imported.warnings[1].detail] == [True, True]


def gives_a_pack_or_a_refusal(data):
    try:
        imported = read(data)
    except Invalid as refusal:
        assert refusal.detail.encode()  # noqa: PT017
    else:
        validate(msgspec.json.decode(msgspec.json.encode(imported.pack), type=Pack))
        assert msgspec.json.encode(imported.warnings)


SAMPLES = [
    data.encode() if isinstance(data, str) else data
    for data in (*test_attack_layouts.FILES.values(), *test_entry_tables.FILES.values())
]
SPLICES = st.lists(
    st.tuples(
        st.floats(0, 1),
        st.integers(0, 12),
        st.binary(max_size=3)
        | st.sampled_from([b",", b"\n", b'"', b"|", b"-", b"{", b"99999", b"A", b"Roll"]),
    ),
    min_size=1,
    max_size=4,
)


def spliced(data, splices):
    for share, length, insert in splices:
        start = int(len(data) * share)
        data = data[:start] + insert + data[start + length :]
    return data


@given(st.binary(max_size=300))
def test_any_bytes(data):
    gives_a_pack_or_a_refusal(data)


@settings(max_examples=300)
@given(st.sampled_from(range(len(SAMPLES))), SPLICES)
def test_any_damage_to_a_table(index, splices):
    data = SAMPLES[index]
    if data.startswith(b"PK"):
        members = members_of(data)
        name = "content.xml" if "content.xml" in members else "xl/worksheets/sheet1.xml"
        gives_a_pack_or_a_refusal(zipped(members | {name: spliced(members[name], splices)}))
    gives_a_pack_or_a_refusal(spliced(data, splices))


WORDS = st.sampled_from(
    [
        "roll",
        "min",
        "max",
        "A",
        "B",
        "1",
        "2",
        "1-50",
        "text",
        "hits",
        "stun",
        "rounds",
        "name",
        "at",
        "effects",
        "",
    ]
)
DOCUMENTS = st.recursive(
    WORDS | st.integers() | st.floats() | st.none() | st.booleans() | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(WORDS, inner, max_size=6),
    max_leaves=30,
)


@given(DOCUMENTS)
def test_any_json(document):
    gives_a_pack_or_a_refusal(json.dumps(document))
    gives_a_pack_or_a_refusal(json.dumps([{"roll": "1-100", "A": document, "B": {"effects": document}}]))
