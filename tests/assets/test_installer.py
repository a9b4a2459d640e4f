"""What can be checked of the Windows installer without Windows. assets/recipes/wine runs it."""

import importlib
import re
import shutil
from pathlib import Path, PureWindowsPath

import pytest

RECIPES = Path(__file__).parents[2] / "assets" / "recipes"


@pytest.fixture
def recipe(monkeypatch):
    monkeypatch.syspath_prepend(RECIPES)
    return importlib.import_module


@pytest.fixture
def bundle(tmp_path):
    for name in ("Lexiscope.exe", "README.txt", "licences/README.txt", "_internal/深 a/$b.dll"):
        path = tmp_path / "bundle" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(name.encode().ljust(2048))
    return tmp_path / "bundle"


def listed(description, macro):
    body = description.partition(f"!macro {macro}")[2].partition("!macroend")[0]
    return re.findall(r'\$INSTDIR\\([^"]*)"', body)


def test_the_uninstaller_knows_each_installed_file_and_removes_folders_from_the_inside(recipe, bundle):
    description = recipe("bundle.installer").description(bundle)
    assert set(listed(description, "Unpack")) == {"Lexiscope.exe", "_internal", "licences"}
    files = {"Lexiscope.exe", r"_internal\深 a\$$b.dll", r"licences\README.txt"}
    assert set(listed(description, "ForEachFile")) == files
    assert listed(description, "ForEachFolder") == ["licences", r"_internal\深 a", "_internal"]
    assert '!define KILOBYTES "6"' in description
    assert '!define LONGEST_FOLDER "238"' in description


def test_the_installer_never_removes_a_folder_with_its_contents_and_says_all_in_both_languages(recipe):
    script = recipe("bundle.installer").SCRIPT.read_text(encoding="utf-8")
    assert not re.search(r"(?i)RMDir\s+/r|Delete .*\*", script)
    used = set(re.findall(r"\$\((\w+)\)", script))
    assert len(used) > 3
    for language in ("ENGLISH", "SIMPCHINESE"):
        assert set(re.findall(rf"LangString (\w+) \${{LANG_{language}}}", script)) == used


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_nsis_compiles_it_without_a_warning(recipe, bundle, tmp_path):
    program = recipe("bundle.installer").make(bundle, tmp_path / "small-setup.exe").read_bytes()
    assert program.startswith(b"MZ")
    assert b'level="asInvoker"' in program


def test_a_library_must_be_in_the_bundle_or_part_of_windows(recipe):
    needs = {
        PureWindowsPath("Qt6Core.dll"): ["kernel32.dll", "icuuc.dll", "api-ms-win-crt-math-l1-1-0.dll"],
        PureWindowsPath("faiss/faiss.pyd"): ["qt6core.dll", "vcomp140.dll"],
    }
    (fault,) = recipe("bundle.windows").lacking_libraries(needs)
    assert fault.startswith(r"faiss\faiss.pyd needs vcomp140.dll")


def test_a_path_must_leave_room_for_the_users_folder(recipe):
    short, long = PureWindowsPath("a" * 139), PureWindowsPath("b" * 140)
    (fault,) = recipe("bundle.windows").long_paths([short, long])
    assert fault.startswith(str(long))


def test_a_stand_in_for_wine_is_found_by_its_name_or_its_content(recipe, bundle, tmp_path):
    found_in = recipe("wine.stand_ins").found_in
    stand_ins = tmp_path / "stand-ins"
    stand_ins.mkdir()
    (stand_ins / "mscms.dll").write_bytes(b"a stand-in")
    assert found_in(bundle, stand_ins) == []
    strays = {bundle / "_internal" / "MSCMS.dll": b"another", bundle / "renamed.dll": b"a stand-in"}
    for path, content in strays.items():
        path.write_bytes(content)
    assert set(found_in(bundle, stand_ins)) == set(strays)
