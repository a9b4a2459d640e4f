"""Checks that Qt will be able to start, and starts the application."""

import gc
import os
import signal
import sys
from collections.abc import Sequence

from explorer.drawing.display import COMMANDS_HINT, check_display
from explorer.drawing.saving import missing_library


def start(files: Sequence[str]) -> int:
    check_display()
    gc.disable()  # until the Pacer takes over: imports leave no garbage, and the first job starts with the window
    try:
        from PySide6.QtWidgets import QApplication  # before pyqtgraph, which would prefer PyQt
    except ImportError as error:
        raise missing_library(str(error), "The window") from error
    from explorer.gui.shell.window import Window
    from explorer.gui.startup.process import Pacer, reach_fcitx

    reach_fcitx()
    _explain_fatal_errors(True)
    application = QApplication(_arguments_for_qt())
    _explain_fatal_errors(False)
    application.setApplicationName("Lexiscope")
    application.setDesktopFileName("lexiscope")  # so that a desktop gives the window its menu entry's icon
    window = Window(files)
    window.show()
    window.session.settings.cache().remove_abandoned()

    window.faults.catch_all()
    if sys.platform == "darwin":
        application.installEventFilter(window.opener)
    signal.signal(signal.SIGINT, lambda *_arguments: application.exit(130))
    Pacer(window.session.jobs)
    status = application.exec()
    if not window.session.jobs.shut_down(patience=3):
        end_at_once(status)  # a thread is deep in native code, and would crash the interpreter's own shutdown
    return status


def end_at_once(status: int) -> None:
    """On Windows, `os._exit` kills the other threads and then unloads the libraries, which can wait for ever."""
    if sys.platform == "win32":
        import _winapi

        _winapi.TerminateProcess(_winapi.GetCurrentProcess(), status)
    os._exit(status)


def _arguments_for_qt() -> list[str]:
    """Cocoa sends the process's arguments, Python's own too, as files to open. Qt drops only those that it was given.

    Cocoa sends none that begins with a dash, and Qt would obey a file named -reverse or -style, so those stay out.
    """
    plain = (argument for argument in sys.orig_argv[1:] if not argument.startswith("-"))
    return ["lexiscope", *(argument.encode(errors="replace").decode() for argument in plain)]  # Qt takes only Unicode


def _explain_fatal_errors(on: bool) -> None:
    """While Qt connects to the display, turn its abort into a message and an ordinary exit."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    def handle(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
            settings = ", ".join(f"{name}={os.environ[name]}" for name in names if name in os.environ)
            print(
                f"lexiscope: Cannot open a window on the display ({settings}). "
                f"Check that it is running and that you may use it.\n{COMMANDS_HINT}",
                file=sys.stderr,
                flush=True,
            )
            end_at_once(1)

    qInstallMessageHandler(handle if on else None)
