"""Files of the kinds that people have, each with a command and the results that count as right."""

import json
import shutil
from pathlib import Path

import pytest

INPUTS = Path(__file__).parents[1] / "inputs"
CASES = json.loads((INPUTS / "expected.json").read_text(encoding="utf-8"))


def holds(right, status, out, err, before, after):
    if status != int(right.get("refused", False)):
        return False
    if "says" in right and not any(words.lower() in (out + err).lower() for words in right["says"]):
        return False
    if any((before / name).read_bytes() != (after / name).read_bytes() for name in right.get("keeps", [])):
        return False
    if not right.keys() & {"json", "length", "tokens"}:
        return True
    output = json.loads(out)
    first = output[0] if isinstance(output, list) and output else output or {}
    tokens = [token for sentence in first.get("preview", []) for token in sentence]
    return (
        len(output) == right.get("length", len(output))
        and all(tokens.count(token) == count for token, count in right.get("tokens", {}).items())
        and all(
            first.get(key) == (pytest.approx(value, abs=0.002) if isinstance(value, float) else value)
            for key, value in right.get("json", {}).items()
        )
    )


@pytest.mark.parametrize("case", CASES, ids=[case["folder"] for case in CASES])
def test_an_input_gives_a_right_result(case, run, tmp_path):
    folder = INPUTS / case["folder"]
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    status, out, err = run(*case["command"])
    assert any(holds(right, status, out, err, folder, tmp_path) for right in case["right"]), (status, out, err)
