"""Collects every text that a window shows."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtWidgets import QComboBox, QLabel, QWidget

from explorer.gui.widgets.data_table import DataTable
from explorer.gui.widgets.plot_view import PlotView

_PROPERTIES = ("toolTip", "accessibleName", "placeholderText", "windowTitle", "title", "specialValueText")
# Names of methods, formats and keys, and the values that a tip says to type.
KEPT = re.compile(
    r"https?://\S+|\(\*.*\)|\(&\w+\)|[\w-]*(?:bert|gram)[\w-]*|[\w-]+\.(?:txt|xz|lexi)\b\S*|\.lexi|`.*`"
    r"|\b(?:Lexiscope|English|Shift|Alt|Ctrl|Unicode|Lines|GloVe|fastText|WordSim|SimLex|Google|Bengio|Collobert|Weston"
    r"|DistilBERT|Kneser|Ney|Baum|Welch|Adam|AdaGrad|CosAdd|CosMul|Transformer|Twitter|Meta|Universal|Dependencies|GitHub|softmax"
    r"|Dropout|PyTorch|Dolma|Softmax|Big5|Mac Roman|Windows-\d+"
    r"|epoch|log|minn|maxn|gbk|big|english|chinese|characters|maxmatch|hmm|crf|window|rnn|lstm|[Tt]he(?= 和| 算|、)"
    r"|and(?=、)|new_york|x_max|UD Chinese|3Cos\w+|Caliskan|Bryson|Narayanan|umap-learn|min_dist|un\*able)(?![A-Za-z])"
)


def english_in(shown, data=()):
    words = (set(re.findall("[A-Za-z][a-z]{2,}", KEPT.sub("", text))) - set(data) for text in shown)
    return [text for text, left in zip(shown, words, strict=True) if left]


def _of_scene(scene):
    yield from (scene.title, scene.caption, scene.message, scene.x_label, scene.y_label, scene.curve_name)
    yield from (scene.cloud.legend.title, *(guide.name for guide in scene.guides))
    yield from (scene.cloud.words[at] for at in scene.cloud.notes)
    yield from (text for bar in (scene.bars.bars if scene.bars else ()) for text in (bar.text, bar.note))


def _of_widget(widget):
    for name in _PROPERTIES:
        text = widget.property(name) or ""
        yield QTextDocumentFragment.fromHtml(text).toPlainText() if text.startswith("<qt>") else text
    if isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.RichText:
        yield QTextDocumentFragment.fromHtml(widget.text()).toPlainText()
    elif widget.inherits("QLabel") or widget.inherits("QAbstractButton"):
        yield widget.text()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, PlotView):
        yield from _of_scene(widget.shown)
    elif isinstance(widget, DataTable):
        for at in range(widget.model().columnCount()):
            yield widget.model().headerData(at, Qt.Orientation.Horizontal)
            tip = widget.model().headerData(at, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole)
            yield QTextDocumentFragment.fromHtml(tip).toPlainText()


def texts(window):
    """Hidden controls count too. The cells of tables and the names of points, which are data, do not."""
    found = [text for widget in (window, *window.findChildren(QWidget)) for text in _of_widget(widget)]
    return [text for text in found + [action.text() for action in window.findChildren(QAction)] if text]
