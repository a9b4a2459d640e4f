"""Axes and the bias test through periods, against plain loops."""

import math
import statistics

import numpy as np
import pytest
from scipy import stats

import explorer
from explorer.features.axes.directions import Axis
from explorer.features.axes.state import FollowOptions
from explorer.features.axes.weat import WeatOptions
from explorer.features.compare.noise import Noise, NoiseOptions, Packed, fingerprint
from explorer.features.periods.figures import course_scene, points_table
from explorer.features.periods.following import follow_axis, follow_bias
from explorer.features.periods.periods import Periods
from explorer.space.space import Space
from trainers.base.errors import UserError

WORDS = [f"w{at}" for at in range(40)]
HIGH, LOW = WORDS[:4], WORDS[4:7]
AXIS = Axis(high=", ".join(HIGH), low=", ".join(LOW))
OPTIONS = FollowOptions()


def space(name, seed, counts=None, without=(), dimensions=12):
    vectors = np.random.default_rng(seed).standard_normal((len(WORDS), dimensions)).astype(np.float32)
    kept = [at for at, word in enumerate(WORDS) if word not in without]
    seen = np.array([(counts or {}).get(WORDS[at], 100) for at in kept])
    return Space(name, [WORDS[at] for at in kept], vectors[kept], counts=seen)


def with_repeats(spaces, runs=4):
    random = np.random.default_rng(9)
    repeats = [
        [Packed.of(one.words, one.vectors + 0.3 * random.standard_normal(one.vectors.shape)) for one in spaces]
        for _run in range(runs)
    ]
    return Noise(NoiseOptions(repeats=runs), list(map(fingerprint, spaces)), False, repeats, None)


def unit(one, word):
    vector = one.vector(word).astype(float)
    return vector / np.linalg.norm(vector)


def place(one, lists):
    high, low = (sum(unit(one, word) for word in words) / len(words) for words in lists)
    return unit(one, "w20") @ (high - low) / np.linalg.norm(high - low)


def effect(one, lists):
    x, y, a, b = lists

    def association(word):
        near = [statistics.mean(unit(one, word) @ unit(one, other) for other in side) for side in (a, b)]
        return near[0] - near[1]

    first, second = [association(word) for word in x], [association(word) for word in y]
    return (statistics.mean(first) - statistics.mean(second)) / statistics.stdev(first + second)


def interval(measure, lists, repeats):
    """`measure` takes the lists, and the number of a repeat or None."""
    parts = []
    for at, words in enumerate(lists):
        rests = [[other for other in words if other != word] for word in words]
        values = [measure([*lists[:at], rest, *lists[at + 1 :]], None) for rest in rests]
        parts.append(((len(words) - 1) * statistics.pvariance(values), len(words) - 1))
    if repeats:
        parts.append((statistics.variance(measure(lists, run) for run in range(repeats)), repeats - 1))
    total = sum(variance for variance, _freedom in parts)
    reach = stats.t.ppf(0.975, total**2 / sum(variance**2 / freedom for variance, freedom in parts)) * math.sqrt(total)
    value = measure(lists, None)
    return value, value - reach, value + reach


@pytest.mark.parametrize("runs", [0, 4])
@pytest.mark.parametrize("is_test", [False, True])
def test_points_changes_and_intervals_are_those_of_plain_loops(runs, is_test):
    spaces = [space("early", 1, dimensions=30), space("middle", 2), space("late", 3, dimensions=40)]
    noise = with_repeats(spaces, runs)
    periods = Periods(spaces, noise)
    lists = [WORDS[10:15], WORDS[15:19], HIGH, LOW] if is_test else [HIGH, LOW]
    if is_test:
        (line,) = follow_bias(periods, lists, "XYAB", OPTIONS, WeatOptions()).lines
    else:
        (line,) = follow_axis(periods, AXIS, ["w20"], OPTIONS).lines

    def measure(at, lists, run):
        return (effect if is_test else place)(spaces[at] if run is None else noise.repeats[run][at].space(), lists)

    for at, point in enumerate(line.points):
        wanted = interval(lambda lists, run, at=at: measure(at, lists, run), lists, runs)
        most = 1 / statistics.stdev([1] * 5 + [0] * 4) if is_test else 1
        assert point[1:4] == pytest.approx(np.clip(wanted, -most, most), abs=1e-5)
        alone = explorer.from_arrays(spaces[at].words, spaces[at].vectors)
        if is_test:
            assert (point.value, point.p) == pytest.approx(alone.weat(*lists)[:2], abs=1e-5)
        else:
            assert point.value == pytest.approx(alone.axis(HIGH, LOW, words=["w20"])[0].score, abs=1e-5)
    change = interval(lambda lists, run: measure(2, lists, run) - measure(0, lists, run), lists, runs)
    assert line.change[:2] == ("early", "late") and line.change[2:] == pytest.approx(change, abs=1e-5)


