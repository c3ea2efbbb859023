import csv
import io

import pytest

from cuehall import Track, read_tracks
from cuehall.files.documents import Unreadable
from cuehall.files.tracks import read_track_documents
from tests.inputs import INPUTS
from tests.tracking.filming import filmed, random_shot

DOCUMENTS = [filmed(random_shot(seed), spacing=0.2) for seed in range(2)]
TRACKS = [Track.from_dict(document) for document in DOCUMENTS]
LONG = [["shot", "t", "ball", "x", "y"]] + [
    [track.id, t, ball, x, y]
    for track in TRACKS
    for ball, trail in track.balls.items()
    for t, x, y in zip(trail.t, trail.x, trail.y, strict=True)
]


def wide():
    """A ball's cells are empty in the frames that it has no sample of."""
    header = ["shot", "t", *(f"{ball}_{axis}" for ball in ("white", "yellow", "red") for axis in "xy")]
    frames = {}
    for shot, t, ball, x, y in LONG[1:]:
        frames.setdefault((shot, t), {"shot": shot, "t": t}).update({f"{ball}_x": x, f"{ball}_y": y})
    return [header, *([frames[key].get(name, "") for name in header] for key in sorted(frames))]


def text_of(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "tracks").write_bytes(text.encode(encoding))
        return tmp_path / "tracks"

    return save


@pytest.mark.parametrize("rows", [LONG, wide()], ids=["a ball a row", "a frame a row"])
def test_a_csv_gives_the_same_tracks_however_a_spreadsheet_saves_it(saved, rows):
    header, *body = rows
    capitals = [name.replace("_", " ").upper() + " (m)" * (name[-1] in "xy") for name in header]
    named_once = [[row[0] * (row[0] != above[0]), *row[1:]] for above, row in zip(rows, body, strict=False)]
    for text, encoding in [
        (text_of(rows), "utf-8"),
        (text_of(rows, delimiter=";").replace(".", ","), "utf-8-sig"),
        (text_of(rows, delimiter="\t"), "utf-16"),
        (text_of(rows, quoting=csv.QUOTE_ALL, lineterminator="\r").replace(".", ","), "utf-8"),
        (text_of([["Café Müller, table 2"], [], capitals, [""] * 5, *body, []]), "cp1252"),
        (text_of([["", *row[::-1], "note"] for row in [header, *named_once]]), "utf-8"),
        (text_of([header, ["", "[s]", "", "[m]", "[m]"], ["", *"----"], *body]), "utf-8"),
        (text_of([*rows[:9], *rows[:1], *rows[9:]]), "utf-8"),
    ]:
        assert read_tracks(saved(text, encoding)) == TRACKS


def test_without_a_shot_column_the_file_is_one_shot(saved):
    [track] = read_tracks(saved(text_of(row[1:] for row in LONG if row[0] != TRACKS[1].id)))
    assert (track.id, track.balls) == (None, TRACKS[0].balls)


def test_a_cue_column_names_the_ball_that_was_struck(saved):
    rows = [[*LONG[0], "cue"], *([*row, "Red"] for row in LONG[1:])]
    assert [track.cue for track in read_tracks(saved(text_of(rows)))] == ["red", "red"]


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ([0.5, "white", "far", 1], "x: should be a number, not 'far'"),
        ([0.5, "white", 1, ""], "y: should be a number, not ''"),
        ([0.5, "", 1, 1], "ball: missing"),
        (
            [0, 5, "white", 1, 1],
            "this row has 6 cells, but the header has 5; "
            "with decimal commas, put semicolons between the cells",
        ),
    ],
)
def test_a_bad_row_is_named_and_loses_only_its_own_shot(saved, cells, reason):
    rows = [["Title"], *LONG[:3], [TRACKS[0].id, *cells], *LONG[3:]]
    bad, good = read_track_documents(saved(text_of(rows)))
    assert bad == Unreadable(5, reason)
    assert Track.from_dict(good.fields) == TRACKS[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ((INPUTS / "track-as-csv.csv").read_text(), "line 1: no column names the ball"),
        ((INPUTS / "track-in-pixels.csv").read_text(), "must be metres, but this looks like .*pixels"),
        ("t,white_x,white_y,yelow_x,yelow_y\n0,1,1,2,1\n", "no ball 'yelow'"),
        ("t,white_x,white_y,red_ball_x,red_ball_y\n0,1,1,2,1\n", "no ball 'red_ball'"),
        ("t,ball,x,y\n0,red,1,1\nt,x,y\n", "line 3: no column names the ball"),
        ("t,white_x,red_x,red_y\n", "a column white_x, but no white_y"),
        ("t,ball,x,y,X\n", "the column x is given twice"),
        ("t,blue_x,blue_y\n0,1,1\n", "no ball 'blue'"),
        ("t,ball,x,y\n", "line 1: there are no rows"),
        ("t,ball,x,y\n1,red,1,1\n0,red,1,1\n", "line 3: time runs backwards"),
        ("shot,t,ball,x,y\nfnal,0,red,1,1\n", "line 2: shot 'fnal' has only this row"),
        ("0,white,1,1\n", "neither JSON nor a CSV"),
        ('t,ball,x,y\n"' + "0" * 200_000, "not valid CSV"),
    ],
    ids=lambda value: value[:20],
)
def test_a_csv_that_cannot_be_read_is_refused_with_its_cause(saved, text, cause):
    with pytest.raises(ValueError, match=cause):
        read_tracks(saved(text))


@pytest.mark.parametrize("name", ["joined-exports", "velocity-columns", "shot-id-column"])
def test_other_programs_exports_give_their_two_shots(name):
    tracks = read_tracks(INPUTS / f"{name}.csv")
    assert [track.id for track in tracks] == ["final 0", "final 1"]
    for track in tracks:
        assert track.position == {"white": (0.71, 0.8925), "yellow": (0.71, 0.71), "red": (2.13, 0.71)}


def test_joined_files_may_differ_in_form(saved):
    first = [row for row in LONG if row[0] != TRACKS[1].id]
    second = [row[::-1] for row in wide() if row[0] != TRACKS[0].id]
    joined = text_of(first) + "\ufeff" + text_of(second, delimiter=";").replace(".", ",")
    assert read_tracks(saved(joined)) == TRACKS


@pytest.mark.parametrize("rows", [LONG, wide()], ids=["a ball a row", "a frame a row"])
def test_columns_that_only_look_like_places_are_ignored(saved, rows):
    others = ["vel_x", "camera_x", "camera_y", "red_spin_y", "shot_id"]
    assert read_tracks(saved(text_of([rows[0] + others, *(row + [7] * 5 for row in rows[1:])]))) == TRACKS


@pytest.mark.parametrize("cells", [["#YOK", "#YOK"], ["#N/D", 1], ["#¡DIV/0!", ""], ["Err:502", "#WERT!"]])
def test_a_spreadsheet_s_error_cell_is_a_lost_ball(saved, cells):
    rows = [*LONG[:3], [TRACKS[0].id, 0.5, "white", *cells], *LONG[3:]]
    assert read_tracks(saved(text_of(rows))) == TRACKS
