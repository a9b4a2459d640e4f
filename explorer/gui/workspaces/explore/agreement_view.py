"""The regions of a map of texts against a column of labels: a row for each region, and a column for each label."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from explorer.drawing.text import visible
from explorer.features.texts.agreement import Agreement
from explorer.formats.table import Table
from explorer.gui.language import tr
from explorer.gui.widgets.basics import column, label
from explorer.gui.widgets.data_table import Cell, DataTable, Heading
from explorer.projection.regions import Regions
from trainers.base.scores import as_share
from trainers.base.wording import _

_MOST_LABELS = 30  # that are shown; all are exported


class AgreementView(QWidget):
    region_chosen = Signal(object)  # its number

    def __init__(self) -> None:
        super().__init__()
        self.exported: Table | None = None
        self.summary = label(role="muted", wrap=True)
        self.summary.setContentsMargins(14, 0, 14, 4)
        self.table = DataTable(_("Regions against labels"))
        self.table.link_clicked.connect(self.region_chosen)
        self.setLayout(column(self.summary, self.table, spacing=0))

    def clear(self) -> None:
        self.exported = None
        self.summary.clear()
        self.table.show_items((), (), list)

    def show_agreement(self, found: Agreement, regions: Regions, names: Sequence[str]) -> None:
        """The coarsest regions are shown, and those of every level are exported."""
        labels = np.argsort(-found.counts.sum(axis=0), kind="stable")[:_MOST_LABELS].tolist()

        def cells(number: int) -> list[Cell]:
            leading, share = found.leading(number)
            size = regions[number].size
            counts = found.counts[number, labels].tolist()
            return [
                Cell(names[number], tip=names[number], look="link"),
                Cell(f"{size:,}", size),
                Cell(leading, tip=leading),
                Cell(as_share(share), share),
                *(Cell(f"{count:,}" if count else "", count) for count in counts),
            ]

        headings = [
            Heading(_("Region"), stretches=len(labels) < 6),
            Heading(_("Texts"), is_number=True),
            Heading(_("Commonest label")),
            Heading(_("Share"), is_number=True),
            *(Heading(visible(found.labels[at], 16), found.labels[at], True) for at in labels),
        ]
        coarsest = sorted(range(len(regions.levels[0])), key=lambda number: -regions[number].size)
        self.table.show_items(headings, coarsest, cells)
        self.summary.say(found.summary())
        rows: list[list[str | int | float]] = [
            [tr(names[number]), region.level, region.size, *found.leading(number), *found.counts[number].tolist()]
            for number, region in enumerate(regions)
        ]
        self.exported = Table(("region", "level", "size", "label", "share", *found.labels), rows)
