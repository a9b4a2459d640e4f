import itertools
import lzma

import numpy as np
import pytest
from scipy.stats import spearmanr

import explorer
from explorer.features.evaluate.question_sets import BUNDLED
from explorer.features.evaluate.results import evaluate, read_sets
from explorer.features.explore.open_space import OpenSpace
from explorer.space.space import Space
from tests.features.test_case import cosine
from tests.making import space_of, written


def test_scores_are_gensims_where_each_word_has_one_spelling(english, tmp_path):
    from gensim.models import KeyedVectors

    words = [word.title() if at % 3 == 0 else word for at, word in enumerate(english.words[:4000])]
    order, peer = np.random.default_rng(0).permutation(len(words)), KeyedVectors(300)
    peer.add_vectors([words[at] for at in order], english.vectors[order])
    ours = explorer.WordVectors(OpenSpace(Space("mixed", peer.index_to_key, peer.vectors.copy()))).evaluate(
        sections=True
    )
    analogies, *pairs = (
        str(written(tmp_path, lzma.decompress(path.read_bytes()), path.stem)) for path in BUNDLED.values()
    )
    *sections, whole = peer.evaluate_word_analogies(analogies)[1]
    for score, section in zip(ours, [whole, *sections], strict=False):
        assert score.answered == len(section["correct"] + section["incorrect"])
        assert round(score.score * score.answered) == len(section["correct"])
    for score, path in zip(ours[-2:], pairs, strict=True):
        _, spearman, unknown = peer.evaluate_word_pairs(path)
        assert (score.score, score.answered / score.total) == pytest.approx(
            (spearman.statistic, 1 - unknown / 100), abs=1e-4
        )
    assert [score.total for score in (ours[0], *ours[-2:])] == [19_544, 353, 999] and ours[0].answered > 1000


def test_odd_lines_are_reported_and_other_files_refused(english, tmp_path):
    with pytest.warns(match="skipped 1 line unlike the rest, from line 2"):
        scores = english.evaluate(written(tmp_path, "man king woman queen\nman king woman\nman king woman zzzz\n"))
    assert scores == [("vectors.txt", 1.0, 1, 2)]
    with pytest.raises(explorer.UserError, match="not a list of questions"):
        english.evaluate(written(tmp_path, "It was a dark and stormy night.\nThe rain fell.\n"))


def retagged(english, tag):
    """Return some words as a space whose every word has that tag."""
    words = [tag.format(word) for word in SOME]
    return explorer.WordVectors(OpenSpace(Space("tagged", words, np.array(list(map(english.vector, SOME))))))


PAIRS = [("cat", "dog", 8), ("car", "bus", 7), ("king", "queen", 7.5), ("tree", "piano", 0.5), ("river", "lake", 6.5)]


SOME = ["man", "woman", *(word for pair in PAIRS for word in pair[:2])]


@pytest.mark.parametrize("in_space", ["{}", "{}_NOUN", "{}|NOUN", "{}-n", "/c/en/{}"])
@pytest.mark.parametrize("in_file", ["{}", "{}-n", "{}_NOUN", "{}.n.01", "{}/NN"])
def test_tags_on_either_side_do_not_change_a_score(english, tmp_path, in_space, in_file):
    wanted = spearmanr([cosine(english, a, b) for a, b, _rating in PAIRS], [one[2] for one in PAIRS]).statistic
    pairs = "".join(f"{in_file.format(a)} {in_file.format(b)} {rating}\n" for a, b, rating in PAIRS)
    analogy = " ".join(map(in_file.format, ["man", "king", "woman", "queen"]))
    scores = retagged(english, in_space).evaluate(written(tmp_path, pairs), written(tmp_path, analogy, "analogy.txt"))
    assert [score[1:] for score in scores] == [(pytest.approx(wanted), 5, 5), (1, 1, 1)]


def test_a_tag_or_a_column_of_tags_chooses_among_a_words_entries(tmp_path):
    space = space_of(["book_NOUN", "book_VERB", "order_VERB", "page_NOUN", "vitamin_NOUN"])

    def asked(text):
        (result,) = evaluate(space, read_sets([written(tmp_path, text)]))
        return {one.pair[:2] for one in result.compared}

    both = {("book_VERB", "order_VERB"), ("book_NOUN", "page_NOUN")}
    assert asked("book-v order-v 8\nbook-n page-n 6\nbook-j page-n 1\n") == both
    assert asked("book\torder\tV\t8\nbook\tpage\tN\t6\n") == both
    assert asked("book page 6\nvitamin-a page 1\n") == {("book_NOUN", "page_NOUN")}


def test_no_other_tag_of_an_input_may_be_the_answer(english, tmp_path):
    words = ["man", "king", "woman", "queen", "king"]
    entries = [f"{word}_NOUN" for word in words[:4]] + ["king_PROPN"]
    space = Space("tagged", entries, np.array([english.vector(word) for word in words]))
    assert evaluate(space, read_sets([written(tmp_path, "man king woman queen")]))[0].score.score == 1


def test_bats_is_scored_as_by_gensims_search(english, tmp_path):
    from gensim.models import KeyedVectors

    peer = KeyedVectors(300)
    peer.add_vectors(list(english.words[:8000]), english.vectors[:8000])
    lines = [
        "year\tyears",
        "dog\tzzzz/dogs/cats",
        "child\tkids/children",
        "road\troads",
        "car\tzzzz",
        "law\tlaws/rules",
    ]
    known = [(a, [word for word in b.split("/") if word in peer]) for a, b in map(str.split, lines) if b != "zzzz"]
    rights = [
        peer.most_similar([b[0], c], [a], topn=1)[0][0] in d for (a, b), (c, d) in itertools.permutations(known, 2)
    ]
    (score,) = explorer.load("english", limit=8000).evaluate(written(tmp_path, "\n".join(lines)))
    assert score[1:] == (pytest.approx(np.mean(rights)), 20, 30) and 0 < score.score < 1


def test_python_takes_columns_by_name(english, tmp_path):
    path = written(tmp_path, "a,b,similarity,relatedness\n" + "".join(f"{a},{b},{n},{-n}\n" for a, b, n in PAIRS))
    with pytest.raises(explorer.UserError, match="rating_column= in Python"):
        english.evaluate(path)
    (alike,), (related,) = (english.evaluate(path, rating_column=name) for name in ("similarity", "relatedness"))
    assert alike.score == pytest.approx(-related.score) and alike.score > 0
