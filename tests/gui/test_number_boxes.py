"""The window's boxes read a comma as the commands do."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from explorer.gui.widgets.number_boxes import decimal_box, spin_box
from explorer.gui.widgets.options_form import OptionsForm
from trainers.base.errors import UserError
from trainers.catalog import METHODS


def enter(box, text):
    box.selectAll()
    QTest.keyClicks(box, text)
    QTest.keyClick(box, Qt.Key.Key_Return)


@pytest.mark.parametrize(
    ("make", "typed", "value", "said"),
    [
        (decimal_box, "3,3", 3.3, ""),
        (decimal_box, "3.3", 3.3, ""),
        (decimal_box, "-0,05", -0.05, ""),
        (decimal_box, "1,000", 7, "Write 1 or 1000"),
        (spin_box, "1,000", 1000, ""),
        (spin_box, "9,000", 5000, ""),
        (spin_box, "0,5", 7, "not a whole number"),
        (spin_box, "2.5", 7, "not a whole number"),
    ],
)
def test_a_spin_box_takes_a_comma_or_keeps_its_value_and_says_why(qtbot, monkeypatch, make, typed, value, said):
    tips = []
    monkeypatch.setattr(QToolTip, "showText", lambda _place, text, _box: tips.append(text))
    qtbot.addWidget(box := make(-10, 5000, "Number"))
    box.setValue(7)
    enter(box, typed)
    assert box.value() == value
    assert said in tips[0] if said else not tips


def test_a_form_takes_a_decimal_comma_and_refuses_one_with_two_readings(qtbot):
    qtbot.addWidget(form := OptionsForm(METHODS["skipgram"].options))
    enter(form.editors["learning_rate"], "0,025")
    assert form.checked()["learning_rate"] == 0.025
    enter(form.editors["learning_rate"], "1,000")
    with pytest.raises(UserError, match="“Learning rate”: The comma in “1,000” could mark decimals or thousands"):
        form.checked()
