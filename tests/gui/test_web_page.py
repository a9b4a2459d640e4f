"""The exported page: made from the window, the commands and Python, and then worked in a real browser."""

import itertools
import json
import re

import numpy as np
import pytest

import explorer
from explorer.cli.main import main
from explorer.drawing.page.document import PageLook, write_page
from explorer.drawing.page.sheets import Sheet
from explorer.drawing.scene import Bar, bar_scene
from explorer.features.explore.open_space import OpenSpace
from explorer.gui.dialogs.export import ExportDialog
from explorer.gui.dialogs.page import PageDialog
from explorer.gui.shell.named_views import NameDialog
from explorer.space.space import Space
from explorer.space.text_space import TextSpace
from tests.browser import CHROMIUM, PHONE, Reader, chromium
from tests.gui.user import said
from tests.making import as_text, space_of, written

HOSTILE = [
    "</script>",
    "<!--",
    "<b>x</b>",
    "<script>alert(1)</script>",
    "<img/src=x/onerror=alert(1)>",
    "&amp;",
    "$data",
]

CATEGORIES = """animals: dog, cat, horse, cow, sheep, lion, tiger, wolf, rabbit, goat
colours: red, blue, green, yellow, purple, pink, brown, black, white, grey
fruit: apple, banana, pear, peach, grape, lemon, cherry, mango, plum, melon
jobs: doctor, nurse, teacher, lawyer, farmer, baker, pilot, judge, chef, plumber
sports: tennis, golf, soccer, hockey, rugby, cricket, boxing, skiing, baseball, swimming"""
CAPITALS = """france paris\nitaly rome\nspain madrid\ngermany berlin\njapan tokyo\nchina beijing\nrussia moscow
greece athens\negypt cairo\npoland warsaw\nportugal lisbon\nturkey ankara"""


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("there is no Chromium on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def read(browser):
    """Opens pages, and fails the test if one has an error or asks for anything but its own file."""
    readers = []

    def read(path, **device):
        readers.append(Reader(browser, path, **device))
        return readers[-1]

    yield read
    for reader in readers:
        reader.close()


@pytest.fixture(scope="module")
def atlas(tmp_path_factory):
    """The bundled Chinese map, whose 20,000 words have two levels of regions."""
    space = explorer.load("chinese")
    found = space.map(method="tsne", count=len(space.words))
    found.save(path := tmp_path_factory.mktemp("page") / "atlas.html")
    return space, found, path


def overlap(first, second):
    return min(first[2], second[2]) > max(first[0], second[0]) and min(first[3], second[3]) > max(first[1], second[1])


def true_neighbours(space, word, among=None):
    """By brute force."""
    words = list(space.words)
    units = np.array(space.vectors, np.float64) / np.linalg.norm(space.vectors, axis=1, keepdims=True)
    cosines = units @ units[words.index(word)]
    nearest = (at for at in np.argsort(-cosines) if words[at] != word and (among is None or words[at] in among))
    return {words[at]: cosines[at] for at in itertools.islice(nearest, 10)}


def check_neighbours(reader, expected):
    assert list(reader.neighbours()) == list(expected)
    assert reader.neighbours() == pytest.approx(expected, abs=6e-4)


def check_labels(reader, scene):
    """Every point has its label, on the screen, over no other label and no point."""
    boxes = reader.boxes()
    assert sorted(text for text, _box in boxes) == sorted(scene.cloud.words)
    assert not any(overlap(one, other) for (_a, one), (_b, other) in itertools.combinations(boxes, 2))
    dots = reader.pixels(scene.cloud.points)
    assert not any(overlap(box, (x - 2, y - 2, x + 2, y + 2)) for _text, box in boxes for x, y in dots)
    assert all(0 <= box[0] < box[2] <= reader.page.viewport_size["width"] for _text, box in boxes)


def save_page(user, path, title="", is_narrow=False):
    user.menu("File", "Save as a web page")
    dialog = user.shown(PageDialog)
    if is_narrow:
        user.press(dialog.narrow)
    if title:
        user.type(dialog.title, title, enter=False)
    told = [held.text() for box, held in zip(dialog.boxes, dialog.holdings, strict=True) if box.isChecked()]
    user.press(dialog.save_button)
    user.name_file(path)
    assert path.name in said(user.window.notice)
    return told


def test_a_teacher_sends_five_views_in_one_page(user, english, tmp_path, read):
    scenes = {}

    def keep(name):
        (plot,) = user.window.workspace.plots().values()
        scenes[name] = plot.shown
        user.menu("View", "Name this view")
        user.type(user.shown(NameDialog).name, name)

    user.ask("otter")
    user.press(user.explore.around_button)
    keep("A neighbourhood")
    user.ask(CATEGORIES)
    keep("Five categories")
    user.ask("drinks: tea, coffee, beer\ninstruments: violin, flute")  # which takes the place of the five groups
    user.press(user.explore.controls.views.buttons["heat"])
    keep("<b>Cosines</b>")
    analogies = user.go("analogies")
    user.ask("king - man + woman")
    keep("An analogy")
    user.press(analogies.modes.buttons["pairs"])
    user.type(analogies.list, CAPITALS, enter=False)
    user.until(lambda: len(analogies.plot.shown.arrows) == 12)
    keep("Capitals")
    told = save_page(user, path := tmp_path / "lesson.html", "Week 3")
    user.menu("View", "Named views", "Five")
    assert user.explore.plot.shown.legend.names == scenes["Five categories"].legend.names
    assert len(told) == 5 and told[1].startswith("50 words") and told[2].startswith("5 words")

    for reader in (read(path, **PHONE), read(path)):
        assert reader.text("h1") == "Week 3" and reader.texts("[role=tab]") == list(scenes)
        for at, scene in enumerate(scenes.values()):
            if at:
                reader.page.click("#next")
            assert (reader.text("#title"), reader.text("#caption")) == (scene.title, scene.caption)
            if not scene.grid:
                check_labels(reader, scene)
                assert reader.page.evaluate("view.arrows.length") == len(scene.arrows)
                assert reader.page.evaluate("[...view.points]") == pytest.approx(scene.cloud.points.ravel(), abs=1e-5)

    reader.click("rome")
    check_neighbours(reader, true_neighbours(english, "rome"))
    reader.page.keyboard.press("PageUp")
    reader.page.keyboard.press("PageUp")
    names = scenes["<b>Cosines</b>"].grid.names
    reader.page.mouse.move(*reader.pixel(1.5, -0.5))
    assert reader.text("#tip") == f"{names[0]}\n{names[1]}\n{english.similarity(*names[:2]):.3f}"
    reader.search("violin")
    check_neighbours(reader, true_neighbours(english, "violin"))
    reader.search("Plumber")
    assert reader.text("[role=tab][aria-selected=true]") == "Five categories" and reader.text("#panel h2") == "plumber"
    reader.page.locator("#legend button", has_text="fruit").click()
    assert reader.texts("#panel .name") == CATEGORIES.splitlines()[2].removeprefix("fruit: ").split(", ")


def test_an_atlas_is_explored_by_mouse_and_keyboard(atlas, read):
    space, found, path = atlas
    assert path.stat().st_size / len(found.words) * 50_000 < 10e6
    reader = read(path)
    mouse, keyboard = reader.page.mouse, reader.page.keyboard
    coarse, fine = ({one.name for one in found.regions if one.level == level} for level in (0, 1))
    names = dict(reader.boxes("names"))
    assert set(names) <= coarse and len(names) > 0.8 * len(coarse)
    assert not any(overlap(*pair) for pair in itertools.combinations(names.values(), 2))

    before = reader.pixel(*found.points[0])
    mouse.move(400, 300)
    mouse.down()
    mouse.move(450, 330, steps=3)
    mouse.up()
    x, y = reader.pixel(*found.points[0])
    assert (x, y) == pytest.approx((before[0] + 50, before[1] + 30), abs=0.5)
    mouse.move(x, y)
    for _notch in range(5):
        mouse.wheel(0, -120)
    assert reader.pixel(*found.points[0]) == pytest.approx((x, y), abs=5)  # it zooms about the pointer
    assert set(dict(reader.boxes("names"))) - coarse and set(dict(reader.boxes("names"))) <= fine
    keyboard.press("0")
    keyboard.press("ArrowLeft")
    assert reader.pixel(*found.points[0]) == pytest.approx((before[0] + 60, before[1]), abs=0.5)

    largest = found.regions[0]
    reader.click(largest.name, "names")
    assert reader.text("#panel h2") == largest.name and f"({len(largest.words):,})" in reader.text("#panel")
    keyboard.press("/")
    keyboard.insert_text("老虎")
    keyboard.press("Enter")
    expected = true_neighbours(space, "老虎")
    check_neighbours(reader, expected)
    other = next(text for text, _box in reader.boxes() if text != "老虎")
    mouse.move(*reader.middle_of(other))
    assert reader.text("#tip") == other
    reader.click(other)
    check_neighbours(reader, true_neighbours(space, other))
    reader.search("zzzz")
    assert reader.text("#results") == "Nothing on this page matches."


def test_a_phone_pans_pinches_and_taps_in_the_dark(atlas, read):
    space, found, path = atlas
    reader = read(path, color_scheme="dark", **PHONE)
    page = reader.page
    paper = "getComputedStyle(document.body).backgroundColor"
    assert page.evaluate(paper) == "rgb(20, 23, 29)"
    page.tap("#theme")
    assert page.evaluate(paper) == "rgb(255, 255, 255)"
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    def places():
        return np.array(reader.pixels(found.points[:2]))

    before = places()
    reader.touch([(150, 400)], [(170, 420)], [(190, 430)])
    assert places() == pytest.approx(before + (40, 30), abs=0.5)
    reader.touch([(180, 400), (220, 400)], [(150, 400), (250, 400)], [(120, 400), (280, 400)])
    assert np.diff(places(), axis=0) == pytest.approx(4 * np.diff(before, axis=0), rel=0.05)
    reader.search("老虎")
    other = next(text for text, _box in reader.boxes() if text != "老虎")
    page.touchscreen.tap(*reader.middle_of(other))
    check_neighbours(reader, true_neighbours(space, other))
    page.tap("#close")
    assert not page.is_visible("#panel")


def test_markup_stays_text_and_the_policy_allows_nothing_else(tmp_path, read):
    space = explorer.WordVectors(OpenSpace(space_of([*HOSTILE, "nul\0", "水獭"])))
    found = space.map(groups={"</script><b>": HOSTILE})
    found.save(path := tmp_path / "page.html", title="</title><b>$script")
    reader = read(path)
    assert reader.page.title() == reader.text("h1") == "</title><b>$script"
    assert reader.texts("#legend button")[0].startswith("</script><b>")
    assert {text for text, _box in reader.boxes()} == {*HOSTILE, "nul[U+0000]", "水獭"}
    for word in HOSTILE:
        reader.search(word)
        assert reader.text("#panel h2") == word
    assert reader.page.locator("b").count() == 0 and reader.page.locator("script").count() == 2
    policy = reader.page.get_attribute("meta[http-equiv]", "content")
    assert policy.startswith("default-src 'none';") and "unsafe" not in policy
    assert not re.search(r"https?:|//\w+\.\w", path.read_text(encoding="utf-8"))

    (notebook := tmp_path / "notebook.html").write_text(
        f'<meta charset="utf-8">{found._repr_html_()}', encoding="utf-8"
    )
    frame = read(notebook).page.frame_locator("iframe")
    frame.locator("#panel .row", has_text="<!--").click()
    assert frame.locator("#panel h2").text_content() == "<!--"


def test_the_command_says_what_the_page_holds_and_it_holds_no_more(tmp_path, capsys, read):
    (folder := tmp_path / "private-folder").mkdir()
    space = space_of([f"{kind}{number}" for kind in ("shown", "rare", "secret") for number in range(20)])
    rows = [
        f"{word},{','.join(map(str, vector))},{'sealed' if 'secret' in word else 'open'},note-{word}"
        for word, vector in zip(space.words, space.vectors, strict=True)
    ]
    (table := folder / "words.csv").write_text("\n".join(["word,v1,v2,v3,v4,v5,v6,v7,v8,access,note", *rows]))
    out = tmp_path / "page.html"
    shown = space.words[:20]
    command = ["plot", str(table), str(out), "--words", ",".join(shown), "--where", "access=open", "--colour", "access"]

    assert main([*command, "--nearest", "map"]) == 0
    told = capsys.readouterr().err
    assert "20 words" in told and "“access”" in told and "among these" in told
    assert not re.search(r"rare\d|secret|sealed|note-|private-folder", out.read_text(encoding="utf-8"))
    reader = read(out)
    reader.click("shown3")
    check_neighbours(reader, true_neighbours(space, "shown3", shown))

    assert main(command) == 0
    told = capsys.readouterr().err
    assert "More words are included" in told and "--nearest map" in told
    assert not re.search("secret|sealed|note-|private-folder", out.read_text(encoding="utf-8"))
    reader = read(out)
    reader.click("shown3")
    check_neighbours(reader, true_neighbours(space, "shown3", space.words[:40]))


def test_a_phrase_and_a_word_in_its_typed_case_have_their_neighbours(english, tmp_path, read):
    groups = {"places": ["Paris", "New York"], "beasts": ["polar bear", "otter"]}
    english.plot(path := tmp_path / "page.html", words=[*groups["places"], *groups["beasts"]], groups=groups)
    reader = read(path)
    reader.click("Paris")
    check_neighbours(reader, true_neighbours(english, "paris"))
    reader.click("polar bear")
    assert set(list(reader.neighbours())[:2]) == {"polar", "bear"}


def test_equal_and_long_texts_are_kept_apart_and_shown_whole(tmp_path, read):
    long = "It began well. " * 100 + "\nThen the battery died."
    texts = ["Fine.", "Fine.", long, "Too loud.", "Late."]
    space = explorer.WordVectors(OpenSpace(TextSpace("reviews", texts, space_of(5).vectors)))
    space.map().save(path := tmp_path / "texts.html")
    reader = read(path)
    assert reader.text("#panel h2") == "5 texts"
    reader.search("battery died")
    assert reader.text("#panel .whole") == long
    assert reader.texts("#panel .name").count("Fine.") == 2
    part = space.map(count=2)
    assert "Too loud" not in part.html() and "Too loud" in part.html(nearest="space")


def test_tiny_maps_zero_vectors_charts_and_pictures_open(tmp_path, english, read):
    vectors = np.array([[1, 0], [0, 0], [1, 1]], np.float32)
    space = explorer.WordVectors(OpenSpace(Space("few", ["one", "zero", "two"], vectors)))
    space.map(words=["one"]).save(path := tmp_path / "page.html")
    read(path).click("one")
    space.map().save(path)
    reader = read(path)
    reader.click("one")
    assert reader.neighbours() == {"two": 0.707}
    english.plot_axes(path, "she - he", words=["nurse", "king", "table"])
    assert {text for text, _box in read(path).boxes()} == {"nurse", "king", "table"}
    write_page([Sheet(bar_scene([Bar("a", 1, "1")], "Bars"))], PageLook(), path)
    assert read(path).page.evaluate("document.querySelector('img').naturalWidth") > 0
    with pytest.raises(explorer.UserError, match="one of map, space"):
        space.plot(path, nearest="all")


def test_the_window_keeps_a_private_space_to_the_view_and_a_label_where_it_was_dragged(start, tmp_path, read):
    space = space_of([f"word{number}" for number in range(40)])
    user = start(written(tmp_path, as_text(space)))
    user.ask("few: word1, word2, word3, word4")
    at = user.label_at("word2")
    plot = user.explore.plot
    way = 60 if at.y() < plot.height() / 2 else -60
    user.drag((at.x(), at.y()), (at.x(), at.y() + way // 2), (at.x(), at.y() + way))
    ((point, offset),) = plot.shown.moved.items()
    save_page(user, path := tmp_path / "page.html", is_narrow=True)
    assert set(re.findall(r"word\d+", path.read_text(encoding="utf-8"))) == {"word1", "word2", "word3", "word4"}
    reader = read(path)
    place = reader.pixel(*plot.shown.cloud.points[point])
    assert np.subtract(reader.middle_of("word2"), place) == pytest.approx(offset, abs=0.5)

    user.press(user.window.export_button)
    user.press(user.shown(ExportDialog).page_button)
    dialog = user.shown(PageDialog)
    assert "More words are included" in dialog.holdings[0].text() and not dialog.wide.isVisible()
    user.press(dialog.save_button)
    user.name_file(path := tmp_path / "wide.html")
    reader = read(path)
    reader.click("word2")
    check_neighbours(reader, true_neighbours(space, "word2"))


def test_senses_go_with_their_sentences_in_the_language_of_the_window(user, tmp_path, read):
    senses = user.go("senses")
    uses = senses.uses
    told = save_page(user, path := tmp_path / "senses.html")
    assert len(told) == 1 and told[0].startswith(f"{len(uses.occurrences)} sentences in full")
    reader = read(path)
    assert reader.texts("#legend button") == list(uses.names)
    reader.page.locator("#legend button").last.click()
    reader.page.locator("#panel .row").first.click()
    first = uses.occurrences[uses.labels.index(len(uses.names) - 1)]
    assert (reader.text("#panel .whole"), reader.text("#panel .whole mark")) == (first.text, first.parts[1])
    assert len(reader.texts("#panel .row")) == 5

    user.window.appearance.choose_language("zh_CN")
    user.window.save_page()
    user.wait()
    user.press(user.shown(PageDialog).save_button)
    user.name_file(path := tmp_path / "chinese.html")
    reader = read(path)
    assert reader.page.get_attribute("html", "lang") == "zh-CN"
    assert reader.page.get_attribute("#search", "placeholder") == "搜索"
    assert reader.text("#caption") == senses.first.map.shown.caption


def test_the_senses_command_writes_a_page(tmp_path, capsys):
    sentences = ["She sat on the bank of the <unk> river.", "The bank lent us money.", "A bank holds deposits."]
    (file := tmp_path / "lines.txt").write_text("\n".join(sentences))
    assert main(["senses", "bank", str(file), "--model", "elmo", "--plot", str(out := tmp_path / "page.html")]) == 0
    assert "3 sentences in full" in capsys.readouterr().err
    data = json.loads(re.search('type="application/json">(.*?)</script>', out.read_text(encoding="utf-8"))[1])
    assert ["".join(parts) for parts in data["views"][0]["sentences"][:3]] == sentences


def test_any_command_says_what_its_page_holds(tmp_path, capsys):
    out = tmp_path / "page.html"
    assert main(["axis", "english", "she", "he", "--words", "nurse,king", "--plot", str(out)]) == 0
    assert capsys.readouterr().err.count("The page will hold: 2 words") == 1
    assert main(["similarity", "english", "cat", "dog", "car", "--plot", str(out), "--nearest", "map"]) == 0
    assert "Further" not in capsys.readouterr().err and "kitten" not in out.read_text(encoding="utf-8")


def test_a_named_view_of_a_bias_test_goes_into_the_page(user, tmp_path):
    user.go("axes")
    user.press_titled("Bias test")
    user.menu("View", "Name this view")
    user.type(user.shown(NameDialog).name, "Maths and arts")
    save_page(user, path := tmp_path / "bias.html")
    assert "algebra" in path.read_text(encoding="utf-8")
