"""Every cause of a refusal has one name, words in the page's catalogue, and a place in docs/http.md."""

import json
import re
from collections import defaultdict
from pathlib import Path
from string import Formatter

import cuehall.camera.reasons
import cuehall.server.app  # noqa: F401 (it imports every list of reasons)
from cuehall.game.refusal import Reason
from cuehall.server.http.refusals import status_of

ROOT = Path(__file__).parents[2]
REASONS = [reason for area in Reason.__subclasses__() for reason in area.__members__.items()]
PARAMS = {
    name.lower(): [field for _, field, _, _ in Formatter().parse(reason.detail) if field]
    for name, reason in REASONS
}


def rows():
    """The table in docs/http.md."""
    by_status = defaultdict(list)
    for name, reason in sorted(REASONS):
        params = ", ".join(f"`{param}`" for param in PARAMS[name.lower()])
        by_status[status_of(reason.kind)].append(f"`{name.lower()}`" + (f" ({params})" if params else ""))
    return [
        f"| {status} | `{code}` | {', '.join(names)} |" for (status, code), names in sorted(by_status.items())
    ]


def test_each_name_stands_for_one_cause():
    assert len(PARAMS) == len(REASONS)
    # Two members of an Enum with the same kind and words would be one, under the first name.
    assert [name for name, reason in REASONS if reason.name != name] == []


def test_each_reason_is_worded_with_only_the_params_that_it_has():
    files = ROOT.glob("client/src/words/en/refusals/*.json")
    words = {name: text for file in files for name, text in json.loads(file.read_bytes()).items()}
    assert words.keys() - {"refused"} == PARAMS.keys()
    for name, params in PARAMS.items():
        without_cases = re.sub(r"(?<=[,}]) \w+ \{[^{}]*(?=\})", "", words[name])
        assert set(re.findall(r"\{(\w+)[,}]", without_cases)) <= set(params), name


def test_the_http_page_lists_each_reason():
    listed = re.findall(r"^\| \d{3} \| `.*", (ROOT / "docs/http.md").read_text(encoding="utf-8"), re.M)
    assert listed == rows(), "\n".join(["The table should be:", *rows()])
