"""Labels are judged from the saved SVG's own coordinates, with Qt's geometry and none of the arranger's."""

import itertools
import re
import warnings
from dataclasses import replace
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontDatabase, QFontMetricsF, QPainterPath, QPainterPathStroker

import explorer
from explorer.cli.main import main
from explorer.drawing.camera import Box
from explorer.drawing.curves import name_curves
from explorer.drawing.fonts import Face
from explorer.drawing.options import FigureWarning, figure_options
from explorer.drawing.painter import lay_out
from explorer.drawing.saving import save_plot
from explorer.drawing.scene import Cloud, Guide, Scene
from explorer.drawing.theme import LIGHT

pytestmark = [pytest.mark.usefixtures("qapp"), pytest.mark.filterwarnings("error::UserWarning")]

GROUPS = {
    "trees": "oak pine maple birch willow cedar elm palm spruce fir",
    "instruments": "guitar piano violin flute drum trumpet cello harp clarinet saxophone",
    "colours": "red blue green yellow purple orange pink brown grey black",
    "vehicles": "car bus truck train bicycle boat airplane taxi tram ferry",
    "body": "head arm leg knee elbow shoulder foot finger neck chest",
}
CAPITALS = (
    "france paris germany berlin italy rome spain madrid japan tokyo china beijing russia moscow greece athens "
    "egypt cairo poland warsaw portugal lisbon austria vienna"
)
AREA = Box(0, 0, 800, 500)


class Ink(NamedTuple):
    page: QRectF
    texts: list[tuple[str, QRectF]]
    dots: list[QRectF]
    leaders: list[QLineF]
    arrows: list[QPainterPath]


def ink_of(path):
    root = ElementTree.parse(path).getroot()
    ink = Ink(QRectF(*map(float, root.get("viewBox").split())), [], [], [], [])
    for group in root.findall(".//{*}g[@transform='matrix(1,0,0,1,0,0)']"):
        for node in group:
            kind = node.tag.partition("}")[2]
            if kind == "text":
                face = Face(round(float(node.get("font-size"))), node.get("font-weight") == "700")
                box = QFontMetricsF(face.font()).tightBoundingRect(node.text)
                ink.texts.append((node.text, box.translated(float(node.get("x")), float(node.get("y")))))
            elif kind == "circle":
                x, y, radius = (float(node.get(name)) for name in ("cx", "cy", "r"))
                ink.dots.append(QRectF(x - radius, y - radius, 2 * radius, 2 * radius))
            elif kind in ("polyline", "polygon"):
                numbers = re.findall(r"([-\d.e]+),([-\d.e]+)", node.get("points"))
                corners = [QPointF(float(x), float(y)) for x, y in numbers]
                if group.get("stroke" if kind == "polyline" else "fill") == LIGHT.accent:
                    ink.arrows.append(stroked([*corners, corners[0]]))
                elif group.get("stroke") == LIGHT.muted:
                    ink.leaders.append(QLineF(*corners))
    return ink


def stroked(corners):
    path = QPainterPath(corners[0])
    for corner in corners[1:]:
        path.lineTo(corner)
    stroker = QPainterPathStroker()
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)  # as the painter's lines have
    return stroker.createStroke(path)


def gap(point, box):
    across = max(box.left() - point.x(), point.x() - box.right(), 0)
    return np.hypot(across, max(box.top() - point.y(), point.y() - box.bottom(), 0))


def assert_readable(ink, words, points):
    """Every word is written once, clear of all else, and beside its own dot or joined to it."""
    labels = {text: box for text, box in ink.texts if text in words}
    assert sorted(text for text, _box in ink.texts if text in words) == sorted(words)
    for (first, a), (second, b) in itertools.combinations(ink.texts, 2):
        assert not a.intersects(b), (first, second)
    centres = np.array([dot.center().toTuple() for dot in ink.dots if dot.width() < 8.5])
    assert len(centres) == len(words)
    own = (points * (1, -1) - (points * (1, -1)).min(axis=0)) / np.ptp(points, axis=0) * np.ptp(centres, axis=0)
    leaders = [stroked([line.p1(), line.p2()]) for line in ink.leaders]
    for word, place in zip(words, (own + centres.min(axis=0)).tolist(), strict=True):
        box = labels[word]
        assert ink.page.contains(box), word
        assert all(gap(dot.center(), box) > dot.width() / 2 for dot in ink.dots), word
        assert not any(line.intersects(box) for line in (*ink.arrows, *leaders)), word
        joining = [line for line in ink.leaders if QLineF(line.p1(), QPointF(*place)).length() < 2.5]
        assert gap(QPointF(*place), box) < 16 or any(gap(line.p2(), box) < 8 for line in joining), word


