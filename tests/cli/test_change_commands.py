import csv
import json
import lzma
import re
import shutil
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import false_discovery_control

import explorer
from explorer.features.compare.change import ChangeOptions
from explorer.features.compare.groups import SplitOptions
from explorer.features.compare.noise import NoiseOptions, read_noise
from explorer.features.compare.record import compare_steps
from explorer.features.compare.state import CompareState, Design, GroupTraining
from explorer.features.compare.study import find_groups, measure_at_home, train_in_library
from explorer.features.concordance.state import PassagesState
from explorer.places import ASSETS
from tests.making import SAMPLES
from tests.periods import QUICK, SWAPPED, dated_folder
from trainers.base.errors import UserError
from trainers.model import load_record

SAVED = SAMPLES / "noise-v1" / "repeats.noise"
TESTED = SAMPLES / "noise-v2" / "repeats.noise"


@pytest.fixture(scope="module")
def finished_study(tmp_path_factory, shared_home):
    root = tmp_path_factory.mktemp("study")
    novels = dated_folder(root / "novels", texts=8, lines=150)
    return explorer.study(novels, root / "out", repeats=4, neighbours=8, **QUICK), root / "out"


@pytest.fixture
def studied(finished_study, shared_home, home):
    """The study and its folder, on a computer that knows where its texts are."""
    shutil.copytree(shared_home / "folders", home / "folders")
    return finished_study


def test_two_swapped_words_rank_in_the_top_five(run, tmp_path):
    """Every other message since 1946 goes into one half, where two unrelated words change places."""
    swap = {"tax": "peace", "peace": "tax"}
    for at, path in enumerate(path for path in sorted((ASSETS / "addresses").iterdir()) if path.name > "1946"):
        text = lzma.decompress(path.read_bytes()).decode().lower()
        (half := tmp_path / "halves" / "ab"[at % 2]).mkdir(parents=True, exist_ok=True)
        text = re.sub(r"\b(tax|peace)\b", lambda found: swap[found[0]], text) if at % 2 else text
        (half / path.stem).write_text(text, encoding="utf-8")
    assert run("study", "halves", "out", "--repeats", 0, "--no-ranking")[0] == 0
    for measure in ([], ["--measure", "overlap"]):
        ranked = json.loads(run("compare", "out/a.lexi", "out/b.lexi", "--json", *measure)[1])
        assert len(ranked) > 200 and list(ranked[0]) == ["word", "change"]
        assert swap.keys() <= {one["word"] for one in ranked[:5]}


def test_a_study_gives_the_same_answer_with_any_seed(run, tmp_path):
    flags = "--years", "1945-", "--cuts", 1975, "--repeats", 0, "--dimensions", 8, "--epochs", 1, "--json"
    first, second = (json.loads(run("study", "addresses", seed, *flags, "--seed", seed)[1]) for seed in (1, 2))
    assert first == second and [one["change"] for one in first] == sorted(one["change"] for one in first)[::-1]
    found = {one["word"]: one for one in first}
    assert found["welfare"]["above_noise"] and found["energy"]["above_noise"] and "relief" in found
    assert all(one["above_noise"] == (one["q"] < 0.05) for one in first)
    assert [one["q"] for one in first] == pytest.approx(false_discovery_control([one["p"] for one in first]))


@pytest.mark.parametrize(
    ("method", "words", "asked", "used"),
    [
        ("skipgram", 100_000, 0, 0.025),
        ("skipgram", 99_999, 0, 0.05),
        ("skipgram", 100_000, 0.1, 0.1),
        ("glove", 100_000, 0, 0.15),
        ("ppmi", 100_000, 0.1, None),
    ],
)
def test_the_learning_rate_of_a_study_follows_its_method_and_its_smallest_group(method, words, asked, used):
    assert GroupTraining(method=method, learning_rate=asked).for_one_model(words).values().get("learning_rate") == used


def test_an_option_that_the_method_lacks_is_named(run, tmp_path):
    novels = dated_folder(tmp_path / "novels")
    status, _, message = run("study", novels, "--method", "ppmi", "--learning-rate", 0.5)
    assert status == 0 and "--learning-rate has no effect on ppmi" in message and "--epochs" not in message
    found = explorer.study(novels, tmp_path / "out", method="ppmi", learning_rate=0.5, dimensions=8, repeats=0)
    assert [one for one in found.warnings if "no effect" in one] == ["learning_rate has no effect on ppmi."]


