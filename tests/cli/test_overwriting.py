"""Every command and Python function that writes a file follows the one rule for writing over another."""

import inspect
import io
import os
import shlex
import shutil
import stat
import sys
import zipfile
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from PySide6.QtGui import QImage

import explorer
from explorer import UserError
from explorer.cli.main import COMMANDS
from explorer.features.transfer.transfer import ready_task
from explorer.project.file import Contents, save_project
from explorer.project.project import Listed, Project, SpaceState
from tests.making import SAMPLES, as_text, space_of, topic_text, two_languages
from tests.periods import QUICK, dated_folder

PRIVATE = "ana-garcia"
NOTES = b"My only copy of the notes on the mill.\n"
SPACE = "matrix.npy vocab.txt"
TRAINED = "model.lexi texts/a.txt texts/b.txt dict.txt"
FAST = "--dimensions 8 --epochs 1 --threads 1"
TRANSFER = "transfer @topics.csv --model @elmo.lexi --ways frozen --epochs 1 --examples 16 --threads 1"
DATED = "novels/novel-1800.txt elmo.lexi"
PAIR = "study/1800-1805.lexi study/1900-1905.lexi"
ALIGNED = ("--csv", "--word chat1 --plot", "--save")
COMPARE = "compare @study/1800-1805.lexi @study/1900-1905.lexi"


class Writer(NamedTuple):
    """In a command, OUT is the result, and @ marks one of the `files`. A function is given both, and `replace`."""

    how: str | Callable
    out: str
    inputs: str
    marks: tuple = ()
    name: str = ""

    def __str__(self):
        return f"{self.name or self.how} {self.out}"


def method(name, out, inputs, get, *more, **options):
    """A method of what `get` makes from the files, whose first argument is the path to write."""

    def call(files, out, replace):
        getattr(get(files), name.split(".")[1])(out, *more, replace=replace, **options)

    return Writer(call, out, inputs, name=name)


def space(files):
    return explorer.load(files / "matrix.npy")


def flattened(files):
    return space(files).project_out("w1", "w2")


def trained(files):
    return explorer.train("cbow", files / "texts", dimensions=8, epochs=1, threads=1)


def model(files):
    return explorer.load_model(files / "model.lexi")


def comparison(files):
    return explorer.compare(*(files / name for name in PAIR.split()), noise=files / "study" / "repeats.noise")


def aligned(files):
    return explorer.align(files / "french.npz", files / "welsh.npz", files / "pairs.txt")


def senses(files):
    return explorer.load_model(files / "elmo.lexi").senses("bank", (files / "bank.txt").read_text())


def usage(files):
    return explorer.usage("cat0", files / "novels", model=files / "elmo.lexi", sample=10)


def train(files, out, replace):
    explorer.train("cbow", files / "texts", out, dimensions=8, epochs=1, threads=1, replace=replace)


def embed(files, out, replace):
    explorer.embed(files / "bank.txt", out, model="english", replace=replace)


def segment_file(files, out, replace):
    explorer.load_segmenter(files / "crf.lexi").segment_file(
        files / "raw.txt", out, files / "dict.txt", replace=replace
    )


