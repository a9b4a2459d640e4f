"""The question that each workspace answers, and the line that shows it across the workspace's top."""

import html
from typing import NamedTuple

from PySide6.QtWidgets import QLabel, QSizePolicy

from explorer.gui.language import keep_translated, tr
from explorer.gui.widgets.basics import MARGIN, marked_label, row
from explorer.gui.widgets.presenting import Controls
from explorer.gui.widgets.style import is_presenting
from trainers.base.wording import _


class Purpose(NamedTuple):
    question: str
    invitation: str = ""  # how to ask it of one's own word, sentence or file


_TYPE_WORD = _("Type any word in the box above.")
_TYPE_WORDS = _("Type words in the box above, with commas between them.")
_DROP_TABLE = _("Drop a table of labelled sentences here.")

# By the key of the workspace.
PURPOSES = {
    "explore": Purpose(_("Which words are used alike, and so lie close together?"), _TYPE_WORD),
    "analogies": Purpose(
        _("Which word completes an analogy, such as “France is to Paris as Italy is to …”?"),
        _("Type any three words below."),
    ),
    "senses": Purpose(_("Which meanings does one word have in different sentences?"), _TYPE_WORD),
    "axes": Purpose(
        _("Where do words lie between two opposites, such as “he” and “she”?"),
        _("Type your own words and opposites on the right."),
    ),
    "compare": Purpose(
        _("Which words changed their meaning from one period, or set of texts, to another?"),
        _("Type a word above, or drop a folder of texts here."),
    ),
    "train": Purpose(
        _("What can a model learn about words from nothing but plain text?"),
        _("Press Train to watch one learn, or drop your own files here."),
    ),
    "models": Purpose(
        _("How well do these vectors agree with people on analogies and on similar words?"),
        _("Drop your own questions here."),
    ),
    "predict": Purpose(_("Which word does a language model expect next?"), _("Type the start of any sentence below.")),
    "transfer": Purpose(
        _("Does a model that has already read a lot learn a new task better than a blank one?"),
        _DROP_TABLE,
    ),
    "segment": Purpose(
        _("How is Chinese, which is written without spaces, split into words?"),
        _("Type a sentence below, or drop a text file here."),
    ),
}

# By the keys of the workspace and of a page that answers another question than its workspace does.
_OF_PAGES = {
    ("explore", "texts"): Purpose(
        _("Which texts say similar things, and so lie close together?"), _("Type any phrase in the box above.")
    ),
    ("explore", "heat"): Purpose(_("How alike is each of these to each of the others?"), _TYPE_WORDS),
    ("explore", "graph"): Purpose(_("Which of these are each other’s nearest neighbours?"), _TYPE_WORDS),
    ("analogies", "pairs"): Purpose(
        _("Does the same step lead from the first word to the second in every pair?"),
        _("Type your own pairs on the right."),
    ),
    ("analogies", "odd"): Purpose(_("Which word of a list fits the others least?"), _("Type your own on the right.")),
    ("axes", "test"): Purpose(
        _("Is one set of words tied to an attribute, such as gender, more than chance would give?"),
        _("Type your own sets on the right."),
    ),
    ("axes", "periods"): Purpose(_("How do words move between two opposites from one period to the next?")),
    ("axes", "remove"): Purpose(_("What is left when a direction, such as gender, is taken out of every word?")),
    ("compare", "texts"): Purpose(
        _("Which texts are compared, and in which periods or groups?"), _("Drop a folder of your own here.")
    ),
    ("compare", "frequency"): Purpose(_("Which words became commoner or rarer?"), _TYPE_WORD),
    ("compare", "maps"): Purpose(_("Which words surround a word on each side of the comparison?"), _TYPE_WORD),
    ("compare", "path"): Purpose(_("How did a word’s meaning move from period to period?"), _TYPE_WORD),
    ("compare", "usage"): Purpose(_("Which senses of a word grew or faded over time?"), _TYPE_WORD),
    ("compare", "languages"): Purpose(_("Which words of another language are used like this one?"), _TYPE_WORD),
    ("train", "learning"): Purpose(
        _("How do words find their neighbours while a model learns?"), _("Type the words to watch below.")
    ),
    ("models", "library"): Purpose(_("Which models are here, and how good is each?")),
    ("transfer", "examples"): Purpose(_("Which labelled examples is the classifier to learn from?"), _DROP_TABLE),
    ("transfer", "results"): Purpose(
        _("Does fine-tuning a pre-trained network beat training a blank one?"), _("Press Train classifiers.")
    ),
    ("transfer", "answers"): Purpose(_("Which held-out examples did each network get wrong?")),
    ("predict", "attention"): Purpose(
        _("Which other words does a transformer look at as it reads each word?"), _("Type any sentence below.")
    ),
    ("segment", "scores"): Purpose(_("How often does each method split Chinese into the right words?")),
    ("segment", "train"): Purpose(
        _("How does a model learn to split Chinese from sentences that are already split?"),
        _("Drop your own here, and press Train."),
    ),
    ("segment", "bias"): Purpose(_("Why does a model that decides one character at a time go wrong?")),
    ("segment", "update"): Purpose(_("What does a network learn from one sentence that it split wrongly?")),
    ("segment", "pretraining"): Purpose(_("Do pre-trained character vectors help a network to split Chinese?")),
    ("segment", "gradients"): Purpose(_("How far back in a sentence can a recurrent network see?")),
}


class PurposeLine(Controls):
    """Shows the question of a workspace, or of the page that it has turned to, and then the invitation.

    Presentation mode leaves only the question, since it hides the controls that an invitation names.
    """

    def __init__(self, workspace: str) -> None:
        super().__init__(stays=True)
        self._workspace = workspace
        self.shown: Purpose | None = None
        self.label = marked_label(role="story")
        layout = row(self.label)
        layout.setContentsMargins(MARGIN, 4, MARGIN, 4)
        self.setLayout(layout)
        self.setProperty("role", "purpose")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.turn_to("")

    def turn_to(self, page: str) -> None:
        purpose = _OF_PAGES.get((self._workspace, page), PURPOSES[self._workspace])
        if purpose != self.shown:
            self.shown = purpose
            self.follow_mode()

    def follow_mode(self) -> None:
        assert self.shown
        purpose = Purpose(self.shown.question) if is_presenting() else self.shown

        def show(label: QLabel) -> None:
            question, invitation = (html.escape(tr(text)) for text in purpose)
            QLabel.setText(label, f"<span style='font-weight: 600'>{question}</span>&ensp;{invitation}")

        keep_translated(self.label, "text", show)
