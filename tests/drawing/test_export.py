import csv
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QFontDatabase, QFontMetricsF, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import explorer
from explorer.drawing.fonts import Face, text_width
from explorer.formats.table import Table, write_csv
from tests.making import AWKWARD, as_text, space_of, written

pytestmark = pytest.mark.usefixtures("qapp")


def pixels(image):
    """In blocks of 4 x 4, since renderers smooth the edges of letters differently."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits(), float).reshape(image.height() // 4, 4, -1, 4, 4).mean(axis=(1, 3))


def test_png_has_the_size_and_dpi_asked_for(english, tmp_path):
    english.plot(tmp_path / "a.png", count=50, size="6x4in", dpi=200)
    image = QImage(str(tmp_path / "a.png"))
    assert (image.width(), image.height(), round(image.dotsPerMeterX() * 0.0254)) == (1200, 800, 200)


def test_svg_keeps_every_word_as_text(tmp_path):
    space = explorer.load(written(tmp_path, as_text(space_of([*AWKWARD, "bell\x07"]))))
    space.plot(tmp_path / "a.svg", title="<script>&")
    texts = {node.text for node in ElementTree.parse(tmp_path / "a.svg").findall(".//{*}text")}
    assert {*AWKWARD, "bell[U+0007]", "<script>&"} <= texts


def test_svg_and_png_are_the_same_picture(english, tmp_path):
    for name in ("a.svg", "a.png"):
        english.plot(tmp_path / name, count=2000, size="900x600", dpi=96)
    image = QImage(900, 600, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        QSvgRenderer(str(tmp_path / "a.svg")).render(painter)
    png = pixels(QImage(str(tmp_path / "a.png")))
    assert np.abs(pixels(image) - png).mean() < 0.25 * np.abs(255 - png).mean()


def test_pdf_is_one_page_of_that_size_with_its_font(english, tmp_path):
    english.plot_analogy(tmp_path / "a.pdf", "king - man + woman", size="6x4in")
    pdf = (tmp_path / "a.pdf").read_bytes()
    boxes = [[float(n) for n in box.split()] for box in re.findall(rb"/MediaBox \[(.*?)\]", pdf)]
    assert boxes == [[0, 0, 432, 288]]
    assert b"/FontFile2" in pdf and b"/ToUnicode" in pdf and b"/Subtype /Image" not in pdf


def test_the_legend_and_the_caption_can_go(english, tmp_path):
    for shown in (True, False):
        english.plot(tmp_path / "a.svg", count=50, colour="frequency", legend=shown, caption=shown)
        texts = " ".join(node.text for node in ElementTree.parse(tmp_path / "a.svg").findall(".//{*}text"))
        assert ("Frequency rank" in texts, "50 of 50,000 words" in texts) == (shown, shown)


def test_formulas_stay_text_and_numbers_stay_numbers(tmp_path):
    words = ["=1+1", "+x", "-x", "@x", " =x", 'a,"b"', "水獭"]
    write_csv(Table(("word", "x"), [(word, -0.5) for word in words]), tmp_path / "a.csv")
    with open(tmp_path / "a.csv", encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.reader(stream))[1:]
    assert [word for word, _ in rows] == ["'=1+1", "'+x", "'-x", "'@x", "' =x", 'a,"b"', "水獭"]
    assert {x for _, x in rows} == {"-0.5"}


@pytest.mark.parametrize(
    ("name", "figure", "cause"),
    [
        ("a.jpg", {}, "End it in"),
        ("missing/a.png", {}, "does not exist"),
        ("a.png", {"size": "big"}, "Cannot read the size"),
        ("a.png", {"size": "19000x19000"}, "smaller size"),
        ("a.png", {"size": "300x300", "dpi": 600}, "no room"),
        ("a.png", {"legnd": False}, "no figure option"),
    ],
)
def test_a_bad_figure_is_refused_and_leaves_no_file(english, tmp_path, name, figure, cause):
    with pytest.raises(explorer.UserError, match=cause):
        english.plot(tmp_path / name, count=20, **figure)
    assert not list(tmp_path.iterdir())


def test_an_svg_keeps_its_text_on_the_page_where_a_wider_font_stands_in(english, tmp_path):
    if "DejaVu Sans" not in QFontDatabase.families():
        pytest.skip("DejaVu Sans is not installed")
    title = "Countries and their capitals, as the vectors have them"
    english.plot_pairs(path := tmp_path / "a.svg", [("peru", "lima"), ("kenya", "nairobi")], size="column", title=title)
    root = ElementTree.parse(path).getroot()
    texts = root.findall(".//{*}text")
    for node in texts:
        face = Face(round(float(node.get("font-size"))), node.get("font-weight") == "700")
        assert float(node.get("textLength")) == pytest.approx(text_width(node.text, face), abs=0.01)
        wider = face.font()
        wider.setFamilies(["DejaVu Sans"])
        end = float(node.get("x")) + QFontMetricsF(wider).horizontalAdvance(node.text)
        assert end < float(root.get("viewBox").split()[2]), node.text
    assert len(texts) > 8
