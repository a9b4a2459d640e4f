"""The Transfer workspace."""

import csv

import pytest

from explorer.gui.dialogs.columns import ColumnDialog
from explorer.gui.dialogs.export import ExportDialog
from tests.gui.user import cells, said
from tests.making import written

REVIEWS = "review,mood,shop\n" + "".join(
    f"<b>Number</b> {n} was {('fine', 'awful')[n % 2]},{('<i>up', 'down')[n % 2]},{'abc'[n % 3]}\n" for n in range(12)
)


def fill(user, **values):
    user.press(user.transfer.form.more)
    for name, value in values.items():
        user.type(user.transfer.form.editors[name], str(value))


def bars(plot):
    return {bar.name: bar for bar in plot.shown.bars.bars}


@pytest.mark.torch
def test_the_ready_example_is_compared_plotted_and_exported(user, tmp_path):
    transfer = user.go("transfer")
    user.press(transfer.pages.buttons["examples"])
    assert "nature" in bars(transfer.plot) and len(cells(transfer.examples.table)) > 300
    fill(user, epochs=2, examples=32, threads=1)
    user.press(transfer.start_button)
    shown, results = bars(transfer.plot), transfer.results
    assert list(shown) == ["Commonest label", "From scratch", "Frozen features", "Fine-tuned"]
    assert shown["Frozen features"].value > shown["From scratch"].value and "32 of the" in said(transfer.notice)
    assert list(bars(results.mix)) == ["Input", "Layer 1", "Layer 2"] and len(results.epochs.shown.cloud.points) == 6
    user.press(transfer.pages.buttons["answers"])
    rows = cells(transfer.answers)
    assert sum(row[1] == row[4] for row in rows) / len(rows) == shown["Fine-tuned"].value

    user.press(user.window.export_button)
    dialog = user.shown(ExportDialog)
    user.choose(dialog.plots, "Layer weights")
    assert dialog.title.text() == "Learnt weights of the layers" and len(dialog.table_buttons) == 6
    user.press(dialog.table_buttons["Accuracy by epoch"])
    user.name_file(tmp_path / "passes.csv")
    *_, last = csv.reader((tmp_path / "passes.csv").read_text().splitlines())
    assert last[:2] == ["Fine-tuned", "2"] and float(last[2]) == pytest.approx(shown["Fine-tuned"].value)
    dialog.close()


@pytest.mark.torch
def test_cancelling_keeps_the_finished_passes_and_a_failure_is_survived(user, tmp_path):
    transfer = user.go("transfer")
    user.drop(written(tmp_path, REVIEWS, "reviews.csv"))
    user.press(user.shown(ColumnDialog).use_button)
    fill(user, epochs=500, threads=1, lm_weight="much")
    user.press(transfer.start_button)
    assert "must be a number" in said(transfer.notice)
    user.type(transfer.form.editors["lm_weight"], "0")
    user.press(transfer.start_button, wait=False)
    user.until(lambda: transfer.outcome and transfer.outcome.trials)
    user.press(transfer.cancel_button)
    assert "cancelled" in said(transfer.notice) and "of 500" in bars(transfer.plot)["From scratch"].note
    user.drop(written(tmp_path, "yes it is,a\nno it is not,b\n" * 9, "same.csv"))
    user.press(transfer.start_button)
    assert "too few different examples" in said(transfer.notice) and transfer.start_button.isEnabled()


def test_a_table_shows_how_it_was_read_and_its_columns_can_be_chosen(user, tmp_path):
    transfer = user.go("transfer")
    page, boxes = transfer.examples, transfer.examples.roles.boxes
    user.press(transfer.open_button)
    user.name_file(written(tmp_path, REVIEWS, "a&b.csv"))
    user.press(user.shown(ColumnDialog).use_button)
    assert cells(page.table)[0] == ["Number 0 was fine", "<i>up"]
    user.choose(boxes["label"], "shop")
    assert list(bars(page.plot)) == ["a", "b", "c"] and not said(page.notice)
    user.choose(boxes["label"], "review")
    assert "too many for labels" in said(page.notice) and not transfer.start_button.isEnabled()
    user.choose(boxes["label"], "mood")
    assert list(bars(page.plot)) == ["<i>up", "down"] and boxes["text"].currentText() == "review"
    user.drop(written(tmp_path, "", "empty.csv"))
    assert "is empty" in said(page.notice) and not cells(page.table)
    user.choose(transfer.sources, "Same sense or not")
    assert list(bars(page.plot)) == ["same", "different"] and not page.roles.isVisible()
