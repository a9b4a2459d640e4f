"""The catalogue, against the source and against its compiled form."""

import ast
import importlib
import pickle
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QRawFont

from explorer.drawing.fonts import HAN_FILE
from explorer.drawing.text import visible
from explorer.gui.language import FOLDER, tr, use_language
from explorer.space.space import UnknownWord
from trainers.base.errors import UserError, counted, file_error, quoted
from trainers.base.progress import duration
from trainers.base.wording import PLACEHOLDER, _, from_json, joined, pgettext, to_json

ROOT = Path(__file__).parents[2]
REMEDY = "Run `python assets/recipes/translations.py`, translate what is empty, and run it again."
MARKS = ("_", "pgettext", "ngettext", "counted")
ENGLISH_ONLY = re.compile(r"explorer/(cli|api)/|/record\.py|gui/startup/start\.py|drawing/(saving|display)\.py")
SHOWS_TEXT = re.compile(
    r"label|button|icon_button|named|set_tip|tooltip|option|say|setText|addItem|setPlaceholderText"
    r"|Button|CheckBox|Heading|Guide|Progress|UserError|Unreadable"
)
NEVER_TRANSLATED = {
    "Software",
    "Lexiscope",
    "WordSim",
    "SimLex",
    "The capital of France is 0.",
    "She went to the 0 to pay in a cheque.",
    "She went to the 0 to watch the boats.",
}
NOT_FOR_THE_WINDOW = re.compile(r"re\..*|regex\..*|(Value|Type|Key|Index|Runtime|NotImplemented|Attribute)Error")


@pytest.fixture(scope="module")
def recipe():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "assets" / "recipes")
        return importlib.import_module("translations")


@pytest.fixture(scope="module")
def catalogue(recipe):
    return recipe.read("zh_CN")


@pytest.fixture(scope="module")
def translations(catalogue):
    """Each English text with its Chinese, which has one form for any number, and so goes with the plural."""
    found = [(one.id, one.string) for one in catalogue if one.id and not one.pluralizable]
    return found + [(one.id[1], one.string[0]) for one in catalogue if one.pluralizable]


@pytest.fixture(scope="module")
def trees(recipe):
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in recipe.source_files()}


@pytest.fixture(scope="class")
def chinese(qapp):
    use_language("zh_CN")
    yield
    use_language("en")


def name_of(node):
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def unmarked_text(node, is_shown=False):
    """Finds literals with no mark that are whole sentences, or are given straight to something that shows them."""
    if isinstance(node, ast.Assert) or isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Call) and NOT_FOR_THE_WINDOW.fullmatch(ast.unparse(node.func)):
        return
    if isinstance(node, ast.JoinedStr) or isinstance(node, ast.Constant) and isinstance(node.value, str):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        text = "".join(str(part.value) if isinstance(part, ast.Constant) else "0" for part in parts)
        is_sentence = re.fullmatch(r"[A-Z0][a-z]* .*[a-z]{2}.*[.?…]", text, re.DOTALL)
        is_title = is_shown and re.match(r"&?[A-Z][a-z]{2}", text)
        if is_sentence or is_title or any(name_of(part) in MARKS for part in ast.walk(node)):
            yield node.lineno, text
        return
    for child in ast.iter_child_nodes(node):
        if name_of(node) in MARKS and isinstance(child, ast.Constant):
            continue
        is_handed_on = is_shown and isinstance(node, ast.IfExp | ast.BoolOp | ast.keyword)
        yield from unmarked_text(child, is_handed_on or bool(SHOWS_TEXT.fullmatch(name_of(node))))


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ('button("Start", go)', 1),
        ('button(_("Start"), go, tip="Begins" if new else "")', 1),
        ('notes.append(f"{name} has no words.")', 1),
        ('text = f"{counted(n, noun)} · {name}"', 1),
        ('button(_("Stop {name}.", name=name), go, role="primary")', 0),
    ],
)
def test_unmarked_text_is_found(source, count):
    assert len(list(unmarked_text(ast.parse(source)))) == count


def test_no_text_for_the_window_is_left_unmarked(trees):
    shown = {place: tree for place, tree in trees.items() if not ENGLISH_ONLY.search(place)}
    found = [(place, *one) for place, tree in shown.items() for one in unmarked_text(tree)]
    assert not (left := [one for one in found if one[2] not in NEVER_TRANSLATED]), "\n".join(map(str, left))


def test_a_record_is_in_english_but_its_progress_is_marked(trees):
    records = [tree for place, tree in trees.items() if place.endswith("/record.py")]
    stages = [call for tree in records for call in ast.walk(tree) if name_of(call) == "Progress"]
    assert stages and [found for call in stages for found in unmarked_text(call)] == []


