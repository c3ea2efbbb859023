from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from cuehall import Shot, simulate
from cuehall.camera.decoding import Limits, open_video
from cuehall.camera.table.finding import Setup
from cuehall.camera.video.pace import slowed_by
from cuehall.camera.video.shots import track_video
from cuehall.game.refusal import RefusalError
from cuehall.tables.geometry import CAROM
from tests.camera.drawn import GREEN, Drawn, misses, write_clip
from tests.reference import reference_file

BALLS = {"cue": (0.9, 0.45), "1": (0.45, 0.225), "2": (1.9, 1.0)}
STRUCK = 0.6


def played(balls, aim, speed):
    return simulate(
        Shot.from_dict({"game": "nine_ball", "balls": balls, "stroke": {"aim": aim, "speed": speed}})
    )


def places_at(result, time):
    return {name: places[0] for name, places in result.positions([max(time, 0)]).items()}


def frames_of(drawn, result, times, begins=0.0):
    for time in times:
        places = places_at(result, time - begins - STRUCK)
        for contact in result.to_dict()["contacts"]:
            if contact["hit"] == "pocket" and contact["t"] < time - begins - STRUCK:
                del places[contact["ball"]]
        yield time, drawn.picture(places)


def assert_follows(track, result, struck, within):
    for name, trail in track.balls.items():
        true = result.positions(np.maximum(np.array(trail.t) - struck, 0))[name]
        assert misses(track.geometry, np.transpose([trail.x, trail.y]), true).max() < within


def shots_in(path, **settings):
    with Path(path).open("rb") as file:
        return list(track_video(file, **settings))


def refusal_of(path, **settings):
    with pytest.raises(RefusalError) as refused:
        shots_in(path, **settings)
    return refused.value.reason


@pytest.fixture(scope="module")
def potted():
    result = played(BALLS, 206.57, 0.9)
    assert result.pocketed == ["1"] or result.pocketed == ("1",)
    return result


@pytest.fixture(scope="module")
def drawn(potted):
    return Drawn(potted.shot.geometry, cloth=GREEN, size=(640, 360), zoom=1.1)


def test_a_shaken_rotated_clip_with_an_uneven_rate_is_split_into_its_shots(tmp_path, drawn, potted):
    second = played(potted.final, 40, 0.5)
    times = np.cumsum(np.resize([0.04, 0.09, 0.06], 400))
    pause = STRUCK + potted.duration + 1.2
    frames = [
        *frames_of(drawn, potted, times[times < pause]),
        *frames_of(drawn, second, times[(times >= pause) & (times < pause + STRUCK + 2.5)], pause),
    ]

    def shake(time):
        moved = cv2.getRotationMatrix2D((320, 180), np.sin(2 * time), 1)
        moved[0, 2] += 9 * np.sin(3 * time)
        return moved

    def filmed(time, image):
        if pause + 1.2 < time < pause + 1.8:
            middle = drawn.pixels((*places_at(second, 0.9)["cue"], 0))
            cv2.line(image, (int(middle[0]), 359), middle.astype(int), (200, 160, 140), 50)
        return time, cv2.warpAffine(image, shake(time), (640, 360), borderMode=cv2.BORDER_REPLICATE)

    clip = write_clip(tmp_path / "two.mov", (filmed(*frame) for frame in frames), rotation=90)
    told = []
    first, last = shots_in(clip, game="nine_ball", progress=lambda time, length: told.append(time / length))
    assert (list(first.track.balls), list(last.track.balls)) == (["cue", "1", "2"], ["cue", "2"])
    assert first.doubts == last.doubts == []
    with clip.open("rb") as file, open_video(file) as video:
        late = times[0] - next(video.frames())[0]
    assert_follows(first.track, potted, STRUCK - late, 0.012)
    assert_follows(last.track, second, pause + STRUCK - late, 0.025)
    assert last.track.balls["cue"].t[-1] > pause + 2.8
    assert (told, told[-1]) == (sorted(told), pytest.approx(1, abs=0.02))
    assert len(frames) / 2 < len(told) < len(frames)

    time = last.overlay.times[20]
    true = shake(time + late) @ [*drawn.pixels((*BALLS["2"], potted.shot.geometry.radius)), 1]
    assert last.overlay.pixels(time, last.track.position["2"]) == pytest.approx(true, abs=1)


@pytest.mark.parametrize(("name", "codec"), [("clip.webm", "libvpx-vp9"), ("clip.mp4", "libx265")])
def test_other_codecs_are_tracked_with_given_corners_and_pace(tmp_path, drawn, potted, name, codec):
    slow = ((2 * time, image) for time, image in frames_of(drawn, potted, np.arange(20) / 10))
    clip = write_clip(tmp_path / name, slow, codec)
    [shot] = shots_in(clip, setup=Setup(drawn.corners.tolist()), slowed=2, game="nine_ball")
    assert_follows(shot.track, potted, STRUCK, 0.015)


@pytest.mark.parametrize(
    ("times", "taken", "doubts"),
    [(1, 1, []), (2, 1, ["pace"]), (4, 4, ["slow_motion"]), (8, 8, ["slow_motion"])],
)
def test_slow_motion_is_recognised_or_asked_about(times, taken, doubts):
    result = simulate(Shot.from_dict({"balls": {"white": (0.5, 0.4)}, "stroke": {"aim": 25, "speed": 2}}))
    t = np.arange(0, result.duration, 1 / 30 / times)
    places = result.positions(t)["white"] + np.random.default_rng(0).normal(0, 0.002, (len(t), 2))
    slowed, found = slowed_by([np.column_stack([t * times, places])], CAROM)
    assert (slowed, [doubt.reason for doubt in found]) == (taken, doubts)


