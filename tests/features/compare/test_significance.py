"""The tests of change, against brute force, scipy, and texts in which nothing has changed."""

import itertools
from contextlib import closing

import numpy as np
import pytest
from scipy import stats

import explorer
from explorer.features.compare import contexts
from explorer.features.compare.comparison import Series
from explorer.features.compare.context_change import context_changes
from explorer.features.compare.documents import Deck
from explorer.features.compare.frequency_change import frequency_changes
from explorer.features.compare.groups import SplitOptions, split_folder
from explorer.features.compare.noise import NoiseOptions
from explorer.features.compare.occurrences import SCALE, Occurrences
from explorer.features.compare.permutation import benjamini_hochberg
from explorer.features.compare.study import measure_noise
from explorer.features.concordance.state import PassagesState
from explorer.formats.reading import read_space
from tests.periods import QUICK, dated_folder
from trainers.corpus.options import CorpusOptions
from trainers.model import load_record


def occurrences(counts, means, first, sizes=None):
    """`counts` is (words, texts) and `means` is (words, texts, dimensions). The `first` texts make the first group."""
    rows, parts = np.nonzero(counts)
    texts = counts.shape[1]
    return Occurrences(
        words=[f"w{row}" for row in range(len(counts))],
        texts=[first, texts - first],
        is_cut=[False, False],
        groups=(np.arange(texts) >= first).astype(np.int32),
        sizes=np.full(texts, 10_000) if sizes is None else sizes,
        starts=np.searchsorted(rows, np.arange(len(counts) + 1)),
        parts=parts,
        counts=counts[rows, parts],
        contexts=np.rint(SCALE * means[rows, parts].clip(-1, 1)).astype(np.int8),
    )


def noisy_means(counts, random):
    """Each text has its habit, and its mean is the noisier the fewer uses it has."""
    deviations = 0.12 * np.sqrt(0.1 + 1 / counts.clip(min=1))
    return 0.1 + deviations[..., None] * random.normal(size=(*counts.shape, 16))


def test_q_is_scipys_and_passes_over_untested_words():
    p = np.random.default_rng(0).random(300).round(2) ** 3
    q = benjamini_hochberg(np.insert(p, 7, np.nan))
    assert np.isnan(q[7]) and np.delete(q, 7) == pytest.approx(stats.false_discovery_control(p))


def test_the_effect_and_p_are_those_of_every_deal_worked_out_by_hand():
    random = np.random.default_rng(0)
    counts = random.integers(1, 9, (40, 9))
    means = noisy_means(counts, random)
    means[:3, 4:, 0] += np.array([[0], [0.15], [0.4]])
    found = occurrences(counts, means, 4)
    result = context_changes(found, found.words[:3], (0, 1))
    every = found.contexts.reshape(40, 9, -1) / SCALE
    roots = np.broadcast_to(np.sqrt(counts)[..., None], every.shape)
    offsets = every - np.average(every, axis=1, weights=roots, keepdims=True)
    styles = np.average(offsets, axis=0, weights=roots)
    for row in range(3):
        weights = np.sqrt(counts[row])
        style = styles - np.average(styles, axis=0, weights=weights)
        slope = np.linalg.lstsq((roots[row] * style).reshape(-1, 1), (roots[row] * offsets[row]).ravel())[0]
        centred = offsets[row] - np.clip(slope, 0, 1) * style

        def by_hand(first, centred=centred, weights=weights):
            second = set(range(9)) - set(first)
            distance = variance = 0
            for left, right, factor in ((first, first, 1), (second, second, 1), (first, second, -2)):
                pairs = [(d, e) for d in left for e in right if d != e]
                total = sum(weights[d] * weights[e] for d, e in pairs)
                for d, e in pairs:
                    share = weights[d] * weights[e] / total
                    distance += factor * share * centred[d] @ centred[e]
                    variance += 2 * abs(factor) * share**2 * (centred[d] @ centred[d]) * (centred[e] @ centred[e])
            return distance, distance / np.sqrt(variance)

        distances, statistics = np.transpose([by_hand(first) for first in itertools.combinations(range(9), 4)])
        assert result.distances[row] == pytest.approx(distances[0])
        assert result.p[row] == pytest.approx(np.mean(statistics >= statistics[0]), rel=0.35)
    assert result.p[2] < 0.02 < result.p[0]


def test_a_word_that_only_became_commoner_has_not_changed():
    random = np.random.default_rng(0)
    counts = np.hstack([random.poisson(0.7, (600, 20)), random.negative_binomial(1, 0.1, (600, 30))])
    found = occurrences(counts, noisy_means(counts, random), 20)
    result = context_changes(found, found.words, (0, 1))
    assert stats.kstest(result.p, "uniform").pvalue > 0.01 and 0.025 < np.mean(result.p < 0.05) < 0.075
    assert benjamini_hochberg(result.p).min() > 0.05


