import errno
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import explorer
from explorer.cli.main import main
from explorer.features.senses.state import SensesState, Uses
from explorer.project.codec import Misfit, decoded, encoded
from explorer.project.file import VERSION, Contents, load_project, save_project
from explorer.project.handout import packing_list
from explorer.project.history import History, Moment
from explorer.project.project import Bench, Listed, Project, SpaceState, View
from explorer.project.record import method_record
from explorer.project.saved_maps import MapFacts, SavedMap
from tests.making import SAMPLES


def work_on(origin, text="bank"):
    state = SpaceState(space=str(origin), query=text, selection=(text,), view=(0.1, -2.0, 1 / 3, 5.0))
    senses = SensesState(shown=Uses(word="b", places=(("b" + text, 0, 1),), labels=(0,), names=(text,)))
    return Project(
        spaces=(Listed(state=state, limit=9),),
        current=str(origin),
        bench=Bench(views=(View(name="v", state=state),), senses=senses),
    )


@pytest.fixture
def model(tmp_path):
    (tmp_path / "study" / "models").mkdir(parents=True)
    return shutil.copy(SAMPLES / "model-v2.lexi", tmp_path / "study" / "models" / "模型 1.lexi")


@pytest.fixture
def contents(model):
    points = np.random.default_rng(1).standard_normal((2, 2), np.float32)
    return Contents(work_on(model), [SavedMap(MapFacts(space=str(model), stopped_at=0.5), ["cat1", "cat2"], points)])


def pack(contents, path):
    save_project(contents, path, cargoes=packing_list(contents.work, {}).cargoes)


def rewritten(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["project.json"])
    members = change(manifest, members) or members | {"project.json": json.dumps(manifest)}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


@given(st.text(st.characters()))
def test_any_text_makes_a_round_trip(text):
    work = work_on("english", text)
    assert decoded(Project, json.loads(json.dumps(encoded(work))), "work") == work


def places_in(data, path=()):
    items = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [one for key, value in items for one in [(*path, key), *places_in(value, (*path, key))]]


@settings(max_examples=300)
@given(
    st.sampled_from(places_in(encoded(work_on("english")))),
    st.sampled_from([None, -1, 1e400, 10**30, "x", "", True, [], [[]], {}]),
)
def test_any_wrong_value_is_read_or_named(place, value):
    parent = data = encoded(work_on("english"))
    for key in place[:-1]:
        parent = parent[key]
    parent[place[-1]] = value
    try:
        work = decoded(Project, data, "work")
    except Misfit as error:
        assert str(error).startswith("work")
    else:
        assert decoded(Project, encoded(work), "work") == work


def test_a_project_comes_back_exactly(tmp_path, contents):
    save_project(contents, path := tmp_path / "one.lexiscope")
    again = load_project(path)
    assert again.work == contents.work and not again.troubles and again.maps[0][:2] == contents.maps[0][:2]
    assert again.maps[0].points.tobytes() == contents.maps[0].points.tobytes()


def test_a_folder_that_moved_with_its_project_is_found_and_a_changed_file_is_noticed(tmp_path, contents, model):
    save_project(contents, tmp_path / "study" / "one.lexiscope")
    moved = (tmp_path / "study").rename(tmp_path / "elsewhere")
    path, model = moved / "one.lexiscope", moved / "models" / model.name
    found = load_project(path)
    assert found.work == work_on(model) and found.maps[0].facts.space == str(model) and not found.troubles
    model.write_bytes(model.read_bytes()[:-1] + b"!")
    assert [one.cause for one in load_project(path).troubles] == ["changed"]
    model.unlink()
    (lost,) = (without := load_project(path)).troubles
    save_project(without, path)  # what was known of the missing file is not forgotten
    assert lost.cause == "missing" and load_project(path).troubles[0].known.sha256 == lost.known.sha256 != ""


def test_a_path_from_another_system_is_found_beside_the_project(tmp_path, model):
    save_project(Contents(work_on("C:\\Users\\李\\" + model.name)), path := model.with_name("one.lexiscope"))
    rewritten(path, lambda manifest, _: manifest["files"][0].update(size=model.stat().st_size))
    assert load_project(path).work.current == str(model)


def test_packed_models_open_on_another_machine(tmp_path, contents, model, monkeypatch):
    np.save(matrix := model.with_name("vectors.npy"), np.eye(2))
    model.with_name("vocab.txt").write_text("a\nb\n")
    work = replace(contents.work, spaces=(*contents.work.spaces, *work_on(matrix).spaces))
    pack(replace(contents, work=work), path := tmp_path / "class.lexiscope")
    shutil.rmtree(tmp_path / "study")
    monkeypatch.setenv("LEXISCOPE_HOME", str(tmp_path / "student"))
    found = load_project(path)
    first, second = (one.state.space for one in found.work.spaces)
    assert not found.troubles and found.work.bench.views[0].state.space == first == load_project(path).work.current
    assert "cat1" in explorer.load(first) and list(explorer.load(second).words) == ["a", "b"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda manifest, _: manifest.update(version=VERSION + 1), "newer Lexiscope"),
        (lambda manifest, _: manifest.update(format="other"), "another program"),
        (
            lambda manifest, _: manifest["work"]["spaces"][0]["state"].update(query=5),
            r"spaces\[0\].state.query is not text",
        ),
        (lambda manifest, _: manifest["files"][0].update(packed="0/../../x"), "unsafe name"),
        (lambda _, members: members | {"files/0/../../x": b""}, "unsafe name"),
        (lambda _, members: members | {"project.json": b"{"}, "project.json cannot be read"),
        (lambda _, members: members | {"maps/0.f32": b"1234"}, "maps/0.f32 does not have a place"),
        (
            lambda _, members: {name: one for name, one in members.items() if "files" not in name},
            "模型 1.lexi is not in it",
        ),
    ],
)
def test_a_newer_or_damaged_project_is_refused_by_name(tmp_path, contents, change, cause):
    pack(contents, path := tmp_path / "one.lexiscope")
    rewritten(path, change)
    with pytest.raises(explorer.UserError, match=cause):
        load_project(path)
    assert not list(tmp_path.rglob("x"))


