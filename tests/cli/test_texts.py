"""Spaces of texts, from the commands and from Python."""

import csv
import json
import zipfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas
import pytest

import explorer
from explorer import UserError
from explorer.downloads import hub
from explorer.features.explore.state import Scope
from explorer.features.texts import encoders
from explorer.features.texts.findings import linear_leads
from explorer.project.file import Contents, save_project
from explorer.project.project import Listed, Project, SpaceState
from explorer.space.space import unit
from explorer.space.text_space import Embedding
from tests import mock_hub
from tests.benchmarks.texts import flipped_found
from tests.making import ROOT, SAMPLES
from tests.sentence_model import WORDS, sentence_model
from trainers.models.pretrained.miniature import save_miniature

TEXTS = [
    "the battery died and it was very loud",
    "the battery died and it was very loud",
    "the screen is very bright . " * 200 + "\nthe sound is loud",
    '=great phone , "and" the sound is <x>great</x>',
    "it was the screen and the phone",
]
COLUMNS = {"review_id": ["a7", "b3", "c9", "d1", "e5"], "review": TEXTS, "label": ["bad", "bad", "good", "good", "bad"]}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return sentence_model(tmp_path_factory.mktemp("tiny-model"))


@pytest.fixture(scope="module")
def made(model):
    with pytest.warns(UserWarning, match="read in windows: 2 texts"):
        return explorer.embed(pandas.DataFrame(COLUMNS), column="review", model=model)


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    path = tmp_path_factory.mktemp("example") / "factbook.lexi"
    explorer.embed("factbook", path, model="english")
    return path


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def printed(run, *arguments):
    status, out, err = run(*arguments, "--json")
    assert status == 0, err
    return json.loads(out)


def test_a_table_keeps_every_row_and_is_searched_by_any_phrase(run, model, made):
    pandas.DataFrame(COLUMNS).to_csv("reviews.csv", index=False)
    status, _out, err = run("embed", "reviews.csv", "reviews.lexi", "--model", model)
    assert status == 0 and "read in windows: 2 texts" in err
    Path("reviews.csv").unlink()
    loaded = explorer.load("reviews.lexi")
    assert (loaded.words, loaded.ids, loaded.metadata) == (TEXTS, COLUMNS["review_id"], made.metadata)
    assert str(model.parent).encode() not in Path("reviews.lexi").read_bytes()

    phrase = "the battery died - it was loud, and (very) bright"
    matches = printed(run, "neighbours", "reviews.lexi", phrase)
    query = encoders.open_encoder(Embedding(encoder=str(model))).embed([phrase])[0][0]
    assert [match["row"] for match in matches] == np.argsort(-made.vectors @ query, kind="stable").tolist()
    assert all((one["word"], one["id"]) == (TEXTS[one["row"]], loaded.ids[one["row"]]) for one in matches)
    assert [match.row for match in loaded.neighbours(TEXTS[0], 2)] == [0, 1]


def test_a_folder_gives_a_text_for_each_file_and_a_file_one_for_each_line(tmp_path, model):
    for name, text in {"bad/1.txt": "it died.\nit was loud.", "good/2.txt": "great phone"}.items():
        (tmp_path / "reviews" / name).parent.mkdir(parents=True)
        (tmp_path / "reviews" / name).write_text(text)
    files = explorer.embed(tmp_path / "reviews", model=model)
    assert (files.ids, files.metadata["folder"]) == (["bad/1.txt", "good/2.txt"], ["bad", "good"])
    assert explorer.embed(tmp_path / "reviews/bad/1.txt", model=model).words == ["it died.", "it was loud."]


def test_short_items_can_be_kept_as_texts(run):
    Path("a.csv").write_text('code,answer,embedding\nx,yes,"[1.0, 0.0]"\ny,no,"[0.0, 1.0]"\nz,yes,"[1.0, 0.1]"\n')
    status, _out, err = run("embed", "a.csv", "a.lexi", "--keep-vectors", "--column", "answer", "--id-column", "code")
    assert status == 0, err
    kept = explorer.load("a.lexi")
    assert (kept.words, kept.ids) == (["yes", "no", "yes"], list("xyz"))


def test_a_blank_text_keeps_its_row_and_is_near_nothing(model):
    with pytest.warns(UserWarning, match="near nothing: 2 texts"):
        texts = explorer.embed(["great phone", " ", None, "it died"], model=model)
    assert {match.row for match in texts.neighbours("phone")} == {0, 3}
    assert texts.rows().table()["row"] == [0, 1, 2, 3]


