"""A page with a table of words beside their chart, under some controls and a summary."""

from PySide6.QtWidgets import QWidget

from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import MARGIN, column, label, row
from explorer.gui.widgets.data_table import DataTable
from explorer.gui.widgets.layouts import FlowBar
from explorer.gui.widgets.presenting import controls
from explorer.gui.workspaces.base import Page


class ListingPage(Page):
    has_results_in_panel = True

    def __init__(self, session: Session, table_name: str, chart_name: str) -> None:
        super().__init__(session)
        self._is_filling = False
        self.summary = label(role="muted", wrap=True)
        self.table = DataTable(table_name)
        self.chart = self.add_plot(chart_name)
        self.table.word_menu.connect(session.navigation.word_menu)

    def lay_out(self, *choices: QWidget, table_share: int, chart_share: int) -> None:
        # In presentation mode the larger table needs the chart's room, or its words would be cut short.
        both = row(self.table, controls(self.chart), spacing=0)
        both.setStretch(0, table_share)
        both.setStretch(1, chart_share)
        words = column(self.summary)
        words.setContentsMargins(MARGIN, 6, MARGIN, 6)
        layout = column(FlowBar(*choices, role="top"), words, both, spacing=0)
        self.arrange(layout)
        layout.setStretch(2, 1)