def clumped(seed, count, clumps):
    random = np.random.default_rng(seed)
    points = random.uniform(0, 1, (clumps, 2))[np.arange(count) % clumps] + random.normal(0, 0.025, (count, 2))
    words = ["".join(random.choice(list("aeghilmnoprstw"), random.integers(2, 7))) + str(at) for at in range(count)]
    return Scene(cloud=Cloud(points.astype(np.float32), words, np.zeros(count, np.uint8)))


@pytest.mark.parametrize(("method", "size"), [("tsne", "3.3x3in"), ("pca", "3.3x3in"), ("tsne", "column")])
def test_fifty_words_are_all_labelled_in_one_column(english, tmp_path, method, size):
    groups = {name: words.split() for name, words in GROUPS.items()}
    found = english.map(words=" ".join(GROUPS.values()).split(), groups=groups, method=method)
    found.save(tmp_path / "a.svg", size=size)
    ink = ink_of(tmp_path / "a.svg")
    assert_readable(ink, found.words, found.points)
    crossings = [a.intersects(b)[0] for a, b in itertools.combinations(ink.leaders, 2)]
    assert crossings.count(QLineF.IntersectionType.BoundedIntersection) <= 1
    assert 0 < np.median([line.length() for line in ink.leaders]) < 25
    assert np.ptp([dot.x() for dot in ink.dots if dot.width() < 8.5]) > 0.65 * ink.page.width()


@pytest.mark.parametrize("size", ["3.3x3in", "slide"])
def test_the_labels_of_twelve_pairs_cover_no_arrow(english, tmp_path, size):
    words = CAPITALS.split()
    for name in ("a.svg", "a.csv"):
        english.plot_pairs(tmp_path / name, list(zip(words[::2], words[1::2], strict=True)), size=size)
    ink = ink_of(tmp_path / "a.svg")
    assert len(ink.arrows) == 2 * 12  # a shaft and a head
    assert_readable(ink, words, np.loadtxt(tmp_path / "a.csv", delimiter=",", skiprows=1, usecols=(1, 2)))


@pytest.mark.parametrize(
    ("seed", "count", "clumps", "size"), [*((seed, 50, 5, "3.3x3in") for seed in range(5)), (5, 200, 20, "9x6in")]
)
def test_random_clumps_are_all_labelled(tmp_path, seed, count, clumps, size):
    scene = clumped(seed, count, clumps)
    save_plot(scene, tmp_path / "a.svg", figure_options(size), None)
    assert_readable(ink_of(tmp_path / "a.svg"), scene.cloud.words, scene.cloud.points)


def test_labels_that_cannot_fit_are_announced_with_a_remedy_that_works(tmp_path):
    scene = clumped(0, 80, 8)
    with pytest.raises(FigureWarning, match=r"no room for \d+ labels of 80") as refusal:
        save_plot(scene, tmp_path / "a.svg", figure_options("2x1.5in"), None)
    assert not (tmp_path / "a.svg").exists()
    size, points = re.search(r"size (\S+), with a text size of (\d+)", str(refusal.value)).groups()
    save_plot(scene, tmp_path / "a.svg", figure_options(size, text_size=int(points)), None)
    assert_readable(ink_of(tmp_path / "a.svg"), scene.cloud.words, scene.cloud.points)


def offsets(scene, view=None):
    return {label.point: np.round(label.offset, 2).tolist() for label in lay_out(scene, AREA, view).labels}


def test_labels_stay_put_while_the_map_is_panned():
    scene = clumped(1, 60, 6)
    view = scene.camera(AREA).view
    still = offsets(scene)
    for step in (0.004, 0.011, 0.2):
        panned = Box(view.x0 + step, view.y0, view.x1 + step, view.y1)
        camera = scene.camera(AREA, panned)
        across = camera.pixels(scene.cloud.points)[:, 0]
        moved = offsets(scene, panned)
        assert moved.keys() == set(np.flatnonzero(across >= 0))
        assert all(moved[point] == still[point] for point in np.flatnonzero(across > 160))