def test_the_effect_does_not_depend_on_the_count_and_one_change_among_many_passes():
    random = np.random.default_rng(0)
    counts = np.repeat([[1], [30]], 100, axis=0) * np.ones(24, int)
    means = noisy_means(counts, random)
    lone = means.copy()
    lone[150, 12:, 0] += 0.3
    found = occurrences(counts, lone, 12)
    assert np.flatnonzero(benjamini_hochberg(context_changes(found, found.words, (0, 1)).p) < 0.05).tolist() == [150]
    means[::2, 12:, 0] += 0.3
    means[1::2, 12:, 0] -= 0.3
    distances = context_changes(occurrences(counts, means, 12), found.words, (0, 1)).distances
    assert distances.reshape(2, -1).mean(axis=1) == pytest.approx([0.09, 0.09], rel=0.1)


def test_a_style_that_moves_all_words_is_no_change_even_for_one_that_it_leaves_alone():
    random = np.random.default_rng(0)
    counts = np.full((200, 24), 10)
    means = noisy_means(counts, random)
    means[1:, 12:, 0] += 0.3
    means[7, 12:, 1] += 0.15
    found = occurrences(counts, means, 12)
    result = context_changes(found, found.words, (0, 1))
    assert np.flatnonzero(benjamini_hochberg(result.p) < 0.05).tolist() == [7] and result.changes.argmax() == 7


