"""The Usage page of Compare, by clicking."""

import shlex

import explorer
from explorer.cli.main import main
from explorer.gui.dialogs.page_views import gatherer
from explorer.gui.shell.named_views import NameDialog
from tests.gui.user import said
from tests.periods import QUICK, dated_folder, sense_folder
from trainers.base.progress import silent


def test_a_word_is_followed_through_a_folder_saved_and_repeated(start, tmp_path, monkeypatch):
    monkeypatch.setattr("explorer.gui.workspaces.compare.usage_page.default_model", lambda _text: "elmo")
    monkeypatch.setattr("explorer.features.usage.record.default_model", lambda _text: "elmo")
    user = start()
    page = user.go("compare").usage
    user.press_titled("Usage")
    assert "Type a word" in page.shares.shown.message
    user.drop(sense_folder(tmp_path / "texts"))
    user.ask("basss")
    assert "does not occur" in said(page.notice)
    user.ask("bass")
    assert page.headline.text() == "The use of “bass” changed from 1900-1905 to 2000-2005" and page.offer.isVisible()
    typical = page.passages.toPlainText()
    user.choose(page.period, "All that were read in 2000-2005")
    assert "text-190" in typical and "text-190" not in page.passages.toPlainText()
    assert page.passages.toPlainText().count("text-200") == page.usage.harvests[1].total
    user.type(page.periods.editors["years"], "1901-")
    assert page.shares.shown.trends.periods == ["1901-1905", "2000-2005"]
    user.type(page.periods.editors["cuts"], "1950, 2003")
    assert page.periods.editors["periods"].value() == len(page.usage.periods) == 3
    tables = {title: make() for title, make in page.tables().items()}
    assert len(tables) == 4 and len(tables["Passages"].rows) == sum(row[4] for row in tables["Shares"].rows)
    user.menu("View", "Name this view")
    user.type(user.shown(NameDialog).name, "bass")
    view = gatherer(user.compare)(silent)[0]
    assert [sheet.scene.title for sheet in view.sheets] == ["How “bass” is used", "How often “bass” is used"]

    user.menu("Project", "Save")
    user.name_file(tmp_path / "bass.lexiscope")
    user = start(tmp_path / "bass.lexiscope")
    assert user.go("compare").tables()["Shares"]() == tables["Shares"]
    user.menu("Project", "Export a record")
    user.name_file(tmp_path / "method.md")
    (command,) = (
        line for line in (tmp_path / "method.md").read_text("utf-8").splitlines() if "lexiscope usage" in line
    )
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(command)[1:]) == 0
    assert f"{tables['Shares'].rows[0][-1]:.6f}"[:-2] in (tmp_path / "usage.csv").read_text("utf-8-sig")


def test_one_click_leads_from_a_ranked_word_to_its_usage(start, tmp_path, monkeypatch):
    monkeypatch.setattr("explorer.gui.workspaces.compare.usage_page.default_model", lambda _text: "elmo")
    texts = sorted(dated_folder(tmp_path / "novels", lines=40).iterdir())
    for name, own in (("early", texts[:6]), ("late", texts[6:])):
        explorer.train("skipgram", own, tmp_path / f"{name}.lexi", threads=1, **QUICK)
    user = start(tmp_path / "early.lexi", tmp_path / "late.lexi")
    compare = user.go("compare")
    for box, name in zip(compare.sides, ("early", "late"), strict=True):
        user.choose(box, next(title for title in map(box.itemText, range(box.count())) if name in title))
    user.ask("cat0")
    user.press(compare.panel.usage)
    usage = compare.usage.usage
    assert compare.page is compare.usage and usage.word == "cat0" and usage.shift.p < 0.05
    assert usage.periods == ["early", "late"]
    user.press_titled("Maps")
    user.ask("law0")
    user.word_menu("law0", "See how its use changed")
    assert compare.page is compare.usage and compare.usage.usage.word == "law0"