def test_the_record_gives_the_rate_that_large_groups_were_trained_at(tmp_path):
    design = Design(folder=str(dated_folder(tmp_path / "novels", texts=2, lines=5000)), training=GroupTraining(**QUICK))
    spaces = train_in_library(design, find_groups(design).groups)
    assert compare_steps(CompareState(spaces=tuple(spaces), trained=design))[0].facts["learning_rate"] == 0.025


def test_the_test_tells_planted_change_from_noise(studied):
    comparison, out = studied
    planted, rest = comparison.changes[:2], comparison.changes[2:]
    assert {one.word for one in planted} == SWAPPED.keys() and all(one.above_noise for one in planted)
    assert all(
        one.repeats[1] <= one.repeats[0] <= one.repeats[2] and one.control[0] < one.repeats[1] for one in planted
    )
    before, after = comparison.neighbours("cat0")
    assert {one.word[:3] for one in before} == {"cat"} and {one.word[:3] for one in after} == {"law"}
    assert not any(one.shared for one in before) and 0.5 < sum(one.stability for one in before) / 8 < 1
    assert len(rest) == 46 and sum(one.above_noise for one in rest) < 10
    assert [Path(one).name for one in load_record(out / "1900-1907.lexi").sources][::7] == [
        "novel-1900.txt",
        "novel-1907.txt",
    ]


def test_the_command_gives_what_python_does(run, studied, qapp):
    comparison, out = studied
    models = [*sorted(out.glob("*.lexi")), "--noise", out / "repeats.noise"]
    status, printed, _ = run("compare", *models, "--json", "--csv", "all.csv", "--plot", "all.svg", "--count", 3)
    assert status == 0 and [(one["word"], one["above_noise"]) for one in json.loads(printed)] == [
        (one.word, one.above_noise) for one in comparison.changes[:3]
    ]
    with open("all.csv") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 48 and float(rows[0]["control high"]) == pytest.approx(
        comparison.changes[0].control[2], abs=1e-5
    )
    assert "more than chance" in Path("all.svg").read_text(encoding="utf-8")
    assert re.search(r"\* sea\d+ \d+%", run("compare", *models, "--word", "sea1", "--plot", "path.png")[1])
    assert run("compare", *models, "--word", "cat0", "--neighbours", 8, "--maps", "a.csv", "b.csv")[0] == 0
    comparison.plot_maps("c.csv", "d.csv", "cat0")
    assert Path("a.csv").read_text() == Path("c.csv").read_text() != Path("b.csv").read_text()
    assert re.search(r"1900-1907 +8 texts +12,000 words", run("study", out.parent / "novels")[1])


def test_the_first_version_of_the_noise_file_still_opens():
    comparison = explorer.compare(*sorted(SAVED.parent.glob("*.npz")), noise=SAVED)
    word, _, repeats, control, _ = comparison.changes[1]
    assert word == "cat0" and [*repeats, *control] == pytest.approx([0.423, 0, 0.991, 0.068, 0, 0.448], abs=1e-3)
    assert comparison.neighbours("cat0")[0][0][::3] == ("cat11", 1.0)


def test_the_second_version_of_the_noise_file_opens_without_its_texts():
    comparison = explorer.compare(*sorted(TESTED.parent.glob("*.npz")), noise=TESTED)
    assert {one.word for one in comparison.changes if one.above_noise} == SWAPPED.keys()
    word, change, repeats, control, above_noise = comparison.changes[0]
    assert control[2] < repeats[1] < change < repeats[2] and comparison.changes[0].q < 0.05
    assert len(comparison.frequencies) == 48 and comparison.neighbours(word)[0][0].stability is not None


def test_models_are_tested_without_repeats_and_list_their_frequencies(run, studied):
    comparison, out = studied
    models = sorted(out.glob("*.lexi"))
    assert explorer.compare(*models, measure="contexts").changes == comparison.changes
    assert run("compare", *models, "--save-noise", "test.noise")[0] == 0 and not read_noise(Path("test.noise")).repeats
    by_cosine = json.loads(run("compare", *models, "--noise", "test.noise", "--measure", "cosine", "--json")[1])
    assert {one["word"]: one["q"] for one in by_cosine} == {one.word: one.q for one in comparison.changes}
    assert "%" not in run("compare", *models, "--noise", "test.noise", "--word", "cat0")[1]
    for _again in range(2):
        status, printed, _ = run("compare", *models, "--frequency", "--json", "--csv", "often.csv")
        assert status == 0 and [one["p"] for one in json.loads(printed)] == [one.p for one in comparison.frequencies]
    with pytest.raises(UserError, match="needs the texts"):
        assert explorer.compare(*models).frequencies


