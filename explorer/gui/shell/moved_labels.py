"""Keeps the labels that are dragged on any plot in the project, and shows the project's on every plot."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from explorer.drawing.rewording import FigureEdits
from explorer.gui.session.store import Store
from explorer.gui.widgets.plot_view import PlotView


class MovedLabels(QObject):
    """It serves the plots of one workspace."""

    def __init__(self, store: Store, workspace: QWidget) -> None:
        super().__init__(workspace)
        self._store = store
        self._plots = workspace.findChildren(PlotView)
        for plot in self._plots:
            plot.edited.connect(self._keep)
        store.changed.connect(self._show)
        self._show()

    def _keep(self, edits: FigureEdits) -> None:
        self._store.edit_bench(figures=self._store.bench.figures_with(edits))

    def _show(self) -> None:
        for plot in self._plots:
            plot.show_edits(self._store.bench.figures)
