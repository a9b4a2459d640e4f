"""PyInstaller's description of the bundle. build.py runs it, with the folder in which it has put the icons."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from bundle import contents, licences, openmp
from explorer.cli.shortcuts import macos, windows

made = Path(sys.argv[1])
analysis = Analysis(
    [str(contents.ROOT / "explorer" / "__main__.py")],
    pathex=[str(contents.ROOT), str(contents.ROOT / "assets" / "recipes")],
    runtime_hooks=[str(contents.HERE / "start_up.py")],
    hiddenimports=contents.modules(),
    datas=contents.data(),
    binaries=contents.system_libraries(),
    excludes=contents.UNWANTED_MODULES,
)
binaries, data = contents.pruned(analysis.binaries, analysis.datas)
binaries, data = openmp.with_one_openmp(binaries, data)
data += contents.later_data(made)
licences.gather([entry[1] for entry in (*analysis.pure, *binaries) if entry[1]], made / "licences")
code = PYZ(analysis.pure)


def program(name: str, console: bool, icon: str = "") -> EXE:
    picture = str(made / icon) if icon else None
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=picture, upx=False)


if sys.platform == "win32":  # which takes Lexiscope.exe and lexiscope.exe for one name
    programs = [program(windows.WINDOWED, False, "lexiscope.ico"), program("lexiscope-cli", True, "lexiscope.ico")]
elif sys.platform == "darwin":
    programs = [program("Lexiscope", False)]
else:
    programs = [program("lexiscope", True)]

folder = COLLECT(*programs, binaries, data, name="Lexiscope", upx=False)
if sys.platform == "darwin":
    icon = str(made / "lexiscope.icns")
    BUNDLE(folder, name="Lexiscope.app", icon=icon, bundle_identifier=macos.IDENTIFIER, info_plist=macos.INFO)