@settings(max_examples=40)
@given(st.data())
def test_a_damaged_noise_file_is_read_or_refused(tmp_path, data):
    saved = data.draw(st.sampled_from([SAVED, TESTED]))
    with zipfile.ZipFile(saved) as sample, zipfile.ZipFile(tmp_path / "x.noise", "w") as archive:
        chosen = data.draw(st.sampled_from(sample.namelist()[:7]))
        for name in sample.namelist():
            content = bytearray(sample.read(name))
            if name == chosen:
                content[data.draw(st.integers(0, min(200, len(content) - 1)))] = data.draw(
                    st.sampled_from(b'019 -,("{\xff')
                )
            archive.writestr(name, bytes(content))
    with suppress(UserError):
        noise = read_noise(tmp_path / "x.noise")
        assert all(len(one.space()) == len(one.words) for run in noise.repeats for one in run)
        if noise.occurrences:
            assert noise.occurrences.table(np.arange(len(noise.occurrences.words))).any(axis=1).all()


def test_refusals(run, studied, tmp_path):
    first, second = sorted(studied[1].glob("*.lexi"))
    novels, noise = studied[1].parent / "novels", studied[1] / "repeats.noise"
    explorer.train("cbow", novels, "unlike.lexi", **QUICK)
    Path("cut.noise").write_bytes(noise.read_bytes()[:3000])
    with zipfile.ZipFile("new.noise", "w") as archive:
        archive.writestr("noise.json", '{"format": "lexiscope-noise", "version": 3}')
    for arguments, said in [
        (("compare", first), "two spaces or more"),
        (("compare", first, second, "--pair", 1, 3), "from 1 to 2"),
        (("compare", first, second, "--maps", "a.png", "b.png"), "with --word"),
        (("compare", first, second, "--floor", 9999), "Lower the minimum count"),
        (("compare", first, second, "--csv", second), "also the input"),
        (("compare", first, second, "--repeats", 2), "at least 3"),
        (("compare", first, "unlike.lexi", "--repeats", 3), "differ in the option method"),
        (("compare", first, "unlike.lexi", "--noise", noise), "other models"),
        (("compare", first, second, "--noise", "cut.noise"), "damaged"),
        (("compare", first, second, "--noise", "new.noise"), "newer Lexiscope"),
        (("study", novels, novels / "out"), "among the texts"),
        (("study", novels, "--by", "folder"), "fewer than two sub-folders"),
        (("study", novels, "--cuts", "soon"), "not a list of years"),
        (("study", novels, "out", "--min-count", 99999), "cannot be trained"),
    ]:
        status, printed, message = run(*arguments)
        assert (status, printed) == (1, "") and said in message


def test_the_recorded_commands_repeat_the_study_exactly(run, tmp_path):
    folder = dated_folder(tmp_path / "novels", (1800, 1850, 1900), texts=2)
    training = GroupTraining(method="cbow", seed=7, keep_case=True, **QUICK)
    design = Design(folder=str(folder), split=SplitOptions(cuts="1850, 1900"), training=training)
    spaces = train_in_library(design, find_groups(design).groups)
    noise = measure_at_home(spaces, NoiseOptions(repeats=3, vary="seeds"), PassagesState(), 0)
    options = ChangeOptions(floor=20)
    state = CompareState(spaces=tuple(spaces), pair=(1, 2), options=options, word="cat0", trained=design, noise=noise)
    steps = compare_steps(state)
    assert [run(*command)[0] for step in steps for command in step.commands] == [0, 0, 0]
    assert steps[1].facts["drawn for the repeats"] == "passages"
    assert Path("repeats.noise").read_bytes() == Path(noise).read_bytes()
    assert (explorer.load("study/1900-1901.lexi").vectors == explorer.load(spaces[2]).vectors).all()
    explorer.compare(*spaces, pair=(1, 2), floor=20, noise=noise).save("python.csv")
    assert Path("python.csv").read_text() == Path("changes.csv").read_text()
    assert "study/1850-1851.lexi" in steps[1].commands[0]
    folder.rename("moved")
    again = ["compare", *spaces, "--repeats", 3, "--vary", "seeds", "--floor", 20, "--save-noise", "again.noise"]
    assert "no longer there" in run(*again)[2] and run(*again, "--texts", "moved")[0] == 0
    assert Path("again.noise").read_bytes() == Path(noise).read_bytes()
    assert len(compare_steps(replace(state, noise="gone.noise"))) == 2