def test_each_message_is_given_the_values_that_it_names(trees):
    for place, tree in trees.items():
        for call in ast.walk(tree):
            if name_of(call) in ("_", "pgettext") and place != "trainers/base/wording.py":
                msgid = call.args[-1]
                assert not isinstance(msgid, ast.JoinedStr | ast.BinOp), (place, call.lineno)
                if call.keywords:
                    names = {one.partition(":")[0] for one in PLACEHOLDER.findall(msgid.value)}
                    assert names == {one.arg for one in call.keywords}, (place, call.lineno)


def test_every_marked_message_is_translated(recipe, catalogue, translations):
    wanted = {(one.context, one.id) for one in recipe.extract()}
    assert len(wanted) > 2000
    assert {(one.context, one.id) for one in catalogue} == wanted, REMEDY
    assert [english for english, translation in translations if not translation] == [], REMEDY
    assert [one.id for one in catalogue if one.fuzzy] == [], REMEDY


def test_a_translation_keeps_its_placeholders_and_its_shortcut(translations):
    for english, translation in translations:
        assert set(PLACEHOLDER.findall(translation)) == set(PLACEHOLDER.findall(english)), english
        assert re.findall("&(.)", translation.lower()) == re.findall("&(.)", english.lower()), english


def test_the_compiled_file_matches_its_source(recipe, catalogue):
    assert (FOLDER / "zh_CN.mo").read_bytes() == recipe.compiled(catalogue), REMEDY


def test_the_bundled_font_has_every_character(translations, qapp):
    font = QRawFont(str(HAN_FILE), 12)
    used = {character for english, translation in translations for character in translation}
    assert [one for one in used if ord(one) >= 0x2E80 and one != "�" and not font.supportsCharacter(ord(one))] == []


def test_a_message_is_no_fragment_and_its_placeholders_have_names(translations):
    separators = {", ", " or ", " and "}
    for english, _translation in translations:
        assert english == english.strip() or english in separators, english
        assert not re.search(r"\{[a-z_]+\d[:}]", english), english


def test_a_stored_mark_must_say_what_its_text_says():
    stored = to_json(_("Opening {name}", name="a"))
    with pytest.raises(ValueError, match="malformed"):
        from_json(["Something else", *stored[1:]])


@pytest.mark.usefixtures("chinese")
class TestInChinese:
    @pytest.mark.parametrize(
        ("message", "english", "expected"),
        [
            (
                str(file_error("read", "Mr. Smith. Check the path.txt", FileNotFoundError(2, ""))),
                "Cannot read Mr. Smith. Check the path.txt. There is no such file or folder. Check the path.",
                "无法读取 Mr. Smith. Check the path.txt。没有这个文件或文件夹。请检查路径。",
            ),
            (_("Opening {name}", name="1. Train"), "Opening 1. Train", "正在打开 1. Train"),
            (counted(1, "word") + " · " + counted(2000, "word"), "1 word · 2,000 words", "1 个词 · 2,000 个词"),
            (duration(4800), "1 h 20 min", "1 小时 20 分钟"),
            (UnknownWord("Train", "Word", []).cause, "“Train” is not in Word.", "Word 中没有“Train”。"),
            (
                UnknownWord("Train", _("English 50k"), []).cause,
                "“Train” is not in English 50k.",
                "英文 50k 中没有“Train”。",
            ),
            (joined("\n", ["Cancel", _("Cancel")]), "Cancel\nCancel", "Cancel\n取消"),
            (joined(_(" or "), ["Open", "Save"]), "Open or Save", "Open 或 Save"),
            (_("Sample prose").lower(), "sample prose", "示例文本"),
            (_("Not in the {what}.", what=_("Cancel")), "Not in the Cancel.", "Not in the 取消."),
        ],
    )
    def test_a_message_is_english_until_it_is_shown_wherever_it_has_been(self, message, english, expected):
        from_a_child = str(pickle.loads(pickle.dumps(UserError(message))))  # noqa: S301
        for text in (message, from_a_child, from_json(to_json(message))):
            assert (text, tr(text)) == (english, expected)

    def test_a_word_is_translated_by_its_context(self):
        assert tr(pgettext("initial weights", "Start")) == "初始化"
        assert tr(_("Start")) != "初始化"

    def test_text_with_no_mark_is_never_translated(self, translations):
        for english, _translation in translations:
            assert tr(english) == english
            assert tr(visible(english, 2000)) == visible(english, 2000)

    @given(st.lists(st.sampled_from(["Train", " ", ". ", "。", "{word}", "{", "}", "%s", "3 words", "猫"]), max_size=4))
    def test_the_users_word_comes_through_whole(self, parts):
        word = "".join(parts)
        message = UnknownWord(word, "{space_name}", []).cause
        assert message == f"{quoted(word)} is not in {{space_name}}."
        assert tr(message) == f"{{space_name}} 中没有{quoted(word)}。"
