"""Files as people really have them. cases/expected.json gives the right result of each."""

import json

import pytest

import explorer
from tests.making import CASES

EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def cases(refused):
    chosen = [case for case in EXPECTED if (case["outcome"] == "refused") == refused]
    return pytest.mark.parametrize("case", chosen, ids=[case["file"] for case in chosen])


def mentions(message, case):
    return any(part in message.lower() for part in case["message_mentions"])


@cases(refused=False)
def test_it_loads(case):
    space = explorer.load(CASES / case["file"])
    assert list(space.words) == case["words"] and space.vectors.shape == (case["count"], case["dim"])
    for word, vector in (case["vectors"] | case.get("oov_vectors", {})).items():
        assert space.vector(word) == pytest.approx(vector, rel=1e-5, abs=1e-7)
    if case["outcome"] == "loads":
        assert space.warnings == []
    else:
        assert mentions(" ".join(space.warnings), case)
        assert all(f"line {line}" in " ".join(space.warnings) for line in case.get("lines", []))


@cases(refused=True)
def test_it_is_refused(case):
    with pytest.raises(explorer.UserError) as caught:
        explorer.load(CASES / case["file"])
    assert mentions(str(caught.value), case)