def test_frequencies_respect_documents():
    random = np.random.default_rng(0)
    sizes = random.integers(2_000, 20_000, 40)
    counts = random.poisson(sizes * random.gamma(0.5, 0.002, (500, 40)))  # each text has its own rate
    counts[0] = np.where(np.arange(40) < 20, 0, sizes // 2000)
    counts[1] = 1
    counts[1, 30] = 900
    changes = frequency_changes(occurrences(counts, np.zeros((500, 40, 1)), 20, sizes), (0, 1), 20)
    found = {one.word: one for one in changes}
    assert changes[0].word == "w0" and [one.word for one in changes if one.above_noise] == ["w0"]
    assert found["w1"].ratio > 20 and found["w1"].p > 0.1 and found["w1"].counts == (20, 919)
    assert found["w1"].per_million[0] == pytest.approx(2e7 / sizes[:20].sum())
    assert stats.kstest([one.p for one in changes], "uniform").pvalue > 0.01


def read(groups, folder, **options):
    reading = CorpusOptions(language="en", **options)
    with closing(Deck(groups, reading)) as deck:
        return contexts.find_occurrences(deck, reading, folder)


def test_contexts_are_those_of_a_plain_loop_however_the_text_is_read(tmp_path, monkeypatch):
    paths = sorted(dated_folder(tmp_path / "novels", texts=6, lines=20).iterdir())
    spaces = []
    common_space = contexts._common_space
    monkeypatch.setattr(contexts, "_common_space", lambda *given: spaces.append(common_space(*given)) or spaces[0])
    monkeypatch.setattr(contexts, "_STRETCH", 37)
    monkeypatch.setattr(contexts, "MOST_PARTS", 3)
    monkeypatch.setattr(contexts, "_MOST_ENTRIES", 120)
    found = read([paths[:6], paths[6:]], tmp_path, drop_words="sea3")
    found.check(2)
    assert len(found.words) == 20 and found.groups.tolist() == [0, 0, 0, 1, 1, 1] and found.texts == [6, 6]
    monkeypatch.setattr(contexts, "_MOST_ENTRIES", 10_000)
    rows = read([paths[:6], paths[6:]], tmp_path, drop_words="sea3").rows
    lines = [line.split() for path in paths[8:10] for line in path.read_text().splitlines()]
    lines = [[word for word in line if word != "sea3"] for line in lines]
    assert found.sizes[4] == sum(map(len, lines))
    for entry in np.flatnonzero(found.parts == 4):
        word = found.words[np.searchsorted(found.starts, entry, "right") - 1]
        around = [
            line[max(0, at - 5) : at] + line[at + 1 : at + 6]
            for line in lines
            for at, one in enumerate(line)
            if one == word
        ]
        sums = np.array([spaces[0][[rows[one] for one in near]].sum(axis=0) for near in around])
        expected = (sums / np.linalg.norm(sums, axis=1, keepdims=True)).mean(axis=0)
        assert found.counts[entry] == len(around) and found.contexts[entry] / SCALE == pytest.approx(
            expected, abs=0.005
        )


def test_any_pair_of_several_groups_is_tested_unless_one_has_too_few_texts(tmp_path):
    folder = dated_folder(tmp_path / "novels", (1700, 1800, 1850, 1900), texts=8, lines=60)
    for year in range(1702, 1708):
        (folder / f"novel-{year}.txt").unlink()
    for year, times in ((1800, 2), (1900, 9)):
        with open(folder / f"novel-{year}.txt", "a") as text:
            text.write("cat1 rare cat2\n" * times)
    few = explorer.study(folder, tmp_path / "out", periods=4, repeats=0, **QUICK)
    assert sum("only 2 texts, too few documents" in one for one in few.warnings) == 1
    assert {one.word for one in few.changes[:2]} == {"cat0", "law0"}
    assert {(one.p, one.q, one.above_noise) for one in (*few.changes, *few.frequencies)} == {(None, None, None)}
    models = sorted((tmp_path / "out").glob("*.lexi"))
    for pair, passing in (((1, 2), set()), ((1, 3), {"cat0", "law0"}), ((3, 2), {"cat0", "law0"})):
        changes = explorer.compare(*models, pair=pair, measure="contexts").changes
        assert {one.word for one in changes[:2] if one.above_noise} == passing
        assert any(one.above_noise for one in changes) == bool(passing)

    spaces = list(map(read_space, models))
    assert "rare or absent" in Series(spaces).absence(1, "rare")
    series = Series(spaces, measure_noise(models, NoiseOptions(repeats=0), PassagesState()))
    assert "used 2 times in 1800-1807" in series.absence(1, "rare") and "not in 1850" in series.absence(2, "rare")


def test_a_test_that_is_too_weak_to_pass_two_words_says_so(tmp_path):
    found = explorer.study(dated_folder(tmp_path / "novels", texts=5, lines=100), tmp_path / "out", repeats=0, **QUICK)
    assert found.changes[0].p == pytest.approx(2 / 252, rel=0.35) and not found.changes[0].above_noise
    assert "p cannot be under 0.0079" in found.warnings[-1]
    models = sorted((tmp_path / "out").glob("*.lexi"))
    series = Series(list(map(read_space, models)), measure_noise(models, NoiseOptions(repeats=0), PassagesState()))
    assert series.cautions((0, 1), [0.008] + [0.5] * 19) and not series.cautions((0, 1), [0.008] * 10 + [0.5] * 10)


def test_raw_chinese_is_tested_and_counted_as_it_is_trained(tmp_path):
    topics = [
        ["学生", "老师", "学校", "教育", "大学", "考试", "课程"],
        ["银行", "市场", "价格", "投资", "企业", "贸易", "资金"],
    ]
    swap = {"学生": "银行", "银行": "学生"}
    random = np.random.default_rng(0)
    (folder := tmp_path / "文章").mkdir()
    for year in (*range(1950, 1957), *range(2000, 2007)):
        lines = [random.choice(topics[at % 2], 6) for at in range(40)]
        text = "".join("，".join(swap.get(one, one) if year > 1999 else one for one in line) + "。\n" for line in lines)
        (folder / f"{year}.txt").write_text(text.replace("，老师", "的老师"), "utf-8")
    changes = explorer.study(folder, tmp_path / "out", repeats=0, **QUICK).changes
    assert {(one.word, one.above_noise) for one in changes[:2]} == {("学生", True), ("银行", True)}
    groups = split_folder(folder, SplitOptions(), None, CorpusOptions()).groups
    assert [one.words for one in groups] == [
        load_record(tmp_path / "out" / f"{one.name}.lexi").tokens for one in groups
    ]


def test_one_author_who_makes_up_a_group_is_named(tmp_path):
    (folder := tmp_path / "texts").mkdir()
    names = [
        f"speech-{1950 + at}-{who}" for at, who in enumerate(["Ames"] * 5 + ["Bell", "Cole", "Bell", "Ames", "Dunn"])
    ]
    for name in names:
        (folder / f"{name}.txt").write_text("The U.S.--it's ours -- twice.\n" * 9)
    split = split_folder(folder, SplitOptions(), None, CorpusOptions())
    assert [len(one.cautions) for one in split.groups] == [1, 0] and "100% of “1950-1954”" in split.warnings[0]
    assert "Ames" in split.warnings[0]
    rows = "".join(f"{name},{1950 + at},{'Eliot' if at > 4 else at}\n" for at, name in enumerate(names))
    (table := tmp_path / "about.csv").write_text("file,year,author\n" + rows)
    explorer.study(folder, tmp_path / "out", table=table, repeats=0, **QUICK)
    record = load_record(tmp_path / "out" / "1955-1959.lexi")
    assert "by one author, “Eliot”" in record.warnings[0] and record.tokens == split.groups[1].words