def test_a_ball_that_is_hidden_until_it_is_hit_is_a_doubt(tmp_path, drawn):
    result = played({"cue": (0.5, 0.6), "1": (0.9, 0.63), "2": (2.0, 0.3)}, 0, 1.2)
    ends = [drawn.pixels((0.9, y, 0)).astype(int) for y in (-0.3, 0.65)]
    frames = (
        (time, cv2.line(image, *ends, (60, 60, 70), 36) if time < 1.3 else image)
        for time, image in frames_of(drawn, result, np.arange(30) / 12)
    )
    [shot] = shots_in(write_clip(tmp_path / "hidden.mp4", frames), game="nine_ball")
    assert ("balls_late", {"balls": "1"}) in [doubt[:2] for doubt in shot.doubts]


def test_a_ball_that_is_moved_by_hand_is_no_shot(tmp_path, drawn):
    def frame(time):
        share = np.clip(time - 0.5, 0, 1)
        return time, drawn.picture(BALLS | {"cue": (0.9 + 0.5 * share**2 * (3 - 2 * share), 0.45)})

    assert refusal_of(write_clip(tmp_path / "placed.mp4", map(frame, np.arange(40) / 15))) == "no_shot_seen"


@pytest.mark.parametrize(
    ("name", "codec", "sound"), [("clip.webm", "libvpx-vp9", "libopus"), ("clip.mov", "libx264", "aac")]
)
def test_sound_that_outlasts_the_picture_is_not_damage(tmp_path, drawn, name, codec, sound):
    silent = write_clip(
        tmp_path / f"silent-{name}", [(n / 10, drawn.picture(BALLS)) for n in range(5)], codec
    )
    with av.open(silent) as source, av.open(tmp_path / name, "w") as out:
        audio = out.add_stream(sound, rate=48000, layout="mono")
        picture = out.add_stream_from_template(source.streams.video[0])
        for packet in list(source.demux())[:-1]:
            packet.stream = picture
            out.mux(packet)
        hush = av.AudioFrame.from_ndarray(np.zeros((1, 96000), np.float32), format="fltp", layout="mono")
        hush.sample_rate, hush.pts = 48000, 0
        out.mux([*audio.encode(hush), *audio.encode()])
    with (tmp_path / name).open("rb") as file, open_video(file) as video:
        assert len(list(video.frames())) == 5


def test_bad_videos_are_refused_with_their_cause(tmp_path, drawn):
    still = [(n / 5, drawn.picture(BALLS)) for n in range(15)]
    clip = write_clip(tmp_path / "still.mp4", still)
    assert refusal_of(clip, limits=Limits(minutes=0.02)) == "video_too_long"
    assert refusal_of(clip, limits=Limits(video_megapixels=0.1)) == "too_many_pixels"
    assert (
        refusal_of(write_clip(tmp_path / "wall.mp4", [(t, 0 * image + 99) for t, image in still]))
        == "no_table_seen"
    )
    assert refusal_of(write_clip(tmp_path / "half.mp4", [(0, still[0][1][:, :340])])) == "table_cut_off"
    assert refusal_of(write_clip(tmp_path / "other.avi", still[:2], "mpeg4")) == "not_a_video"
    assert refusal_of(write_clip(tmp_path / "other.webm", still[:2], "libvpx")) == "not_a_video"
    noisy = [
        (t, image + np.random.default_rng(n).integers(0, 4, image.shape, np.uint8))
        for n, (t, image) in enumerate(still)
    ]
    for whole in clip, write_clip(tmp_path / "index-first.mp4", noisy, movflags="faststart"):
        whole.write_bytes(whole.read_bytes()[: whole.stat().st_size * 2 // 3])
        assert refusal_of(whole) == "footage_damaged"


@pytest.mark.parametrize(
    "text", ["ffconcat version 1.0\nfile {}\n", "#EXTM3U\n#EXTINF:1,\n{}\n#EXT-X-ENDLIST\n", ""]
)
def test_a_playlist_does_not_open_the_file_that_it_names(cuehall, drawn, text):
    write_clip("named.mp4", [(0, drawn.picture(BALLS))])
    Path("list.mp4").write_text(text.format("named.mp4"))
    status, results, messages = cuehall("track list.mp4")
    assert (status, results) == (2, [])
    assert "list.mp4: This is not an MP4, MOV or WebM video" in messages


@pytest.mark.parametrize(
    ("clip", "cue_ball", "scores"), [("F1", "yellow", False), ("F2n", "yellow", True), ("F4", "white", True)]
)
def test_a_televised_shot_is_followed_with_its_cue_ball_and_verdict(cuehall, clip, cue_ball, scores):
    [track] = cuehall(f"track {reference_file(f'real-clips/carom-{clip}.mp4')}").results
    [fitted] = cuehall("fit -", track).results
    shot = Shot.from_dict(fitted["shot"])
    assert fitted["rmse"] < 0.06
    assert (shot.cue_ball, simulate(shot).verdict.scores) == (cue_ball, scores)