WRITERS = [
    Writer("neighbours @matrix.npy w1 --csv OUT", "out.csv", SPACE),
    Writer("analogy @matrix.npy 'w1 - w2 + w3' --csv OUT", "out.csv", SPACE),
    Writer("similarity @matrix.npy w1 w2 --csv OUT", "out.csv", SPACE),
    Writer("similarity @matrix.npy --around w1 --graph --plot OUT", "out.csv", SPACE),
    Writer("odd-one-out @matrix.npy w1 w2 w3 --csv OUT", "out.csv", SPACE),
    *(Writer("plot @matrix.npy OUT --size 4x3in", f"out.{end}", SPACE) for end in ("png", "svg", "pdf", "csv")),
    Writer("plot @matrix.npy OUT", "out.html", SPACE),
    Writer("plot @matrix.npy OUT --title '' --theme dark --size 400x300", "out.png", SPACE),
    Writer("plot @matrix.npy OUT --title '<水獭>' --analogy 'w1 - w2 + w3'", "out.svg", SPACE),
    Writer("regions @matrix.npy --csv OUT", "out.csv", SPACE),
    Writer("axis @matrix.npy w1 w2 --plot OUT", "out.csv", SPACE),
    Writer("axis @matrix.npy w1 w2 --up w3 --plot OUT", "out.csv", SPACE),
    Writer("weat @matrix.npy --x w1,w2 --y w3,w4 --a w5,w6 --b w7,w8 --plot OUT", "out.csv", SPACE),
    Writer("axis @study cat1 law1 --plot OUT", "out.csv", f"{PAIR} study/repeats.noise study/groups.csv"),
    Writer("weat @study --x cat1,cat2 --y law1,law2 --a cat3 --b law3 --plot OUT", "out.csv", PAIR),
    *(
        Writer(f"align @french.npz @welsh.npz --dictionary @pairs.txt {flag} OUT", "out.csv", "pairs.txt welsh.npz")
        for flag in ALIGNED
    ),
    Writer("project-out @matrix.npy OUT w1 w2", "out.txt", SPACE),
    *(Writer("convert @matrix.npy OUT", f"out.{end}", SPACE) for end in ("txt", "vec", "bin", "csv", "npz", "tsv")),
    Writer("convert @pair/tensors.tsv OUT", "out.csv", "pair/tensors.tsv pair/metadata.tsv"),
    Writer("convert @folder OUT", "out.txt", "folder/vectors.txt"),
    Writer("convert @packed.zip/vectors.txt OUT", "out.txt", "packed.zip"),
    Writer("convert @fasttext.lexi OUT --fasttext", "out.bin", "fasttext.lexi texts/a.txt"),
    Writer("convert @model.lexi OUT", "out.txt", TRAINED),
    Writer("convert @models.zip OUT", "out.txt", "models.zip texts/a.txt"),
    Writer("convert @models.zip/model.lexi OUT", "out.txt", "models.zip texts/a.txt"),
    Writer("project-out @model.lexi OUT cat0 cat1", "out.txt", TRAINED),
    Writer("neighbours @model.lexi cat1 --csv OUT", "out.csv", TRAINED),
    Writer("concordance @model.lexi cat1 --csv OUT", "out.csv", "model.lexi texts/a.txt"),
    Writer(f"{COMPARE} --csv OUT", "out.csv", f"{PAIR} novels/novel-1800.txt"),
    Writer(f"{COMPARE} --noise @study/repeats.noise --csv OUT", "out.csv", f"{PAIR} study/repeats.noise"),
    Writer(f"{COMPARE} --noise @study/repeats.noise --frequency --csv OUT", "out.csv", f"{PAIR} study/repeats.noise"),
    Writer(f"{COMPARE} --word cat0 --csv OUT", "out.csv", PAIR),
    Writer(f"{COMPARE} --plot OUT", "out.svg", PAIR),
    Writer(f"{COMPARE} --word cat0 --plot OUT", "out.csv", PAIR),
    Writer(f"{COMPARE} --word cat0 --maps other.csv OUT", "out.csv", PAIR),
    Writer(f"{COMPARE} --repeats 3 --save-noise OUT", "out.noise", f"{PAIR} novels/novel-1800.txt"),
    Writer("corpus @texts --dictionary @dict.txt --plot OUT", "out.csv", "texts/a.txt texts/b.txt dict.txt"),
    *(Writer(f"train cbow @texts OUT {FAST}", f"out.{end}", "texts/b.txt") for end in ("lexi", "txt", "bin")),
    Writer(f"train fasttext @texts/a.txt OUT --buckets 1000 {FAST}", "out.bin", "texts/a.txt"),
    Writer("train ngram @texts/a.txt OUT --dictionary @dict.txt", "out.txt", "texts/a.txt dict.txt"),
    Writer("train maxmatch @spaced.txt OUT", "out.txt", "spaced.txt"),
    Writer("evaluate @matrix.npy @questions.txt --mistakes OUT", "out.csv", f"{SPACE} questions.txt"),
    Writer("models @matrix.npy @model.lexi --csv OUT", "out.csv", f"{SPACE} model.lexi"),
    Writer("models @bare/matrix.txt.gz --csv OUT", "out.csv", "bare/matrix.txt.gz bare/vocab.txt"),
    Writer("predict @bert.lexi 'a b' --attention OUT", "out.csv", "bert.lexi"),
    *(
        Writer(f"usage cat0 @novels --model @elmo.lexi --sample 10 {flag} OUT", "out.csv", DATED)
        for flag in ("--plot", "--frequency", "--csv", "--passages", "--collocates")
    ),
    Writer("senses bank @bank.txt --model @elmo.lexi --vectors OUT", "out.npy", "bank.txt elmo.lexi"),
    Writer("senses bank @bank.txt --model @elmo.lexi --plot OUT", "out.csv", "bank.txt elmo.lexi"),
    Writer(f"{TRANSFER} --answers OUT", "out.csv", "topics.csv elmo.lexi", (pytest.mark.torch,)),
    *(
        Writer(f"{TRANSFER} --chart {chart} --figure OUT", "out.csv", "topics.csv elmo.lexi", (pytest.mark.torch,))
        for chart in ("accuracy", "epochs", "mix")
    ),
    Writer("segment @crf.lexi @raw.txt --dictionary @dict.txt --out OUT", "out.txt", "crf.lexi raw.txt dict.txt"),
    Writer("segment @crf.lexi @bank.txt --out OUT", "out.txt", "bank.txt"),
    Writer(
        "pretraining @spaced.txt --vectors @characters.txt --sizes 100 --seeds 2 --epochs 1 --figure OUT",
        "out.csv",
        "spaced.txt characters.txt",
    ),
    Writer("project @own.lexiscope --record OUT", "out.md", f"own.lexiscope model.lexi texts/a.txt {SPACE}"),
    Writer("project @own.lexiscope --pack OUT", "out.lexiscope", f"own.lexiscope model.lexi texts/a.txt {SPACE}"),
    Writer("embed @bank.txt OUT --model english", "out.lexi", "bank.txt"),
    Writer("embed @matrix.npy OUT --keep-vectors", "out.lexi", SPACE),
    Writer("texts @texts.lexi --outliers --csv OUT", "out.csv", "texts.lexi"),
    Writer("neighbours @texts.lexi w1 --csv OUT", "out.csv", "texts.lexi"),
    Writer("plot @texts.lexi OUT", "out.csv", "texts.lexi"),
    Writer(embed, "out.lexi", "bank.txt", name="embed"),
    method("TextList.save", "out.csv", "texts.lexi", lambda files: explorer.load(files / "texts.lexi").rows()),
    method("Course.plot", "out.csv", PAIR, lambda files: explorer.periods(files / "study").axis("cat1", "law1")),
    method("Aligned.plot", "out.csv", "pairs.txt", aligned, "chat1"),
    method("WordVectors.save", "out.txt", SPACE, space),
    method("WordVectors.save", "out.npz", SPACE, flattened),
    method("WordVectors.save", "out.csv", "texts/a.txt", trained),
    method("WordVectors.plot", "out.svg", SPACE, space),
    method("WordVectors.plot_axes", "out.csv", SPACE, space, "w1 - w2"),
    method("WordVectors.plot_analogy", "out.csv", SPACE, space, "w1 - w2 + w3"),
    method("WordVectors.plot_pairs", "out.csv", SPACE, space, [("w1", "w2"), ("w3", "w4")]),
    method("WordVectors.plot_similarity", "out.csv", SPACE, space, ["w1", "w2"]),
    method("Model.save", "out.lexi", TRAINED, model),
    method("WordVectors.save", "out.txt", TRAINED, lambda files: explorer.load(files / "model.lexi")),
    method("Map.save", "out.csv", SPACE, lambda files: space(files).map()),
    method("Comparison.save", "out.csv", f"{PAIR} study/repeats.noise", comparison),
    method("Comparison.plot", "out.csv", PAIR, comparison),
    method("Comparison.plot_maps", "out.csv", PAIR, comparison, "other.csv", "cat0"),
    method("Usage.plot", "out.csv", DATED, usage),
    method("Usage.save", "out.csv", DATED, usage),
    method("Senses.plot", "out.csv", "elmo.lexi", senses),
    Writer(train, "out.lexi", "texts/a.txt", name="train"),
    Writer(segment_file, "out.txt", "crf.lexi raw.txt dict.txt", name="Segmenter.segment_file"),
]


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    root = tmp_path_factory.mktemp("writers") / PRIVATE
    small, sentences = space_of(30), ["狗 蹲 在 墙角", "我们 喜欢 这 只 狗", "他 在 学校 看 书"] * 20
    topics = [f'"{text.text.replace(chr(34), "")}",{label}' for (text,), (label,) in ready_task("topics").examples]
    texts = {
        "texts/a.txt": topic_text(300),
        "texts/b.txt": topic_text(200),
        "vocab.txt": "\n".join(small.words),
        "bare/vocab.txt": "\n".join(small.words),
        "folder/vectors.txt": as_text(small),
        "pair/metadata.tsv": "word\tgroup\n" + "".join(f"{word}\tsome\n" for word in small.words),
        "characters.txt": as_text(space_of(sorted({*"".join(sentences), *map(chr, range(0x4E00, 0x5000))} - {" "}))),
        "questions.txt": ": some\nw1 w2 w3 w4\nw5 w6 w7 w8\n",
        "bank.txt": "".join(f"The  bank of {what} was near.\n" for what in ("England", "sand", "the river", "Spain")),
        "raw.txt": "狗蹲在墙角。\n我们喜欢这只狗。\n",
        "dict.txt": "墙角\n",
        "pairs.txt": "".join(f"chat{at} cat{at}\n" for at in range(60)),
        "spaced.txt": "\n".join(sentences),
        "topics.csv": "\n".join(["text,label", *topics[::6]]),
    }
    for name, text in texts.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    with chdir(root), pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEXISCOPE_HOME", str(root.parent / "home"))
        np.save("matrix.npy", small.vectors)
        explorer.from_arrays(small.words, small.vectors, texts=True).save("texts.lexi")
        for name, language in zip(("french.npz", "welsh.npz"), two_languages(80), strict=True):
            explorer.from_arrays(*language).save(name)
        np.savetxt("bare/matrix.txt.gz", small.vectors)
        np.savetxt("pair/tensors.tsv", small.vectors, delimiter="\t")
        shutil.make_archive("packed", "zip", "folder")
        for name in ("bert", "crf", "elmo"):
            shutil.copy(SAMPLES / f"model-v2-{name}.lexi", f"{name}.lexi")
        explorer.train("cbow", "texts", "model.lexi", dictionary=str(root / "dict.txt"), **QUICK)
        shutil.make_archive("models", "zip", ".", "model.lexi")
        explorer.train("fasttext", "texts", "fasttext.lexi", buckets=1000, **QUICK)
        explorer.study(dated_folder(root / "novels"), "study", repeats=3, **QUICK)
        spaces = tuple(Listed(state=SpaceState(space=str(root / name))) for name in ("model.lexi", "matrix.npy"))
        save_project(Contents(Project(spaces=spaces, current=spaces[0].state.space)), root / "own.lexiscope")
    return root


