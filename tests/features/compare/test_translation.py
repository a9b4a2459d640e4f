"""Two languages aligned by a dictionary, against scipy and brute force; and spaces that share too little."""

import numpy as np
import pytest
from scipy.linalg import orthogonal_procrustes
from scipy.stats import binomtest, ortho_group

import explorer
from explorer import UserError
from explorer.features.compare.dictionary import BUNDLED, read_pairs
from explorer.features.compare.state import TranslationOptions
from explorer.features.compare.translation import fit, held_out, translate
from explorer.space.space import Space
from tests.making import two_languages


def spaces_of(*arguments, **options):
    return [
        Space(name, *one) for name, one in zip(("french", "english"), two_languages(*arguments, **options), strict=True)
    ]


def dictionary(tmp_path, lines, name="pairs.txt"):
    (tmp_path / name).write_text("\n".join(lines), "utf-8")
    return tmp_path / name


def aligned(tmp_path, first, second, count=200):
    pairs = read_pairs(first, second, dictionary(tmp_path, (f"chat{at} cat{at}" for at in range(count))))
    return translate(first, second, pairs, TranslationOptions())


@pytest.mark.parametrize("widths", [(8, 8), (5, 8), (8, 5)])
def test_the_rotation_is_scipys(widths):
    random = np.random.default_rng(0)
    first, second = (random.standard_normal((60, width)).astype(np.float32) for width in widths)
    wanted = orthogonal_procrustes(*(np.pad(one, ((0, 0), (0, 8 - one.shape[1]))) for one in (first, second)))[0]
    assert fit(first, second) == pytest.approx(wanted[: widths[0], : widths[1]], abs=1e-5)


def test_a_known_rotation_is_recovered(tmp_path):
    first, second = spaces_of()
    rotation = ortho_group.rvs(first.dimensions, random_state=1)
    found = aligned(tmp_path, first, Space("turned", second.words, (first.vectors @ rotation).astype(np.float32)))
    assert found.rotation == pytest.approx(rotation, abs=1e-4) and found.precision == (1, 1, 40)


@pytest.mark.parametrize("is_wider_first", [False, True])
def test_unequal_dimensions_translate_words_outside_the_dictionary_both_ways(tmp_path, is_wider_first):
    first, second = spaces_of(wider=9)[:: -1 if is_wider_first else 1]
    found = aligned(tmp_path, first, second)
    for word, translation in (("chat250", "cat250"), ("cat251", "chat251")):
        lookup = found.look_up(word)
        assert lookup.lists[1 - lookup.side][0] == (translation, pytest.approx(1, abs=1e-4), False)
    joint = found.joint_space()
    assert joint.dimensions == 25 and joint.direction("chat7") @ joint.direction("cat7") == pytest.approx(1, abs=1e-4)