def test_the_record_tells_what_was_trained_whatever_became_of_the_files(run, tmp_path):
    folder, table = dated_folder(tmp_path / "novels", texts=2, lines=400), tmp_path / "about.csv"
    table.write_text(rows := "file,group\nnovel-1800,old\nnovel-1801,old\nnovel-1900,new\nnovel-1901,new\n")
    design = Design(folder=str(folder), table=str(table), training=GroupTraining(seed=3, **QUICK))
    spaces = train_in_library(design, find_groups(design).groups)
    noise = measure_at_home(spaces, NoiseOptions(repeats=3), PassagesState(), 0)
    state = CompareState(spaces=tuple(spaces), trained=design, noise=noise)
    explorer.compare(*spaces, noise=noise).save("first.csv")

    def followed():
        steps = compare_steps(state)
        commands = [command for step in steps for command in step.commands]
        assert steps[0].facts["groups"] == "old: 2 texts, 8,000 words; new: 2 texts, 8,000 words"
        assert not any(run(*command)[0] for command in commands)
        assert Path("changes.csv").rename("last.csv").read_text() == Path("first.csv").read_text()
        Path("last.csv").unlink()
        return steps[0].facts.get("warning", ""), [command[0] for command in commands]

    assert followed() == ("", ["study", "compare"])
    table.write_text(rows.replace("1801,old", "1801,new"))
    warning, commands = followed()
    assert "no longer give these groups" in warning and commands == ["train", "train", "compare"]
    table.write_text(rows)
    (folder / "novel-1901.txt").write_text("cat0 cat1\n")
    warning, commands = followed()
    assert "texts of novels new have changed" in warning and commands == ["compare"]
    (folder / "novel-1901.txt").unlink()
    warning, commands = followed()
    assert "novel-1901.txt, which is no longer there" in warning and commands == ["compare"]


def test_noise_is_not_measured_on_changed_texts(run, studied):
    models, copy = sorted(studied[1].glob("*.lexi")), Path("copy")
    (novels := studied[1].parent / "novels").rename(away := novels.with_name("away"))
    try:
        text = (shutil.copytree(away, copy) / "novel-1903.txt").read_text()
        for changed, said in [
            (text[: text.index("\n")], "counted 12,000 words, and they now hold 10,510"),
            (text.replace("sea1 ", "sea2 "), "no longer hold"),
        ]:
            (copy / "novel-1903.txt").write_text(changed)
            status, printed, message = run("compare", *models, "--texts", copy, "--repeats", 3)
            assert (status, printed) == (1, "") and said in message and "1900-1907 have changed" in message
    finally:
        away.rename(novels)


def test_an_earlier_study_is_replaced_only_if_asked(run, studied):
    novels, out = studied[1].parent / "novels", shutil.copytree(studied[1], Path("out"))
    before = {path: path.read_bytes() for path in out.iterdir()}
    status, _, message = run("study", novels, out, "--repeats", 0)
    assert status == 1 and "already holds 1800-1807.lexi" in message and "--replace" in message
    with pytest.raises(UserError, match="already holds repeats"):
        explorer.study(novels, out, cuts=[1803], repeats=0)
    assert before == {path: path.read_bytes() for path in out.iterdir()}
    assert run("study", novels, out, "--repeats", 0, "--dimensions", 4, "--epochs", 1, "--replace")[0] == 0
    assert load_record(out / "1800-1807.lexi").dimensions == 4 and not (out / "repeats.noise").exists()
    assert "also the input" in run("study", novels, out, "--table", out / "groups.csv", "--replace")[2]
    explorer.study(novels, out, repeats=0, replace=True, **QUICK)
    assert sorted(path.name for path in out.iterdir()) == ["1800-1807.lexi", "1900-1907.lexi", "groups.csv"]


def test_compare_takes_one_limit_for_all_the_spaces_or_one_for_each(run, studied):
    paths = sorted(studied[1].glob("*.lexi"))
    for text, limits in {"30": (30, 30), "30,0": (30, None), "0,35": (None, 35), "0": (None, None)}.items():
        expected = explorer.compare(*map(explorer.load, paths, limits)).changes
        ranked = json.loads(run("compare", *paths, f"--limit={text}", "--json")[1])
        assert [(one["word"], one["change"]) for one in ranked] == [one[:2] for one in expected]
    for text in ("1,2,3", "10,000", "-5", "", "many"):
        status, _, errors = run("compare", *paths, f"--limit={text}")
        assert status == 1 and "one for each of the 2 spaces" in errors
