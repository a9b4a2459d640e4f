import gc
import multiprocessing
import sys
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QApplication

from explorer.features.compare import example
from explorer.features.transfer import probe
from explorer.gui import language
from explorer.gui.shell.window import Window
from explorer.gui.startup.process import Pacer
from tests.gui.user import User


@pytest.fixture
def start(qtbot, monkeypatch):
    """Opens windows, and fails the test if one leaves a thread, a process or a widget behind."""
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    monkeypatch.setattr(language, "system_language", lambda: language.ENGLISH)
    # The work that Compare and Transfer open on is cut down, since many tests only pass through them.
    monkeypatch.setattr(
        example, "PERIODS", dict(zip(example.PERIODS, (range(1790, 1796), range(1973, 1979)), strict=True))
    )
    monkeypatch.setattr(probe, "MOST_LABELLED", 16)
    windows = []
    switch_interval = sys.getswitchinterval()

    def start(*files):
        windows.append(window := Window([str(file) for file in files]))
        Pacer(window.session.jobs)
        with qtbot.waitExposed(window):
            window.show()
        window.activateWindow()
        user = User(qtbot, window)
        user.wait()
        return user

    gc.freeze()  # so that no collection walks through every library that earlier tests loaded
    gc.disable()  # as the application does, until the Pacer takes over
    yield start
    for window in windows:
        assert window.session.jobs.shut_down(patience=60)
        window.hide()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    windows.clear()
    language.use_language(language.ENGLISH)
    gc.collect()
    gc.unfreeze()
    gc.enable()
    sys.setswitchinterval(switch_interval)
    assert not multiprocessing.active_children()
    assert [thread.name for thread in threading.enumerate() if thread.name.startswith(("job", "kernel"))] == []
    assert [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()] == []


@pytest.fixture
def user(start):
    return start()