def test_the_precision_is_that_of_brute_force_with_whole_words_held_out(tmp_path):
    first, second = spaces_of(noise=0.9)
    lines = [f"chat{at} cat{other}" for at in range(250) for other in (at, *([299 - at // 5] if at % 5 == 0 else []))]
    pairs = read_pairs(first, second, dictionary(tmp_path, lines))
    found = translate(first, second, pairs, TranslationOptions())
    tested = held_out(pairs, TranslationOptions())
    assert not set(pairs.first[tested]) & set(pairs.first[~tested]) and tested.sum() > 50

    def prepared(space):
        vectors = space.vectors / np.linalg.norm(space.vectors, axis=1, keepdims=True)
        vectors = vectors - vectors.mean(axis=0)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    ours, theirs = prepared(first), prepared(second)
    cosines = ours @ orthogonal_procrustes(ours[pairs.first[~tested]], theirs[pairs.second[~tested]])[0] @ theirs.T
    csls = 2 * cosines - np.sort(cosines, 1)[:, -10:].mean(1)[:, None] - np.sort(cosines, 0)[-10:].mean(0)
    hits = [
        [bool(set(np.argsort(-csls[row])[:k]) & set(pairs.second[pairs.first == row])) for k in (1, 5)]
        for row in set(pairs.first[tested])
    ]
    assert found.precision == pytest.approx((*np.mean(hits, axis=0), 50)) and 0.3 < found.precision.at_1 < 0.9
    wilson = binomtest(round(50 * found.precision.at_1), 50).proportion_ci(method="wilson")
    assert found.precision.interval(found.precision.at_1) == pytest.approx(tuple(wilson), abs=1e-4)


@pytest.mark.parametrize(
    ("name", "head", "line"),
    [
        ("muse.txt", [], "chat{0} cat{0}"),
        ("muse.txt", [], "chat{0}\tcat{0}"),
        ("reversed.csv", ["english,french"], "cat{0},chat{0}"),
        ("wide.csv", ["id;Anglais;class;Français"], "{0};Cat{0};noun;chat{0}"),
        ("several.tsv", [], "chat{0}\tcat{0}, unheard; of"),
        ("notes.txt", [], "<b>chat{0}</b> {{m}}\tn. cat{0} [coll.]"),
        ("equals.txt", [], "chat{0}=cat{0}"),
        ("lists.jsonl", [], '{{"fr": "chat{0}", "en": ["unheard", "cat{0}"]}}'),
        ("lines.jsonl", [], '{{"fr": "chat{0}", "en": "cat{0}"}}'),
    ],
)
def test_dictionaries_are_read_in_any_layout(tmp_path, name, head, line):
    pairs = read_pairs(*spaces_of(), dictionary(tmp_path, [*head, *map(line.format, range(290, 310))], name))
    assert pairs.first.tolist() == pairs.second.tolist() == list(range(290, 300)) and pairs.lacking == 10


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["chat1", "chat2"], "needs two columns"),
        ([], "needs two columns"),
        (["der the", "chat1 cat1"], "has 1 word with"),
    ],
)
def test_a_useless_dictionary_is_refused(tmp_path, lines, said):
    first, second = (explorer.from_arrays(*one) for one in two_languages())
    with pytest.raises(UserError, match=said):
        explorer.align(first, second, dictionary(tmp_path, lines))


def test_a_wrong_dictionary_is_called_weak(tmp_path):
    first, second = (explorer.from_arrays(*one) for one in two_languages())
    found = explorer.align(first, second, dictionary(tmp_path, (f"chat{at} cat{at + 1}" for at in range(200))))
    assert found.precision.at_5 < 0.1 and "weak" in found.warnings[0]


def test_the_bundled_dictionary_has_only_words_of_the_bundled_spaces():
    pairs = read_pairs(explorer.load("english")._space, explorer.load("chinese")._space, BUNDLED)
    assert len(pairs.first) > 2500 and not pairs.lacking


def sharing(count, size, are_twins=True):
    """Two languages, in which the rarest words are spelt alike."""
    (chats, ours), (words, theirs) = two_languages(size, noise=0.3)
    names = [f"Name{at}" for at in range(count)]
    theirs[size - count :] = theirs[size - count :][:: 1 if are_twins else -1]
    return explorer.from_arrays(chats[:-count] + names, ours), explorer.from_arrays(words[:-count] + names, theirs)


def test_names_that_two_languages_share_carry_a_word_over():
    french, english = sharing(200, 1200)
    own, across = explorer.compare(french, english).neighbours("chat5")
    assert own and across[0].word == "cat5"
    assert explorer.align(french, english).translate("chat5")[0] == ("cat5", pytest.approx(0.95, abs=0.05), False)


@pytest.mark.parametrize(("count", "are_twins"), [(12, True), (200, False)])
def test_two_languages_that_share_too_little_give_no_figures(count, are_twins):
    french, english = sharing(count, 1200, are_twins)
    for attempt in (explorer.compare, explorer.align):
        with pytest.raises(UserError, match="too little to align.*dictionary"):
            attempt(french, english)


def test_too_few_words_of_one_language_are_ranked_by_overlap_alone(tmp_path):
    (words, ours), (_others, theirs) = two_languages(14, noise=0.3)
    spaces = explorer.from_arrays(words, ours), explorer.from_arrays(words, theirs)
    found = explorer.compare(*spaces)
    assert found.changes == explorer.compare(*spaces, measure="overlap").changes and "too little" in found.warnings[0]
    assert found.path("chat1")[1].from_first is None
    for attempt in (
        lambda: explorer.compare(*spaces, measure="cosine"),
        lambda: found.plot(tmp_path / "path.png", "chat1"),
        lambda: found.plot_maps(tmp_path / "a.png", tmp_path / "b.png", "chat1"),
    ):
        with pytest.raises(UserError, match="too little to align"):
            attempt()


def test_a_phrase_in_a_json_dictionary_is_no_list_of_translations(tmp_path):
    lines = ['{"fr": "chat1", "en": "cat7 cat8"}', '{"fr": "chat2", "en": ["cat2", "cat3"]}']
    lines += [f'{{"fr": "chat{at}", "en": "cat{at}"}}' for at in range(10, 20)]
    first, second = spaces_of()
    pairs = read_pairs(first, second, dictionary(tmp_path, lines, "pairs.jsonl"))
    found = [(first.words[ours], second.words[theirs]) for ours, theirs in zip(pairs.first, pairs.second, strict=True)]
    assert found[:3] == [("chat2", "cat2"), ("chat2", "cat3"), ("chat10", "cat10")]
