"""Presentation mode."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QWidget

from explorer.gui.workspaces.train.learning_page import WatchPanel
from tests.gui.user import cells


def showing(window):
    return {one for one in window.findChildren(QWidget) if one.isVisible()}


def test_it_enlarges_tables_and_hides_controls_and_leaving_it_restores_all(user):
    window = user.window
    extremes = user.go("axes").placing.extremes
    row, height = extremes.rowHeight(0), extremes.height()
    user.go("explore")
    user.ask("violin")
    before = showing(window)
    user.menu("View", "Presentation mode")
    assert not any(one.isVisible() for one in (window.sidebar, window.export_button, user.explore.controls.scope))
    assert "Type any" not in user.explore.purpose.label.text()
    user.ask("piano")
    assert user.explore.matches.isVisible() and user.explore.answer.name == "piano"
    for key in ("analogies", "axes", "segment"):  # two of them are made while the mode is on
        user.menu("View", "Workspace", key.capitalize())
        assert not [one for one in showing(window) if isinstance(one, QAbstractSpinBox | QCheckBox)]
    user.menu("View", "Page", "Axes", "Words on axes")
    assert cells(extremes) and extremes.rowHeight(0) > 1.25 * row and extremes.height() > 1.25 * height
    user.press(window.leave_button)
    assert (extremes.rowHeight(0), extremes.height()) == (row, height) and user.axes.placing.words.isVisible()
    user.go("explore")
    user.ask("violin")
    assert showing(window) == before
    user.menu("View", "Presentation mode")
    QTest.keyClick(window.query, Qt.Key.Key_Escape)
    assert window.sidebar.isVisible() and not window.session.settings.presenting


def test_plots_and_lists_of_a_fixed_size_grow_too(user):
    user.window.resize(1280, 720)
    tagging = user.go("segment").page.tagging
    height = tagging.height()
    user.menu("View", "Presentation mode")
    assert tagging.magnified == 1.5 and tagging.height() == 1.5 * height
    user.menu("View", "Workspace", "Transfer")
    assert user.transfer.probe.bars.magnified == 1.5
    user.menu("View", "Page", "Train", "Learning")
    (panel,) = user.train.findChildren(WatchPanel)
    width = panel.width()
    user.press(user.window.leave_button)
    assert tagging.maximumHeight() == height and 1.5 * panel.width() == width