def save_elsewhere(name, vectors):
    table = pandas.DataFrame(COLUMNS)
    whole = table.assign(embedding=vectors.tolist())
    if name == "vectors.npy":
        np.save(name, vectors)
        table.to_csv("texts.csv", index=False)
    elif name == "tensors.tsv":
        np.savetxt(name, vectors, delimiter="\t")
        lines = ["\t".join(row).replace("\n", " ") for row in [list(COLUMNS), *zip(*COLUMNS.values(), strict=True)]]
        Path("metadata.tsv").write_text("\n".join(lines))
    elif name == "table.jsonl":
        whole.to_json(name, orient="records", lines=True)
    else:
        (whole.to_csv if name == "table.csv" else whole.to_parquet)(name, index=False)


@pytest.mark.parametrize("name", ["vectors.npy", "tensors.tsv", "table.csv", "table.jsonl", "table.parquet"])
def test_vectors_made_elsewhere_keep_equal_and_long_texts(name, run, made):
    save_elsewhere(name, made.vectors)
    loaded = explorer.load(name)
    assert [text.split() for text in loaded.words] == [text.split() for text in TEXTS]
    assert (loaded.ids, loaded.metadata["label"]) == (COLUMNS["review_id"], COLUMNS["label"])
    np.testing.assert_allclose(loaded.vectors, made.vectors, atol=1e-6)


def test_their_model_can_be_named_and_a_wrong_one_is_caught(run, made, model, tmp_path):
    save_elsewhere("vectors.npy", made.vectors)
    other = save_miniature(tmp_path / "other", [*WORDS, "more"])
    asking = ("neighbours", "vectors.npy", "great sound")
    assert "Name that model" in run(*asking)[2]
    assert "cosine of only" in run(*asking, "--model", other)[2]
    assert "dimensions, and they have 16" in run(*asking, "--model", "english")[2]
    wanted = [match.row for match in made.neighbours("great sound")]
    assert [one["row"] for one in printed(run, *asking, "--model", model)] == wanted
    assert run("embed", "vectors.npy", "kept.lexi", "--keep-vectors", "--model", model)[0] == 0
    assert [match.row for match in explorer.load("kept.lexi").neighbours("great sound")] == wanted


@pytest.mark.parametrize("name", ["out.lexi", "out.csv", "out.tsv"])
def test_saved_vectors_open_again_with_their_ids(name, made, tmp_path):
    made.save(tmp_path / name, where="label=good")
    loaded = explorer.load(tmp_path / name)
    assert [text.split() for text in loaded.words] == [text.split() for text in TEXTS[2:4]]
    assert loaded.ids == ["c9", "d1"]
    assert "only the start" in made.save(tmp_path / "out.npz")[-1]


@pytest.mark.parametrize(
    "command",
    [
        "neighbours made.lexi phone --csv out.csv",
        "plot made.lexi out.csv",
        "regions made.lexi --csv out.csv",
        "axis made.lexi great died --plot out.csv",
        "texts made.lexi --duplicates --csv out.csv",
        "texts made.lexi --containing screen --where label=good --csv out.csv",
    ],
)
def test_every_table_has_the_id_the_metadata_the_region_and_the_place(command, run, made):
    made.save("made.lexi")
    for _time in range(2):  # the second replaces the first unasked
        assert run(*command.split())[0] == 0
    assert (rows := rows_of("out.csv"))
    for row in rows:
        at = int(row["row"])
        assert (row["id"], row["label"]) == (COLUMNS["review_id"][at], COLUMNS["label"][at])
        assert row["word"] == ("'" + TEXTS[at] if at == 3 else TEXTS[at])
        assert row["region"] and np.isfinite(float(row.get("map y") or row["y"]))


def test_only_embedding_downloads_and_it_says_the_size(run, model, monkeypatch, tmp_path):
    files = {path.relative_to(model).as_posix(): path.read_bytes() for path in hub.model_files(model)}
    monkeypatch.setitem(mock_hub.MODELS, encoders.ENGLISH.name, files)
    Path("lines.txt").write_text("\n".join(TEXTS[:2]))
    with mock_hub.serving_hub(monkeypatch, tmp_path) as server:
        sample = SAMPLES / "model-v3.lexi"
        assert "lexiscope get hf:sentence-transformers/all-MiniLM-L6-v2" in run("neighbours", sample, "a phrase")[2]
        assert server.requests == []
        status, _out, err = run("embed", "lines.txt", "out.lexi")
        assert status == 0 and f"Downloading {encoders.ENGLISH.name}: " in err
        assert np.linalg.norm(explorer.load("out.lexi").vector("great phone")) == pytest.approx(1)


def test_version_3_opens_whole_and_a_damaged_one_is_refused(tmp_path):
    texts = explorer.load(SAMPLES / "model-v3.lexi")
    assert texts.words[:2] == ["The battery died."] * 2 and texts.words[3] == "电池很快就没电了。"
    assert (texts.ids, texts.metadata["label"][2], texts.vectors[3, 2]) == (list("abcd"), "good", 11)
    with zipfile.ZipFile(SAMPLES / "model-v3.lexi") as old, zipfile.ZipFile(tmp_path / "a.lexi", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'"good", ', b""))
    with pytest.raises(UserError, match="damaged"):
        explorer.load(tmp_path / "a.lexi")


