"""The synthesised sounds and music, rendered offline in a real browser and measured."""

import shutil
import subprocess
from base64 import b64decode
from dataclasses import asdict
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from scipy import signal

from tests.pool.lightning.racks import Sitting

HERE = Path(__file__).parent
RATE = 44_100


@pytest.fixture(scope="module")
def studio(browser, tmp_path_factory):
    script = tmp_path_factory.mktemp("sounds") / "sounds.js"
    command = [shutil.which("npm"), "exec", "--no", "--", "rolldown", HERE / "sounds.ts"]
    flags = ["--format", "iife", "--name", "sounds", "--file", script]
    subprocess.run([*command, *flags], cwd=HERE.parent.parent / "client", check=True, capture_output=True)
    page = browser.new_page()
    page.add_script_tag(path=script)
    assert page.evaluate("sounds.RATE") == RATE
    yield page
    page.close()


def render(studio, what, *arguments):
    encoded = studio.evaluate("([what, rest]) => sounds[what](...rest)", [what, list(arguments)])
    return np.frombuffer(b64decode(encoded), np.float32).astype(float)


def loudness(wave):
    return np.sqrt(np.mean(wave**2))


def brightness(wave):
    """The spectrum's centre of energy, in Hz."""
    return np.average(np.fft.rfftfreq(len(wave), 1 / RATE), weights=np.abs(np.fft.rfft(wave)) ** 2)


def envelope(wave, seconds):
    size = round(seconds * RATE)
    return np.sqrt(np.mean(wave[: len(wave) // size * size].reshape(-1, size) ** 2, axis=1))


def sharpest_edge(wave):
    """A click has energy up to the top of the spectrum, where the trio plays next to nothing."""
    return np.abs(signal.sosfilt(signal.butter(8, 18_000, "high", fs=RATE, output="sos"), wave)).max()


@pytest.mark.parametrize("sound", ["cue", "ball", "cushion"])
def test_more_force_is_louder(studio, sound):
    levels = [loudness(render(studio, "effect", sound, speed)) for speed in (0.3, 1, 3, 8)]
    assert all(louder > 1.25 * softer > 0 for softer, louder in pairwise(levels))


def test_a_soft_clack_is_duller_than_a_hard_one_and_a_rail_is_duller_still(studio):
    rail, soft, hard = (
        brightness(render(studio, "effect", *sound)) for sound in [("cushion", 3), ("ball", 0.3), ("ball", 6)]
    )
    assert rail < 400 < soft < hard / 1.5
    assert hard > 2000


def test_a_pocket_rattles_and_then_drops(studio):
    wave = render(studio, "effect", "pocket", 2)[round(studio.evaluate("sounds.LEAD_IN") * RATE) - 500 :]
    rattle, drop = wave[: RATE // 5], wave[RATE // 5 :]
    levels = envelope(rattle, 0.005)
    assert len(signal.find_peaks(levels, prominence=levels.max() / 10)[0]) >= 3
    assert brightness(drop) < brightness(rattle) / 2
    assert np.abs(drop).max() > np.abs(rattle).max() / 2


def test_a_menu_click_is_faint(studio):
    click, clack = (np.abs(render(studio, "effect", sound, 1)).max() for sound in ("click", "ball"))
    assert 0.01 < click < clack / 2


def test_a_full_break_over_the_music_does_not_clip(studio):
    shot = Sitting().shoot(aim=0, power=1)
    impacts = [asdict(impact) for impact in shot.playback.impacts if impact.t < 1.5]
    assert len(impacts) > 15
    peaks = np.abs(render(studio, "shot", shot.stroke.speed, impacts, 2))
    assert 0.5 < peaks.max() < 0.99
    # Nor is it flattened against a ceiling just below full scale.
    assert np.count_nonzero(peaks > 0.95) < 10


def test_the_music_goes_round_with_no_gap_and_no_click(studio):
    chorus = studio.evaluate("sounds.CHORUS_SECONDS")
    wave = render(studio, "music", chorus - 4, 8)
    seam, after = wave[round(3.5 * RATE) : round(4.5 * RATE)], wave[5 * RATE :]
    assert envelope(seam, 0.05).min() > loudness(after) / 6
    clicked = wave.copy()
    clicked[4 * RATE :] += 0.01
    assert sharpest_edge(wave) < sharpest_edge(clicked) / 2
    # The second chorus is the first again, once the room has forgotten the last bar.
    first = render(studio, "music", 0, 4)[RATE:]
    assert envelope(after, 0.1)[10:] == pytest.approx(envelope(first, 0.1)[10:], rel=0.1)


def test_the_piano_is_in_tune(studio):
    wave = render(studio, "music", 0, 0.8)
    spectrum = np.abs(np.fft.rfft(wave * np.hanning(len(wave)), 2**18))
    hertz = np.fft.rfftfreq(2**18, 1 / RATE)
    for note in 87.31, 220.0, 261.63, 329.63, 392.0:  # F2 in the bass, under A3 C4 E4 G4.
        near = np.abs(np.log2(hertz.clip(1) / note)) < 1 / 18
        assert hertz[near][spectrum[near].argmax()] == pytest.approx(note, rel=0.005)
        assert spectrum[near].max() > spectrum.max() / 20
