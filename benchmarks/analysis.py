"""How well a stroke is recovered: python benchmarks/analysis.py [made] [match] [clips] [pool] [--in FOLDER]

`made` is tracks with a phone's faults, `match` the tracked match as a phone might see it, `clips` rendered
video, and `pool` the real pool clips. The ranges were tuned on other seeds, on the match's other shots, and
on no clip. The clips are rendered into the folder unless they are there, which takes some minutes.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from figures import REFERENCE, figure, heading, skipped
from footage.strokes import random_position, with_random_stroke
from footage.tracks import on_another_table, phone_track, thinned
from platformdirs import user_cache_path
from tracked_match import ABSENT, TRACKS

import cuehall
from cuehall.tracking.fitting import rmse_of

SEEDS = range(1000, 1040)
RATES = 30, 25, 60, 30, 10
REPLAY = "pool-game1_clip2"
"""It shows the first clip's shot again, at a changing pace, so nothing is calibrated on it."""
LIVELIER = {"cushion_restitution": 1.0, "cushion_restitution_fade": 0.035}
"""Near what Mathavan, Jackson and Parkin (2009) measured on a snooker table."""


def report(title, cases, *, errors_have_targets=False):
    """Each case is the true shot, its verdict, the fit and the analysis."""
    heading(f"{title}: {len(cases)} shots, {sum(not case[3].played for case in cases)} tracked only")
    missed = set()
    for name, unit, target in (
        ("thickness", "", None),
        ("side", " tip", 0.3),
        ("follow", " tip", 0.3),
        ("speed", "%", 5),
    ):
        errors, widths, inside, wanted = [], [], 0, 0
        for number, (shot, _, _, found) in enumerate(cases):
            cut = cuehall.thickness(shot)
            true = cut and cut.thickness if name == "thickness" else getattr(shot.stroke, name)
            wanted += true is not None
            if true is not None and found.played and (said := getattr(found.played, name)):
                scale = 100 / true if name == "speed" else 1
                errors.append(scale * abs(said.value - true))
                widths.append(scale * (said.high - said.low) / 2)
                inside += (holds := said.low <= true <= said.high)
                missed |= set() if holds else {number}
        # A figure that is unknown counts as the worst error.
        error = np.median(errors + [np.inf] * (wanted - len(errors)))
        goal = (f"{target}{unit}", error <= target) if target and errors_have_targets else ()
        figure(
            f"{name}: median error, and half the range",
            f"{error:.2f} and {np.median(widths):.2f}{unit}",
            *goal,
        )
        figure(
            "    inside the range, of those known",
            f"{inside} of {len(errors)} ({wanted})",
            "85%",
            inside >= 0.85 * len(errors),
        )
    followed = sum(bool(case[3].played) for case in cases)
    figure("every known figure inside its range", f"{followed - len(missed)} of {followed}")
    verdicts = [
        found.scores if found.scores is None else found.scores == scores
        for _, scores, _, found in cases
        if scores is not None
    ]
    figure(
        "verdicts right, unknown and wrong",
        ", ".join(str(verdicts.count(each)) for each in (True, None, False)),
    )
    plain = np.median([stroke_errors(shot.stroke, fitted.stroke) for shot, _, fitted, _ in cases], axis=0)
    figure("fit's own stroke: side, follow and speed", "{:.2f}, {:.2f} tip, {:.1f}%".format(*plain))


def stroke_errors(true, found):
    return (
        abs(found.side - true.side),
        abs(found.follow - true.follow),
        100 * abs(found.speed / true.speed - 1),
    )


def case_of(shot, scores, track):
    fitted = cuehall.fit(track)
    return shot, scores, fitted, cuehall.analyse(fitted)


def made(_):
    for title, other in (
        ("Made tracks, on the default table", False),
        ("Made tracks, on other tables", True),
    ):
        cases = []
        for seed in SEEDS:
            random = np.random.default_rng([seed, other])
            shot = with_random_stroke(
                random_position("three_cushion" if seed % 6 else "nine_ball", random), random
            )
            shot = on_another_table(shot, random) if other else shot
            track = phone_track(shot, random, RATES[seed % len(RATES)])
            cases.append(case_of(shot, cuehall.simulate(shot).verdict.scores, track))
        report(title, cases)


def match(_):
    if not TRACKS.exists():
        return skipped("the tracked match", ABSENT)
    scored, cases, tracks = (
        json.loads(TRACKS.with_name("made.json").read_text()),
        [],
        cuehall.read_tracks(TRACKS)[1::2],
    )
    for number, track in enumerate(tracks):
        if (whole := cuehall.analyse(track)).played:
            cases.append(
                case_of(whole.shot, scored.get(track.id), thinned(track, np.random.default_rng(number)))
            )
    report("The match at 25 frames a second with 5 mm of noise, against the whole tracks", cases)
    return figure("whole tracks that are tracked only", f"{len(tracks) - len(cases)} of {len(tracks)}")


def tracked(path, game):
    from cuehall.camera.video.shots import track_video
    from cuehall.game.refusal import RefusalError

    try:
        with path.open("rb") as file:
            return list(track_video(file, game=game))
    except RefusalError as refusal:
        print(f"  {path.name}: {refusal}")
        return []


def clips(folder):
    from render_clips import TAKES, render_missing

    names = [name for name, take in TAKES.items() if name.startswith("held") and take.shots]
    render_missing(folder, names)
    cases, lost = [], 0
    for name in names:
        truth = json.loads((folder / f"{name}.json").read_text())
        filmed = tracked(folder / f"{name}.mp4", truth["game"])
        for true in truth["shots"]:
            if track := next(
                (each.track for each in filmed if each.start < true["start"] + 1 < each.end), None
            ):
                cases.append(case_of(cuehall.Shot.from_dict(true["shot"]), true["scores"], track))
            else:
                lost += 1
    report("Rendered clips that were held out, from the video", cases, errors_have_targets=True)
    figure("shots that were not found in their clip", str(lost))


def moving_error(fitted):
    moved = {name: trail for name, trail in fitted.track.balls.items() if trail.moves()}
    return 100 * rmse_of(moved, cuehall.simulate(fitted.shot), fitted.start)


def pool(_):
    if not (paths := sorted(REFERENCE.glob("real-clips/pool-*.mp4"))):
        return skipped("real pool clips", "they are not here; CUEHALL_REFERENCE names their folder")
    tracks = {path.stem: found[0].track for path in paths if (found := tracked(path, "eight_ball"))}
    heading("Real pool clips: the moving balls' RMSE by default, with livelier cushions, and calibrated")
    for name, track in tracks.items():
        others = [other for key, other in tracks.items() if key not in (name, REPLAY)]
        tried = None, LIVELIER, cuehall.calibrate(others)
        errors = (moving_error(cuehall.fit(track, physics=each)) for each in tried)
        note = "" if cuehall.analyse(track).played else ", tracked only"
        figure(name + note, "{:.1f}, {:.1f} and {:.1f} cm".format(*errors))
    return None


if __name__ == "__main__":
    parts = {part.__name__: part for part in (made, match, clips, pool)}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=parts)
    parser.add_argument("--in", dest="folder", type=Path, default=user_cache_path("cuehall") / "clips")
    arguments = parser.parse_args()
    for name in arguments.parts:
        parts[name](arguments.folder)