def test_the_default_model_follows_the_language():
    english = ["The battery died after two days.", "Great!", "It came late, and the box was broken."]
    for other in (["电池用了两天就没电了。"], ["La batterie est morte après deux jours, et le colis était abîmé."]):
        assert encoders.default_model(english + other) is encoders.MULTILINGUAL
    assert encoders.default_model(english) is encoders.ENGLISH


def test_flipped_labels_lead_the_list(example):
    assert flipped_found(explorer.load(example)._space, seed=0) >= 0.5


def test_the_second_opinion_is_that_of_a_ridge_regression_without_the_text():
    from sklearn.linear_model import Ridge

    random = np.random.default_rng(0)
    vectors = unit(random.normal(size=(40, 6)))
    codes = random.integers(3, size=40)
    rivals = (codes[:4] + 1) % 3
    shares = np.bincount(codes) / 40
    for row, lead in enumerate(linear_leads(vectors, codes, np.arange(4), rivals)):
        others = np.arange(40) != row
        fitted = Ridge(3, fit_intercept=False).fit(vectors[others], np.eye(3)[codes[others]] - shares)
        predicted = fitted.predict(vectors[[row]])[0] + shares
        assert lead == pytest.approx(predicted[rivals[row]] - predicted[codes[row]])


def test_the_labels_are_the_column_that_follows_the_texts():
    vectors = np.repeat(np.eye(2, 8), 30, axis=0) + np.random.default_rng(0).normal(0, 0.1, (60, 8))
    columns = {
        "channel": list("abc") * 20,
        "day": list("abcdefghijklmnopqrst") * 3,
        "verdict": ["pro"] * 31 + ["con"] * 29,
    }
    (found,) = explorer.from_arrays(["text"] * 60, vectors, columns, texts=True).mislabelled()
    assert (found.row, found.details["suggested"]) == (30, "con")


@pytest.mark.parametrize(
    ("columns", "ids"),
    [
        ({"Ticket No.": ["07", "03", "05"]}, ["07", "03", "05"]),
        ({"id": ["7", "7", "0"]}, ["7", "7", "0"]),
        ({"zip code": ["1", "2", "3"], "review_id": ["a", "b", "c"]}, ["a", "b", "c"]),
        ({"user_id": ["7", "7", "0"], "piano": ["a", "b", "c"]}, ["0", "1", "2"]),
    ],
)
def test_ids_are_found_by_their_heading(columns, ids):
    assert explorer.from_arrays(list("abc"), np.eye(3), columns, texts=True).rows().table()["id"] == ids


def test_duplicates_and_outliers_are_those_that_were_planted():
    random = np.random.default_rng(0)
    vectors = 5 + np.repeat(random.normal(size=(5, 40)), 30, axis=0) + random.normal(0, 0.6, (150, 40))
    vectors[[20, 90]] = vectors[[10, 100]] + random.normal(0, 0.05, (2, 40))
    vectors[140] = vectors[100]
    vectors[60] = 5 + random.normal(size=40)
    texts = explorer.from_arrays(["text"] * 150, vectors, texts=True)
    assert [(one.row, one.details["group"]) for one in texts.duplicates()] == [
        (90, 1),
        (100, 1),
        (140, 1),
        (10, 2),
        (20, 2),
    ]
    assert texts.outliers(1)[0].row == 60


def test_regions_are_named_by_their_words_and_compared_with_the_labels(run, example):
    regions = printed(run, "regions", example, "--label", "topic")
    texts = explorer.load(example)
    coarsest = [region for region in regions if region["level"] == 0]
    assert sorted(row for region in coarsest for row in region["rows"]) == list(range(len(texts)))
    for region in coarsest:
        labels = [texts.metadata["topic"][row] for row in region["rows"]]
        assert labels.count(region["label"]) / len(labels) == pytest.approx(region["share"])
        assert region["words"] == [texts.words[row] for row in region["rows"]]
    names = {topic: " ".join(one["name"] for one in coarsest if one["label"] == topic) for topic in ("law", "media")}
    assert "law" in names["law"] and "radio" in names["media"]
    listed = printed(run, "texts", example, "--region", coarsest[0]["name"])
    assert [one["row"] for one in listed] == sorted(coarsest[0]["rows"])