@pytest.fixture
def files(prepared, monkeypatch):
    """The inputs of every writer, on the computer where the models were trained."""
    monkeypatch.setenv("LEXISCOPE_HOME", str(prepared.parent / "home"))
    return prepared


@pytest.fixture(params=[pytest.param(one, marks=one.marks) for one in WRITERS], ids=str)
def writer(request):
    return request.param


@pytest.fixture
def write(writer, files, run, qapp):
    """Run the writer in an empty folder, and return its refusal, if there is one."""

    def write(replace=False):
        if callable(writer.how):
            try:
                writer.how(files, writer.out, replace)
            except UserError as error:
                return str(error)
            return ""
        parts = shlex.split(writer.how.replace("OUT", writer.out)) + ["--replace"] * replace
        status, _, errors = run(*(files / part[1:] if part.startswith("@") else part for part in parts))
        assert status in (0, 1), errors
        return errors * status

    return write


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file() and "home" not in path.parts}


def unpacked(data):
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return data + b"".join(unpacked(archive.read(name)) for name in archive.namelist())


def test_the_table_has_every_writer(run):
    helps = {name: run(name, *["cbow"] * (name == "train"), "--help")[1] for name in COMMANDS}
    commands = {name for name, text in helps.items() if "--replace" in text}
    assert set(COMMANDS) - commands == {"info", "health", "get", "cache", "self-test"}
    assert commands - {one.how.split()[0] for one in WRITERS if not one.name} == {"study", "install-shortcut"}
    public = {name: getattr(explorer, name) for name in explorer.__all__}
    for kind in filter(inspect.isclass, list(public.values())):
        public |= {
            one.__qualname__: one for name, one in vars(kind).items() if inspect.isfunction(one) and name[0] != "_"
        }
    takes = {name: set(inspect.signature(one).parameters) for name, one in public.items() if inspect.isfunction(one)}
    functions = {name for name, parameters in takes.items() if parameters & {"path", "out", "replace"}}
    assert functions - {one.name for one in WRITERS} == {"study"}


