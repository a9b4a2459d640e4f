"""Checks that a bundle for Windows asks nothing of a machine that the one which built it merely happened to have."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePath

LONGEST_PATH = 259  # Windows' MAX_PATH, less the closing zero
ROOM_FOR_THE_FOLDER = 120  # such as Downloads under a long user name, with the archive's name and the bundle's in it
# These come with every Windows 10 and 11. The Visual C++ runtime does not, though Wine and most machines have it.
_OF_WINDOWS = re.compile(
    r"(api-ms-win-[\w-]+|advapi32|authz|bcrypt|bcryptprimitives|combase|comctl32|comdlg32|crypt32|d2d1|d3d9|d3d11|d3d12"
    r"|dbghelp|dnsapi|dwmapi|dwrite|dxgi|gdi32|icuuc|imagehlp|imm32|iphlpapi|kernel32|mpr|mscms|msvcrt|ncrypt|netapi32"
    r"|ntdll|ole32|oleaut32|pdh|powrprof|psapi|rpcrt4|secur32|setupapi|shell32|shlwapi|ucrtbase|uiautomationcore|user32"
    r"|userenv|uxtheme|version|webservices|winhttp|wininet|winmm|ws2_32|wtsapi32)\.dll"
)


def imports(program: Path) -> dict[str, list[str]]:
    """Return the functions that a program or library needs as it loads, by the lower-case name of their library."""
    import pefile

    with pefile.PE(program, fast_load=True) as image:
        image.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
        return {
            entry.dll.decode().lower(): [function.name.decode() for function in entry.imports if function.name]
            for entry in getattr(image, "DIRECTORY_ENTRY_IMPORT", ())
        }


def faults(folder: Path) -> list[str]:
    """Return a sentence for each thing that would keep this bundle from working on a fresh Windows."""
    files = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    programs = [file for file in files if file.suffix.lower() in (".exe", ".dll", ".pyd")]
    return [*long_paths(files), *lacking_libraries({file: imports(folder / file) for file in programs})]


def long_paths(files: Iterable[PurePath]) -> list[str]:
    longest = LONGEST_PATH - ROOM_FOR_THE_FOLDER
    return [f"{file} is longer than {longest} characters." for file in files if len(str(file)) > longest]


def lacking_libraries(needs: Mapping[PurePath, Iterable[str]]) -> list[str]:
    """`needs` gives the libraries that each of a bundle's programs and libraries imports."""
    carried = {file.name.lower() for file in needs}
    return [
        f"{file} needs {library}, which is neither in the bundle nor part of Windows."
        for file, libraries in needs.items()
        for library in libraries
        if library not in carried and not _OF_WINDOWS.fullmatch(library)
    ]
