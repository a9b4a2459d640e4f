"""A measured number is written one way, and only `scores.py` says how."""

import re

import numpy as np
import pytest

from tests.making import ROOT
from trainers.base import scores
from trainers.base.wording import _

# What these write is no score: progress, a length, a time, a size in bytes, a count or an option's own value.
NOT_SCORES = re.compile(
    r"completed|stopped_at|fraction|seconds|started|width|height|^x$|size / |epoch|gamma|ratio|rate|abs\(weight"
)


@pytest.mark.parametrize(
    ("write", "value", "expected"),
    [
        (scores.as_score, 0.79349, "0.793"),
        (scores.as_score, np.float32(-0.25), "-0.250"),
        (scores.as_score, -0.0004, "0.000"),
        (scores.as_score, None, "–"),
        (scores.as_short_score, -0.004, "0.00"),
        (scores.as_percent, 0.8, "80.0%"),
        (scores.as_percent, 1, "100.0%"),
        (scores.as_percent, 0.99996, ">99.9%"),
        (scores.as_percent, 0.00996, "1.0%"),
        (scores.as_percent, 0.0012, "0.12%"),
        (scores.as_percent, 1e-9, "<0.01%"),
        (scores.as_percent, 0, "0.0%"),
        (scores.as_share, 0.357, "36%"),
        (scores.as_share, 0.004, "<1%"),
        (scores.as_share, 0.996, ">99%"),
        (scores.as_amount, 1204.46, "1,204.5"),
        (scores.as_p, 0.04996, "0.049"),
        (scores.as_p, 0.05, "0.050"),
        (scores.as_p, 0.00007, "<0.001"),
        (scores.stated_p, 0.0153, "p = 0.015"),
        (scores.stated_p, 0.00007, "p < 0.001"),
    ],
)
def test_each_kind_of_number_has_its_form(write, value, expected):
    assert write(value) == expected


def test_a_coverage_cannot_be_taken_for_an_accuracy():
    assert scores.as_coverage(13_901, 19_544) == "13,901/19,544"


def test_a_message_names_the_form():
    assert _("{cosine:score}, {right:percent}, {n:,}", cosine=-0.5, right=0.8, n=1000) == "-0.500, 80.0%, 1,000"


def test_no_other_module_rounds_a_score():
    found = []
    for path in [*ROOT.glob("explorer/**/*.py"), *ROOT.glob("trainers/**/*.py")]:
        rounded = re.findall(r"\{([^{}\n]*):[+z,\d]*\.\d[f%]\}", path.read_text(encoding="utf-8"))
        found += [(path.name, value) for value in rounded if not NOT_SCORES.search(value)]
    assert [one for one in found if one[0] != "scores.py"] == []