def test_no_input_or_companion_is_written_over_even_with_leave(writer, write, files):
    """A hard link gives each input the ending that the result needs."""
    for name in writer.inputs.split():
        before = (files / name).read_bytes()
        os.link(files / name, writer.out)
        for replace in (False, True):
            refusal = write(replace)
            assert "input" in refusal and "--replace" not in refusal, name
        assert Path(writer.out).read_bytes() == before
        os.unlink(writer.out)


def test_only_an_earlier_result_is_replaced_without_leave(writer, write):
    (out := Path(writer.out)).write_bytes(NOTES)
    out.chmod(0o600)
    assert "--replace or replace=True" in write()
    assert contents(".") == {out: NOTES}

    assert write(replace=True) == ""
    assert out.read_bytes() != NOTES

    first = out.stat().st_ino
    is_spaced_text = out.suffix == ".txt" and str(writer).startswith(("segment ", "Segmenter.segment_file"))
    if is_spaced_text or out.read_bytes().startswith(b"word,count"):
        assert "cannot be told from a file of your own" in write()
        assert out.stat().st_ino == first
        assert write(replace=True) == ""
    else:
        assert write() == ""
    assert out.stat().st_ino != first
    assert sys.platform == "win32" or stat.S_IMODE(out.stat().st_mode) == 0o600
    assert not list(Path().glob(".*.part"))
    assert not [path for path, data in contents(".").items() if PRIVATE.encode() in unpacked(data)]

    out.chmod(0o400)
    assert "read-only" in write(replace=True)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.html", b"<!DOCTYPE html><html><body><p>The mill.</p></body></html>"),
        ("notes.pdf", b"%PDF-1.7\n1 0 obj\n"),
        ("notes.docx", b"PK\x03\x04" + bytes(26) + b"[Content_Types].xml"),
        ("notes.lexiscope", (SAMPLES / "project-v1.lexiscope").read_bytes()),
        ("notes.txt", b"Mill"),
        ("notes.txt", b"1984 2\nIt was a bright cold day.\n"),
        ("notes.bin", b"1984 2\nIt was cold\nin April.\n"),
        ("notes.csv", b"word,meaning\nmill,a building\n"),
        ("notes.tsv", b"1\t2\n3\t4\n"),
    ],
)
def test_the_last_text_is_not_taken_for_a_forgotten_result(run, name, content):
    Path("a.txt").write_text(topic_text(100))
    Path(name).write_bytes(content)
    status, _, errors = run("train", "skipgram", "a.txt", name)
    assert status == 1 and f"{name} exists and is not" in errors
    assert Path(name).read_bytes() == content


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("paper.pdf", b"%PDF-1.7\n1 0 obj\n<< /Creator (TeX) >>"),
        ("drawing.svg", b'<?xml version="1.0"?>\n<svg width="9"><circle r="2"/></svg>'),
        ("ratings.csv", b"word,x,y,rater\nw1,1,2,first\n"),
    ],
)
def test_the_same_ending_does_not_make_a_file_an_earlier_result(run, files, name, content):
    Path(name).write_bytes(content)
    assert run("plot", files / "matrix.npy", name)[0] == 1
    assert Path(name).read_bytes() == content


