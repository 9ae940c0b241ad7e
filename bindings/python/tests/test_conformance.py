import copy
import json
import runpy
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[3] / "conformance"
RUNNER = runpy.run_path(str(FOLDER / "functions.py"))
CASES = [
    pytest.param(file.stem, case, id=f"{file.stem}: {case['name']}")
    for file in sorted(FOLDER.glob("cases/*.jsonl"))
    for case in map(json.loads, file.read_bytes().splitlines())
]


@pytest.mark.parametrize(("function", "case"), CASES)
def test_case(function, case):
    arguments = copy.deepcopy(case["input"])
    expected = {key: case[key] for key in ("output", "error") if key in case}
    assert RUNNER["run"](function, arguments) == RUNNER["as_json"](expected)
    assert arguments == case["input"]