def test_a_moved_label_displaces_only_the_one_in_its_way():
    scene = clumped(2, 12, 12)
    labels = lay_out(scene, AREA).labels
    onto = np.add(labels[1].dot, labels[1].offset) - labels[0].dot
    before = offsets(scene)
    after = offsets(replace(scene, moved={0: tuple(onto)}))
    assert after[0] == np.round(onto, 2).tolist() and after[1] != before[1]
    assert sum(after[point] != before[point] for point in before) <= 3


def test_a_click_on_a_word_leaves_most_labels_as_they_were():
    scene = clumped(4, 50, 5)
    before = offsets(scene)
    after = offsets(replace(scene, chosen=(0,), related=(5, 10), has_passing_marks=True))
    assert len(after) == 50 and sum(after[point] != before[point] for point in before) <= 10


def test_a_small_map_has_one_scale_unless_it_asks_to_be_stretched(tmp_path):
    scene = clumped(3, 10, 10)
    true_shape = np.divide(*np.ptp(scene.cloud.points, axis=0))
    stretches = []
    for is_stretched in (False, True):
        save_plot(replace(scene, stretches=is_stretched), tmp_path / "a.svg", figure_options("12x3in"), None)
        spread = np.ptp([dot.center().toTuple() for dot in ink_of(tmp_path / "a.svg").dots], axis=0)
        stretches.append(np.divide(*spread) / true_shape)
    assert stretches == pytest.approx([1, 2], abs=0.01)


@pytest.mark.parametrize(
    ("size", "look", "is_stretched"),
    [("8x2.8in", {}, True), ("8x2.8in", {"caption": False}, False), ("8x5in", {}, False)],
)
def test_a_map_is_stretched_for_its_labels_only_if_its_caption_says_so(english, tmp_path, size, look, is_stretched):
    found = english.map(around="river", count=101, method="mds")
    with warnings.catch_warnings(action="ignore"):  # of crowding
        found.save(tmp_path / "a.svg", size=size, text_size=6, **look)
    ink = ink_of(tmp_path / "a.svg")
    spread = np.ptp([dot.center().toTuple() for dot in ink.dots if dot.width() < 8.5], axis=0)
    assert np.divide(*spread) / np.divide(*np.ptp(found.points, axis=0)) == pytest.approx(
        2 if is_stretched else 1, 0.01
    )
    assert ("stretched on one axis" in " ".join(text for text, _box in ink.texts)) == is_stretched


@pytest.mark.parametrize("apart", [0.0, 0.02, 0.06, 0.3])
def test_the_names_of_curves_lie_on_neither(apart):
    x = np.linspace(0, 1, 30)
    lines = [np.column_stack([x, 0.45 + np.exp(-4 * x) / 2 - share * apart * x]).astype(np.float32) for share in (0, 1)]
    guides = (Guide("training text", lines[1]),)
    scene = Scene(curve=lines[0], curve_name="held-out text", guides=guides, chart=Box(0, 0, 1, 1))
    camera = scene.camera(Box(0, 0, 300, 160))
    boxes = [QRectF(box.x0, box.y0, box.width, box.height) for box in name_curves(scene, camera).values()]
    assert len(boxes) == 2 and not boxes[0].intersects(boxes[1])
    for line, box in itertools.product(lines, boxes):
        assert not stroked([QPointF(*corner) for corner in camera.pixels(line)]).intersects(box)


@pytest.mark.parametrize(("script", "word"), [("Devanagari", "किताब"), ("Thai", "อากาศ")])
def test_a_script_with_no_font_is_named(tmp_path, capfd, qtlog, script, word):
    if QFontDatabase.families(QFontDatabase.WritingSystem[script]):
        pytest.skip(f"This computer has a font for {script}.")
    (tmp_path / "a.txt").write_text(f"{word} 1 0 0\nb 0 1 0\nc 0 1 1\n", "utf-8")
    assert main(["plot", str(tmp_path / "a.txt"), str(tmp_path / "a.png")]) == 0
    assert re.search(f"^Warning: .*no font for {script}.*Noto Sans {script}", capfd.readouterr().err, re.MULTILINE)
    assert not qtlog.records


def test_the_bundled_fonts_lack_nothing_common(tmp_path):
    (tmp_path / "a.txt").write_text("国王 1 0 0\nрека 0 1 0\nλόγος 0 0 1\nżółw 1 1 0\n", "utf-8")
    assert explorer.load(tmp_path / "a.txt").plot(tmp_path / "a.png") == []