@pytest.mark.parametrize(
    "command",
    [
        "convert vectors.npy vocab.txt",
        "convert tensors.tsv metadata.tsv",
        "convert tensors.tsv ./f/../tensors.tsv",
        "corpus f --plot f/letters.csv",
        "train cbow f f/letters.csv",
    ],
)
def test_inputs_are_spared_under_their_own_names(run, command):
    small = space_of(12)
    np.save("vectors.npy", small.vectors)
    np.savetxt("tensors.tsv", small.vectors, delimiter="\t")
    Path("vocab.txt" if ".npy" in command else "metadata.tsv").write_text("\n".join(small.words))
    Path("f").mkdir()
    Path("f/letters.csv").write_text("text\n" + topic_text(50))
    before = contents(".")
    for leave in ([], ["--replace"]):
        status, _, errors = run(*command.split(), *leave)
        assert status == 1 and "input" in errors
    assert contents(".") == before


def test_the_second_file_of_a_projector_pair_follows_the_rule(run, files):
    Path("out_metadata.tsv").write_bytes(NOTES)
    assert "out_metadata.tsv exists" in run("convert", files / "matrix.npy", "out.tsv")[2]
    assert contents(".") == {Path("out_metadata.tsv"): NOTES}
    assert run("convert", files / "matrix.npy", "out.tsv", "--replace")[0] == 0
    assert explorer.load("out.tsv").words[0] == "w0"


