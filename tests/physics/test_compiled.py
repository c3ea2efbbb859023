import os
import shutil
import subprocess
import sys

import pytest

from cuehall.physics.compiled import PHYSICS, digest

SCRIPT = """
from cuehall.physics.cushion import final_slip
print(final_slip(6.0, 0.85, 1.8), sum(final_slip.stats.cache_hits.values()))
"""


@pytest.fixture
def package(tmp_path):
    shutil.copytree(PHYSICS, tmp_path / "physics")
    (tmp_path / "search.py").write_text("@kernel\ndef search(): ...\n")
    (tmp_path / "words.py").write_text("HELLO = 'a kernel of truth'\n")
    return tmp_path


@pytest.mark.parametrize(
    ("edited", "stale"),
    [("physics/state.py", [True, True]), ("search.py", [False, True]), ("words.py", [False, False])],
)
def test_an_edit_renews_the_cache_of_the_kernels_that_can_reach_it(package, edited, stale):
    before = {inner: digest(package, within_physics=inner) for inner in (True, False)}
    (package / edited).write_text((package / edited).read_text() + "# edited\n")
    assert [digest(package, within_physics=inner) != old for inner, old in before.items()] == stale


def cache_hits(folder):
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(folder)}
    slip, hits = subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment, text=True).split()
    assert float(slip) == pytest.approx(-0.475)
    return int(hits)


def test_the_second_start_loads_compiled_code(tmp_path):
    assert [cache_hits(tmp_path), cache_hits(tmp_path)] == [0, 1]


def test_a_cached_kernel_follows_an_edit_to_its_callee_in_another_file(tmp_path):
    physics = tmp_path / "cuehall/physics"
    shutil.copytree(PHYSICS, physics)
    (physics.parent / "__init__.py").touch()
    start = "from cuehall.physics.compiled import kernel\n"
    (physics / "caller.py").write_text(
        f"{start}from .callee import inner\n@kernel\ndef outer(): return inner()"
    )
    script = "from cuehall.physics.caller import outer; print(outer(), len(outer.stats.cache_hits))"
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "PYTHONPATH": str(tmp_path)}
    printed = []
    for value in (1, 1, 22):
        (physics / "callee.py").write_text(f"{start}@kernel\ndef inner(): return {value}")
        printed += [
            subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).strip()
        ]
    assert printed == ["1 0", "1 1", "22 0"]


def test_kernels_run_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert cache_hits(tmp_path / "file" / "cache") == 0


@pytest.mark.parametrize(("kind", "share"), [("nbi", 0), ("nbc", 0.5)])
def test_a_cache_file_that_is_empty_or_cut_is_replaced(tmp_path, kind, share):
    cache_hits(tmp_path)
    (file,) = tmp_path.rglob(f"*.{kind}")
    os.truncate(file, int(share * file.stat().st_size))
    assert [cache_hits(tmp_path), cache_hits(tmp_path)] == [0, 1]
