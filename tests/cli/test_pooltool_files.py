import shutil
from pathlib import Path

import pytest

from cuehall import from_pooltool, simulate
from tests.inputs import INPUTS


@pytest.mark.parametrize(
    "name", ["pooltool-cue-without-squirt.json", "pooltool-next-stroke-after-a-shot.msgpack"]
)
def test_a_file_that_pooltool_saved_is_played_and_solved(cuehall, name):
    shutil.copy(INPUTS / name, name)
    assert cuehall(f"simulate {name}") == (0, [simulate(from_pooltool(name)).to_dict()], "")
    assert cuehall(f"solve {name} --seconds 0.02").results[0]["options"]


@pytest.mark.parametrize(
    ("content", "cause"), [(b"\xc1", "not valid msgpack"), (b"\x01", "not a pooltool System")]
)
def test_another_msgpack_file_is_refused(cuehall, content, cause):
    Path("other.msgpack").write_bytes(content)
    ran = cuehall("simulate other.msgpack")
    assert (ran.status, cause in ran.messages) == (2, True)