def test_chinese_regions_are_named_by_words():
    texts = [
        "我们的电池很快就没电了",
        "这个电池是坏的",
        "电池不能用了",
        "我们的屏幕很清楚",
        "这个屏幕是亮的",
        "屏幕太大了",
    ]
    vectors = np.repeat(np.eye(2, 20), 3, axis=0) + np.random.default_rng(0).normal(0, 0.01, (6, 20))
    regions = explorer.from_arrays(texts, vectors, texts=True).map().regions
    assert {region.name for region in regions} == {"电池", "屏幕"}


def test_a_pair_of_chinese_words_has_no_space():
    texts = ["电池寿命很短", "电池寿命不长", "电池寿命太差", "屏幕很清楚", "屏幕是亮的", "屏幕太大了"]
    vectors = np.repeat(np.eye(2, 20), 3, axis=0) + np.random.default_rng(0).normal(0, 0.01, (6, 20))
    assert "电池寿命" in {region.name for region in explorer.from_arrays(texts, vectors, texts=True).map().regions}


def test_axes_and_comparisons_take_texts(example, tmp_path):
    texts = explorer.load(example)
    ends = "very cold, long winters", "hot all year round"
    high, low = (unit(texts.vector(end)) for end in ends)
    order = np.argsort(-unit(texts.vectors) @ (high - low), kind="stable")
    for placed in (texts.axis(*ends), texts.axis(" - ".join(ends)), texts.axis('"{}" - "{}"'.format(*ends))):
        assert (placed[0].word, placed[-1].word) == (texts.words[order[0]], texts.words[order[-1]])
    assert texts.similarity(*ends) == pytest.approx(high @ low, abs=1e-5)
    flat = texts.project_out("very cold winters")
    assert flat.ids == texts.ids
    flat.save(tmp_path / "flat.lexi")
    cold = unit(texts.vector("very cold winters"))
    hot = texts.vector(ends[1])
    for one in (flat, explorer.load(tmp_path / "flat.lexi")):
        assert one.vector(ends[1]) == pytest.approx(hot - (hot @ cold) * cold, abs=1e-5)
    assert {change.word for change in explorer.compare(texts, flat).changes[:20]} <= set(texts._space.words)


def test_a_phrase_is_mapped_among_texts(made):
    found = made.map(words=[TEXTS[4], "a loud phone", TEXTS[2]])
    assert (found.words, found.rows) == ([TEXTS[4], "a loud phone", TEXTS[2]], [4, None, 2])


def test_each_argument_is_one_phrase(run, made):
    made.save("made.lexi")
    phrases = ["the battery died, and it was loud", "great phone", "the sound is loud"]
    assert printed(run, "similarity", "made.lexi", *phrases)["words"] == phrases
    assert {one["word"] for one in printed(run, "odd-one-out", "made.lexi", *phrases)} == set(phrases)
    assert "space of texts" in run("predict", "made.lexi", "the")[2]


def test_a_project_keeps_one_of_two_equal_texts_and_packs(run, made, tmp_path):
    made.save(path := tmp_path / "made.lexi")
    state = SpaceState(space=str(path), query="great sound", selection=(made._space.words[1],))
    save_project(Contents(Project(spaces=(Listed(state=state),), current=str(path))), Path("a.lexiscope"))
    status, _out, err = run("project", "a.lexiscope", "--pack", "b.lexiscope", "--record", "record.md")
    assert status == 0, err
    assert explorer.load(path)._opened.choose_rows(Scope(kind="selection", words=state.selection))[0].tolist() == [1]


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (7, {}, "must be a list"),
        ([1, 2], {}, "must be text"),
        ([], {}, "no text"),
        ({"review": ["a"]}, {}, "no column"),
        (["a"], {"model": 3}, "name or its path"),
        (["a"], {"model": "english", "pooling": "cls"}, r"no \[CLS\]"),
        (["电池"], {"model": "english"}, "no word of these texts"),
    ],
)
def test_what_cannot_be_embedded_is_refused(source, options, message):
    with pytest.raises(UserError, match=message):
        explorer.embed(source, **options)


def test_the_notebook_runs_in_ten_lines(monkeypatch, tmp_path):
    """Its model is the bundled English words, so that nothing is downloaded."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "explorer.features.texts.embedding.default_model", lambda _texts: SimpleNamespace(origin="english")
    )
    cells = json.loads((ROOT / "docs" / "texts.ipynb").read_bytes())["cells"]
    code = ["".join(cell["source"]).splitlines() for cell in cells if cell["cell_type"] == "code"]
    assert sum(bool(line) for lines in code for line in lines) <= 10
    names = {}
    for *lines, last in code:
        exec("\n".join(lines), names)  # noqa: S102
        assert eval(last, names)._repr_html_()  # noqa: S307
    rows = rows_of("mislabelled.csv")
    assert [row["id"] for row in rows] == [match.id for match in names["doubtful"]] != []
    assert all(row["suggested"] != row["topic"] for row in rows)