def test_any_cut_or_flipped_byte_is_refused_or_harmless(tmp_path, contents):
    save_project(contents, path := tmp_path / "one.lexiscope")
    whole = path.read_bytes()
    for at in range(0, len(whole), 7):
        for broken in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            path.write_bytes(broken)
            try:
                assert load_project(path).work == contents.work
            except explorer.UserError as error:
                assert "one.lexiscope" in str(error)


def test_a_full_disk_leaves_the_last_save_whole(tmp_path, contents, monkeypatch):
    save_project(contents, path := tmp_path / "study" / "one.lexiscope")
    write = zipfile._ZipWriteFile.write

    def fill_up(member, data):
        if member._zinfo.filename.startswith("files"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(member, data)

    monkeypatch.setattr(zipfile._ZipWriteFile, "write", fill_up)
    with pytest.raises(explorer.UserError, match="disk is full"):
        pack(replace(contents, work=work_on(contents.work.current, "new")), path)
    assert load_project(path).work == contents.work and sorted(os.listdir(path.parent)) == ["models", "one.lexiscope"]


def test_being_killed_in_mid_save_leaves_the_last_save_whole(tmp_path, contents):
    save_project(contents, path := tmp_path / "one.lexiscope")
    before = path.read_bytes()
    code = """if True:
        import pathlib, sys, time
        from explorer.project.handout import packing_list
        from explorer.project.file import load_project, save_project
        def report(progress):
            if progress.stage.startswith("Packing"):
                print(flush=True), time.sleep(60)
        contents = load_project(path := pathlib.Path(sys.argv[1]))
        save_project(contents, path, report, cargoes=packing_list(contents.work, {}).cargoes)
    """
    with subprocess.Popen([sys.executable, "-c", code, path], stdout=subprocess.PIPE) as saver:
        assert saver.stdout.readline() and list(tmp_path.glob(".*.part"))
        saver.kill()
    assert path.read_bytes() == before and load_project(path).work == contents.work
    if sys.platform == "win32":  # where one is taken for abandoned only after a minute
        os.utime(next(tmp_path.glob(".*.part")), (1e9, 1e9))
    save_project(contents, path)
    assert not list(tmp_path.glob(".*.part"))


def test_the_record_has_checksums_and_a_command_that_trains_the_same_model(tmp_path, corpus, monkeypatch):
    monkeypatch.chdir(tmp_path)
    corpus = shutil.copy(corpus, tmp_path / "text.txt")
    first = explorer.train(
        "cbow", corpus, path := tmp_path / "a_[b.lexi", dimensions=6, epochs=1, threads=1, seed=7, keep_case=True
    )
    record = method_record(Contents(work_on(path)))
    assert all(hashlib.sha256(one.read_bytes()).hexdigest() in record for one in (corpus, path))
    assert "| seed | 7 |" in record and f"| numpy | {np.__version__} |" in record and r"## Training a\_\[b" in record
    (command,) = [shlex.split(line)[1:] for line in record.splitlines() if line.startswith("    lexiscope train")]
    assert main(command) == 0 and (explorer.load("again-a_[b.lexi").vectors == first.vectors).all()
    corpus.write_text(corpus.read_text()[:50_000])
    assert "have changed" not in record and "have changed since" in method_record(Contents(work_on(path)))


def test_the_command_checks_and_packs(tmp_path, contents, model, capsys):
    save_project(contents, path := tmp_path / "one.lexiscope")
    assert (
        main(
            [
                "project",
                str(path),
                "--pack",
                str(packed := tmp_path / "two.lexiscope"),
                "--record",
                str(tmp_path / "m.md"),
            ]
        )
        == 0
    )
    model.unlink()
    capsys.readouterr()
    for project, missing in ((path, [str(model)]), (packed, [])):
        assert (
            main(["project", str(project), "--json"]) == 0 and json.loads(capsys.readouterr().out)["missing"] == missing
        )
    assert (tmp_path / "m.md").read_text("utf-8").startswith("# Record of the method")


def test_keystrokes_are_one_step_and_a_new_edit_ends_redo():
    history = History(Moment(work_on("english", "a"), "explore"))
    for text, now, is_gradual in (("b", 1, False), ("c", 1.1, False), ("cd", 1.2, True), ("cde", 5, True)):
        history.add(Moment(work_on("english", text), "senses"), now, is_gradual=is_gradual)
    assert [history.move(-1).project.spaces[0].state.query for _ in range(3)] == ["cd", "b", "a"]
    assert not history.can_move(-1) and history.move(1).workspace == "senses"
    history.add(Moment(work_on("english", "z"), "axes"), 6)
    assert not history.can_move(1)


def test_no_field_of_version_1_is_dropped():
    with zipfile.ZipFile(SAMPLES / "project-v1.lexiscope") as archive:
        saved = json.loads(archive.read("project.json"))["work"]
    assert set(places_in(saved)) <= set(places_in(encoded(decoded(Project, saved, "work"))))


def test_a_renamed_model_is_known_by_its_checksum(tmp_path, contents, model):
    save_project(contents, path := tmp_path / "one.lexiscope")
    model.with_name("a decoy.lexi").write_bytes(bytes(model.stat().st_size))
    renamed = model.rename(model.with_name("better.lexi"))
    assert (found := load_project(path)).work.current == str(renamed) and not found.troubles
