"""Typical passages of a word, by sense and period."""

import html

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QTextBrowser

from explorer.drawing.text import excerpt, visible
from explorer.features.usage.usage import Example, Usage
from explorer.gui.language import keep_translated, tr
from explorer.gui.widgets.basics import named
from explorer.gui.widgets.style import current_theme
from trainers.base.wording import _

_REACH = 110  # characters on each side of the word


class UsagePassages(QTextBrowser):
    """It shows the most typical passage of each sense in each period, or all those of one period."""

    def __init__(self) -> None:
        self._usage: Usage | None = None
        self._period: int | None = None
        super().__init__(openLinks=False)
        named(self, _("Typical passages"))
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        keep_translated(self, "passages", UsagePassages._write)

    def show_passages(self, usage: Usage | None, period: int | None) -> None:
        self._usage = usage
        self._period = period
        self._write()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._write()

    def _write(self) -> None:
        usage = self._usage
        if usage is None:
            self.clear()
            return
        parts = []
        for number, kind in enumerate(usage.kinds):
            if self._period is None:
                shown = [one for at in range(len(usage.periods)) for one in usage.examples_of(number, at)[:1]]
            else:
                shown = usage.examples_of(number, self._period)
            if shown:
                dot = f'<span style="color: {current_theme().categories[number]}">●</span>'
                parts.append(f'<p style="margin: 8px 0 2px">{dot} {_strong(html.escape(visible(tr(kind.name))))}</p>')
                parts += [_paragraph(usage, one) for one in shown]
        self.setHtml("".join(parts))


def _strong(markup: str) -> str:
    return f'<span style="font-weight: 600">{markup}</span>'


def _paragraph(usage: Usage, example: Example) -> str:
    before, word, after = map(html.escape, excerpt(example.occurrence.parts, _REACH))
    period = html.escape(visible(usage.periods[example.period], 40))
    document = html.escape(visible(tr(example.document), 60))
    source = f'<span style="color: {current_theme().muted}">{period} · {document}</span>'
    return f'<p style="margin: 3px 0 5px 14px">{source}<br>{before}{_strong(word)}{after}</p>'
