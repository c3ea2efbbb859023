import io
import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuehall.files.documents import MAX_OBJECT, Document, Unreadable, documents_in, text_of
from tests.inputs import INPUTS

SHOTS = [
    {"id": name, "balls": {"white": [0.5, 0.25]}, "stroke": {"aim": -1e-3, "speed": 2}}
    for name in ("one", "Müller 당구 🎱", '},{"three')
]
LINES = [json.dumps(shot, ensure_ascii=False) for shot in SHOTS]
FORMS = {
    "lines": "\n".join(LINES) + "\n",
    "blank lines": "\n\n" + "\n \t\n".join(LINES),
    "array on one line": json.dumps(SHOTS),
    "array, an object a line": "[\n" + ",\n".join(LINES) + "\n]\n",
    "indented array": json.dumps(SHOTS, indent=4, ensure_ascii=False),
    "indented objects": "\n".join(json.dumps(shot, indent="\t") for shot in SHOTS),
    "joined files": "\ufeff".join(line + "\n" for line in LINES),
}


def opened(data):
    return text_of(io.BufferedReader(io.BytesIO(data)))


def read(text):
    return list(documents_in(opened(text.encode() if isinstance(text, str) else text)))


def good(found):
    return [each.fields for each in found if isinstance(each, Document)]


@pytest.mark.parametrize("form", FORMS)
def test_encodings_and_line_endings_change_nothing(form):
    clean = read(FORMS[form])
    assert [each.fields for each in clean] == SHOTS
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        for ending in ("\n", "\r\n", "\r"):
            assert read(FORMS[form].replace("\n", ending).encode(encoding)) == clean


def test_each_object_has_the_line_where_it_starts():
    assert [each.line for each in read(FORMS["blank lines"])] == [3, 5, 7]
    assert [each.line for each in read(FORMS["indented array"])] == [2, 15, 28]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('{"id": 1,}', "column 9: a trailing comma"),
        ('{"red": [1, 2, ]}', "column 14: a trailing comma"),
        ('{"aim": 30,5}', "a decimal point"),
        ('{"red": [0,71, 0,05]}', "a decimal point"),
        ('{"id": "cut', "not valid JSON at column 12"),
        ("{'id': 1}", "double quotes"),
        ('{"balls": {"red": [1, 1], "red": [2, 1]}}', "'red' is given twice"),
        ("not json", "found 'not json'"),
        ("42", "found '42'"),
        ("[1, 2]", "expected a JSON object"),
        ('{"a":' * 50_000, "nested too deeply"),
        ('{"id": "' + "x" * 2 * MAX_OBJECT + '"}', "longer than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_line_is_named_and_its_neighbours_are_kept(line, reason):
    before, broken, after = read(f"{LINES[0]}\n{line}\n{LINES[1]}\n")
    assert (before, after) == (Document(1, SHOTS[0]), Document(3, SHOTS[1]))
    assert broken.line == 2
    assert reason in broken.reason


@given(st.integers(1, len(LINES[0]) - 1))
def test_a_line_cut_anywhere_loses_only_itself(length):
    found = read("\n".join([LINES[0], LINES[0][:length], LINES[1], LINES[2]]))
    assert good(found) == SHOTS
    assert [each.line for each in found] == [1, 2, 3, 4]


@pytest.mark.parametrize("form", FORMS)
def test_a_broken_object_in_any_form_loses_only_itself(form):
    broken, *rest = read(FORMS[form].replace('"one"', "one"))
    assert isinstance(broken, Unreadable)
    assert [each.fields for each in rest] == SHOTS[1:]


def test_an_error_inside_an_indented_object_gives_its_own_line():
    [broken] = read('{\n  "id": 1,\n  "balls": {"white": [0.5 0.5]}\n}\n')
    assert broken.line == 1
    assert "line 3, column 27" in broken.reason


def test_a_file_cut_between_two_objects_of_an_array_is_noticed():
    first, cut = read(f"[{LINES[0]},\n")
    assert first.fields == SHOTS[0]
    assert "never closed" in cut.reason


def test_another_encoding_is_not_guessed():
    broken, plain = read('{"id": "Müller"}\n{"id": 2}'.encode("cp1252"))
    assert "UTF-8" in broken.reason
    assert plain == Document(2, {"id": 2})


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"\x89PNG\r\n" + bytes(range(256)) * 50, "not text"), (b"t;x;y\n" + b"0;1;1\n" * 9000, "t;x;y")],
    ids=["png", "csv"],
)
def test_a_wrong_file_gets_one_message_and_not_one_a_line(content, reason):
    [refused] = read(content)
    assert reason in refused.reason


def test_a_typo_at_the_very_end_is_not_taken_for_a_file_cut_short():
    assert read((INPUTS / "typo-near-end-no-newline.json").read_bytes()) == [
        Unreadable(1, "not valid JSON at column 64: a trailing comma before }")
    ]


@pytest.mark.parametrize("form", ["lines", "indented objects", "indented array"])
def test_an_object_is_handed_over_before_the_pipe_sends_more(form):
    pipe = io.StringIO(FORMS[form])
    next(documents_in(pipe))
    assert pipe.read().count('"id"') == 2


@given(st.binary() | st.text('{}[],:" \n1a\\').map(str.encode))
def test_a_good_line_is_read_before_any_bytes(data):
    assert good(read(LINES[0].encode() + b"\n" + data))[0] == SHOTS[0]


def test_a_long_line_is_read_wherever_its_pieces_end():
    shot = {"id": 'a\\"}é', "on": [True, None, -1.5e-7]}
    for shift in range(60):
        assert good(read(" " * shift + json.dumps([shot] * 200))) == [shot] * 200


def test_a_large_object_is_parsed_only_a_few_times():
    class Counting(io.StringIO):
        reads = 0

        def read(self, size):
            self.reads += 1
            return super().read(size)

    text = Counting(json.dumps({"t": [0.125] * 400_000}))
    assert len(good(documents_in(text))) == 1
    assert text.reads < 15


def test_memory_does_not_grow_with_the_file():
    stream = opened(json.dumps([{"id": "x" * 2000}] * 4000).encode())
    tracemalloc.start()
    count = sum(1 for _ in documents_in(stream))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 4000
    assert peak < 1_000_000