def test_the_intervals_cover_the_axis_that_endless_lists_would_give():
    random = np.random.default_rng(0)
    poles = random.standard_normal((2, 20))
    target = poles[0] - poles[1] + 2 * random.standard_normal(20)

    def ends(count):
        return [pole + 0.7 * random.standard_normal((count, 20)) for pole in poles]

    high, low = ((one / np.linalg.norm(one, axis=1, keepdims=True)).mean(axis=0) for one in ends(50_000))
    truth = target @ (high - low) / np.linalg.norm(target) / np.linalg.norm(high - low)
    words = WORDS[:17]
    spaces = [Space(f"draw {at}", words, np.vstack([*ends(8), target]).astype(np.float32)) for at in range(200)]
    axis = Axis(high=",".join(words[:8]), low=",".join(words[8:16]))
    (line,) = follow_axis(Periods(spaces), axis, words[16:], OPTIONS).lines
    assert 0.9 <= np.mean([point.low <= truth <= point.high for point in line.points]) <= 0.99


def test_a_thinned_end_or_a_rare_word_gives_no_confident_point():
    spaces = [
        space("sound", 1, {"w0": 9}),
        space("halved", 2, {"w0": 5}, without=["w1"]),
        space("emptied", 3, without=LOW),
        space("rare", 4, {"w20": 7}),
        space("absent", 5, without=["w20"]),
        space("sound again", 6),
    ]
    course = follow_axis(Periods(spaces), AXIS, ["w20"], OPTIONS)
    (line,) = course.lines
    assert [point.doubt for point in line.points] == [
        "",
        "The high end has only 2 of its 4 words.",
        "The low end has no word left.",
        "It was seen only 7 times.",
        "It has no vector, being rare or absent.",
        "",
    ]
    assert line.points[0].value == pytest.approx(place(spaces[0], [HIGH[1:], LOW]), abs=1e-6)
    assert "w0 in sound; w0, w1 in halved; w4, w5, w6 in emptied" in course.notes[0]
    (trend,) = course_scene(course).trends.series
    assert np.isnan(trend.values).tolist() == [False, False, True, False, True, False]
    assert trend.doubtful == np.isnan(trend.lows).tolist() == [False, True, True, True, True, False]
    assert [row[-1] for row in points_table(course).rows] == [point.doubt for point in line.points]

    test = follow_bias(Periods(spaces), [WORDS[10:14], WORDS[14:18], HIGH, LOW], "XYAB", OPTIONS, WeatOptions())
    assert [point.doubt[:20] for point in test.lines[0].points[:3]] == [
        "",
        "The list A has only ",
        "The list B has no wo",
    ]
    assert test.lines[0].points[2].p is None


def test_a_word_that_the_repeats_lack_is_doubtful():
    spaces = [space("early", 1), space("late", 2)]
    noise = with_repeats(spaces)
    for run in noise.repeats[:2]:
        run[1] = Packed(run[1].words[:20], run[1].directions[:20])
    (line,) = follow_axis(Periods(spaces, noise), AXIS, ["w20"], OPTIONS).lines
    assert [point.doubt for point in line.points] == ["", "Too few of the repeats have it."] and not line.change


def test_single_words_without_repeats_give_no_interval_and_say_so():
    course = follow_axis(Periods([space("early", 1), space("late", 2)]), Axis(high="w0 - w1"), "w20, W20", OPTIONS)
    assert [point.low for line in course.lines for point in line.points] == [None, None]
    assert course.sources.startswith("There are no intervals")


def test_with_no_words_the_one_that_moved_is_found_whatever_the_rotation():
    early = space("early", 1)
    vectors = early.vectors.copy()
    direction = early.unit(early.rows(HIGH)).mean(axis=0) - early.unit(early.rows(LOW)).mean(axis=0)
    vectors[30] = -np.sign(vectors[30] @ direction) * direction
    late = Space("late", WORDS, (vectors @ stats.ortho_group.rvs(12, random_state=0)).astype(np.float32))
    moved, still, *_rest = follow_axis(Periods([early, late]), AXIS, [], OPTIONS).lines
    assert moved.name == "w30" and abs(moved.change.value) > 1 and abs(still.change.value) < 1e-5


@pytest.mark.parametrize(
    ("axis", "words", "said"),
    [
        (Axis(high="qq, zz", low="w1"), ["w20"], "The high end has no word that the spaces know, among qq, zz"),
        (Axis(high="w1", low="w1"), ["w20"], "cancel out"),
        (Axis(high=",", low="w1"), ["w20"], "The high end has no word"),
        (AXIS, ["qq"], "No period can place “qq”"),
    ],
)
def test_what_cannot_be_followed_is_refused(axis, words, said):
    with pytest.raises(UserError, match=said):
        follow_axis(Periods([space("early", 1), space("late", 2)]), axis, words, OPTIONS)