def test_files_that_look_like_results_need_leave(run, files):
    matrix = files / "matrix.npy"
    assert run("convert", matrix, "p.tsv")[0] == 0
    Path("p_metadata.tsv").write_text("word\tnote\n" + "w0\tmine\n" * 30)
    Path("gold.txt").write_text("我们 喜欢 这 只 狗\n", encoding="utf-8")
    Path("ratings.csv").write_text("word,score\nmill,4\n")
    np.savez("mine.npz", words=["a"], vectors=np.ones((1, 2)), notes=["mine"])
    before = contents(".")
    for command in [
        ("convert", matrix, "p.tsv"),
        ("convert", matrix, "mine.npz"),
        ("neighbours", matrix, "w1", "--csv", "ratings.csv"),
        ("segment", files / "crf.lexi", files / "raw.txt", "--out", "gold.txt"),
    ]:
        status, _, errors = run(*command)
        assert status == 1 and "--replace" in errors
    assert contents(".") == before


def test_a_picture_from_another_program_needs_leave(run, files, qapp):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(0)
    image.save("screenshot.png")
    assert "is not a figure that Lexiscope drew" in run("plot", files / "matrix.npy", "screenshot.png")[2]


def test_texts_that_came_with_a_model_from_another_computer_are_spared(run, files, monkeypatch, tmp_path):
    shutil.copytree(files / "texts", "texts")
    shutil.copy(files / "model.lexi", "model.lexi")
    monkeypatch.setenv("LEXISCOPE_HOME", str(tmp_path / "home"))
    assert "training files" in run("convert", "model.lexi", "texts/a.txt", "--replace")[2]
    assert Path("texts/a.txt").read_bytes() == (files / "texts" / "a.txt").read_bytes()


def test_two_results_cannot_share_a_name(run, files):
    status, _, errors = run("senses", "bank", files / "bank.txt", "--vectors", "a.csv", "--plot", "./a.csv")
    assert status == 1 and "Two results" in errors and not contents(".")


def test_an_empty_file_may_be_filled(run, files):
    Path("made-by-mktemp.csv").touch()
    assert run("neighbours", files / "matrix.npy", "w1", "--csv", "made-by-mktemp.csv")[0] == 0


@pytest.mark.parametrize("name", ["model.lexi", "vectors.txt"])
def test_a_result_among_the_texts_is_replaced_if_it_is_not_read_as_one(run, name):
    Path("f").mkdir()
    Path("f/a.txt").write_text(topic_text(100))
    assert [run("train", "cbow", "f", f"f/{name}", *FAST.split())[0] for _ in range(2)] == [0, 0]


def test_a_text_that_is_piped_in_is_not_written_over(run, files, monkeypatch):
    text = Path(shutil.copy(files / "raw.txt", "raw.txt")).read_bytes()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text)))
    assert run("segment", files / "crf.lexi", "-", "--out", "raw.txt")[0] == 1
    assert Path("raw.txt").read_bytes() == text


def test_a_script_that_changes_folder_still_spares_its_input(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.txt").write_text(as_text(space_of(5)))
    mine = explorer.load("mine.txt", limit=2)
    monkeypatch.chdir(tmp_path.parent)
    with pytest.raises(UserError, match="also the input"):
        mine.save(tmp_path / "mine.txt", replace=True)


def test_a_study_needs_leave_spares_its_inputs_and_names_no_folder(run, files):
    study = "study", files / "novels", "out", "--repeats", 3, *FAST.split()
    assert run(*study)[0] == 0
    first = contents("out")
    assert {path.name for path in first} >= {"groups.csv", "changes.csv", "repeats.noise", "1800-1805.lexi"}
    assert not [path for path, data in first.items() if PRIVATE.encode() in unpacked(data)]

    assert "--replace" in run(*study)[2]
    with pytest.raises(UserError, match="replace=True"):
        explorer.study(files / "novels", "out")
    assert "also the input" in run(*study, "--table", "out/groups.csv", "--table-column", "group", "--replace")[2]
    assert "among the texts" in run("study", files / "novels", files / "novels" / "out", "--replace")[2]
    assert contents("out") == first

    for path in first:
        path.chmod(0o600)
    assert run(*study, "--replace")[0] == 0
    assert contents("out").keys() == first.keys()
    assert sys.platform == "win32" or {stat.S_IMODE(path.stat().st_mode) for path in first} == {0o600}
