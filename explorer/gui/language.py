"""Translates marked text as it is shown, and keeps what is on screen in the chosen language."""

import copy
import gettext
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator
from shiboken6 import isValid

from explorer.drawing.scene import Categories, Cloud, Scene, Tagging
from explorer.features.texts.wording import FOR_TEXTS
from explorer.places import ASSETS
from trainers.base.wording import PLACEHOLDER, Joined, Localised, Marked, Message, _, unmarked

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "zh_CN": "简体中文"}
FOLDER = ASSETS / "translations"
_COMMA = _(", ")
_WIDE_STOPS = tuple("。？！：")  # these carry their own space


class _State:
    language = ENGLISH
    catalogue: gettext.GNUTranslations | None = None
    qt_translator: QTranslator | None = None  # for Qt's own dialogs and menus
    is_about_texts = False


_kept: WeakKeyDictionary[QObject, dict[str, Callable[[Any], object]]] = WeakKeyDictionary()


def system_language() -> str:
    """Return the first of the system's languages that there is a translation for.

    Any Chinese gets the simplified one.
    """
    spoken = {code.partition("_")[0]: code for code in LANGUAGES}
    wanted = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((spoken[name] for name in wanted if name in spoken), ENGLISH)


def current_language() -> str:
    return _State.language


def bundled_space() -> str:
    """Return the vectors that suit the window's language."""
    return "chinese" if _State.language.startswith("zh") else "english"


def use_language(choice: str) -> None:
    """Switch to a key of LANGUAGES. Any other choice follows the system."""
    language = choice if choice in LANGUAGES else system_language()
    if language == _State.language:
        return
    if _State.qt_translator:
        QCoreApplication.removeTranslator(_State.qt_translator)
    _State.language = language
    _State.catalogue = _State.qt_translator = None
    if language != ENGLISH:
        with (FOLDER / f"{language}.mo").open("rb") as file:
            _State.catalogue = gettext.GNUTranslations(file)
        _State.qt_translator = QTranslator()
        _State.qt_translator.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        QCoreApplication.installTranslator(_State.qt_translator)
    _show_again()


def speak_of_texts(is_about_texts: bool) -> None:
    """Say whether the items on screen are texts. The messages of `FOR_TEXTS` are then shown in their other wording."""
    if is_about_texts != _State.is_about_texts:
        _State.is_about_texts = is_about_texts
        _show_again()


def _show_again() -> None:
    for owner, shows in list(_kept.items()):
        for show in list(shows.values()) if isValid(owner) else ():
            show(owner)


def tr(text: str) -> str:
    """Return a marked text in the window's language, and any other as it is. The result has no mark."""
    if not isinstance(text, Marked):
        return text
    if isinstance(text, Localised):
        return text.translations.get(_State.language, unmarked(text))
    if _State.is_about_texts and isinstance(text, Message) and text.msgid in FOR_TEXTS:
        text = text.reworded(FOR_TEXTS[text.msgid])
    if _State.catalogue and isinstance(text, Message):
        return _translate(text, _State.catalogue)
    if isinstance(text, Joined):
        separator = tr(_COMMA if text.separator == _COMMA else text.separator)
        if not _State.catalogue:
            return separator.join(map(tr, text.parts))
        return reduce(lambda left, part: _follow(left, separator + tr(part)), text.parts[1:], tr(text.parts[0]))
    return unmarked(text)


def _translate(message: Message, catalogue: gettext.GNUTranslations) -> str:
    if message.plural:
        template = catalogue.ngettext(message.msgid, message.plural, message.number)
    elif message.context:
        template = catalogue.pgettext(message.context, message.msgid)
    else:
        template = catalogue.gettext(message.msgid) if message.msgid else ""  # the empty msgid holds the header
    text, *rest = PLACEHOLDER.split(template)
    for placeholder, after in zip(rest[::2], rest[1::2], strict=True):
        value = message.values.get(placeholder, f"{{{placeholder}}}")
        if isinstance(value, Marked) or value.startswith("“"):
            text = _close_up(_close_up(text, tr(value)), after)
        else:
            text += value + after
    return unmarked(text)


def _follow(left: str, right: str) -> str:
    return left + (right.removeprefix(" ") if left.endswith(_WIDE_STOPS) else right)


def _close_up(left: str, right: str) -> str:
    """A translation puts spaces round a value in case it is Latin, but Chinese takes none."""
    before = left.removesuffix(" ")
    after = right.removeprefix(" ")
    if all(edge >= "\u2e80" or edge in ("“", "”") for edge in (before[-1:], after[:1])):
        return before + after
    return _follow(left, right)


def keep_translated(owner: QObject, aspect: str, show: Callable[[Any], object]) -> None:
    """Call `show(owner)` now, and at each change of language until that aspect of it is given another.

    `show` must not hold the owner, which could then never be freed.
    """
    _kept.setdefault(owner, {})[aspect] = show
    show(owner)


def set_text(owner: QObject, name: str, text: str) -> None:
    """Set a Qt property, such as "title" or "placeholderText", to a text that follows the language."""
    keep_translated(owner, name, lambda one: one.setProperty(name, tr(text)))


def in_language(scene: Scene, cloud: Cloud | None = None) -> Scene:
    """Return the scene in the window's language. `cloud` is its own, if that has been translated already."""
    bars = scene.bars
    if bars:
        named = (bar._replace(name=tr(bar.name), text=tr(bar.text), note=tr(bar.note)) for bar in bars.bars)
        bars = bars._replace(bars=tuple(named))
    diagram = scene.diagram
    if isinstance(diagram, Tagging):
        diagram = replace(diagram, rows=[row._replace(name=tr(row.name)) for row in diagram.rows])
    return replace(
        scene,
        cloud=cloud or _cloud_in_language(scene.cloud),
        bars=bars,
        diagram=diagram,
        guides=tuple(guide._replace(name=tr(guide.name)) for guide in scene.guides),
        axes=tuple((tr(name), end) for name, end in scene.axes),
        region_names=[tr(name) for name in scene.region_names],
        curve_name=tr(scene.curve_name),
        title=tr(scene.title),
        caption=tr(scene.caption),
        stretch_note=tr(scene.stretch_note),
        message=tr(scene.message),
        x_label=tr(scene.x_label),
        y_label=tr(scene.y_label),
    )


def _cloud_in_language(cloud: Cloud) -> Cloud:
    legend = cloud.legend._replace(title=tr(cloud.legend.title))
    if isinstance(legend, Categories):
        legend = legend._replace(names=_all_in_language(legend.names))
    words = cloud.words
    if cloud.notes or cloud.most_labels == 0:  # only these have labels that are not words
        words = _all_in_language(words)
    if legend == cloud.legend and words is cloud.words:
        return cloud
    twin = copy.copy(cloud)  # with what it has cached, which is slow to compute for a large map
    vars(twin).update(legend=legend, words=words)
    return twin


def _all_in_language(texts: Sequence[str]) -> Sequence[str]:
    """The same sequence is returned if none of it changes."""
    shown = [tr(text) for text in texts]
    return texts if shown == list(texts) else shown
