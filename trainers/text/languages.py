"""The languages that a text may be in: their names, telling which it is, and their stop words."""

from functools import cache
from pathlib import Path
from typing import Any

import regex

from trainers.base.wording import _
from trainers.text.han import is_chinese

AUTO = "auto"
NO_LANGUAGE = "none"  # words are plain runs of letters, as in every model that records no language
LANGUAGES = {
    "af": _("Afrikaans"),
    "sq": _("Albanian"),
    "am": _("Amharic"),
    "ar": _("Arabic"),
    "hy": _("Armenian"),
    "az": _("Azerbaijani"),
    "bn": _("Bangla"),
    "eu": _("Basque"),
    "be": _("Belarusian"),
    "bs": _("Bosnian"),
    "br": _("Breton"),
    "bg": _("Bulgarian"),
    "my": _("Burmese"),
    "ca": _("Catalan"),
    "zh": _("Chinese"),
    "hr": _("Croatian"),
    "cs": _("Czech"),
    "da": _("Danish"),
    "nl": _("Dutch"),
    "en": _("English"),
    "eo": _("Esperanto"),
    "et": _("Estonian"),
    "fo": _("Faroese"),
    "fi": _("Finnish"),
    "fr": _("French"),
    "gl": _("Galician"),
    "ka": _("Georgian"),
    "de": _("German"),
    "el": _("Greek"),
    "gu": _("Gujarati"),
    "he": _("Hebrew"),
    "hi": _("Hindi"),
    "hu": _("Hungarian"),
    "is": _("Icelandic"),
    "id": _("Indonesian"),
    "ga": _("Irish"),
    "it": _("Italian"),
    "ja": _("Japanese"),
    "kn": _("Kannada"),
    "kk": _("Kazakh"),
    "km": _("Khmer"),
    "ko": _("Korean"),
    "ku": _("Kurdish"),
    "ky": _("Kyrgyz"),
    "lo": _("Lao"),
    "la": _("Latin"),
    "lv": _("Latvian"),
    "lt": _("Lithuanian"),
    "mk": _("Macedonian"),
    "ms": _("Malay"),
    "ml": _("Malayalam"),
    "mt": _("Maltese"),
    "mr": _("Marathi"),
    "mn": _("Mongolian"),
    "ne": _("Nepali"),
    "no": _("Norwegian"),
    "oc": _("Occitan"),
    "ps": _("Pashto"),
    "fa": _("Persian"),
    "pl": _("Polish"),
    "pt": _("Portuguese"),
    "pa": _("Punjabi"),
    "ro": _("Romanian"),
    "ru": _("Russian"),
    "sr": _("Serbian"),
    "si": _("Sinhala"),
    "sk": _("Slovak"),
    "sl": _("Slovenian"),
    "es": _("Spanish"),
    "sw": _("Swahili"),
    "sv": _("Swedish"),
    "tl": _("Tagalog"),
    "ta": _("Tamil"),
    "te": _("Telugu"),
    "th": _("Thai"),
    "bo": _("Tibetan"),
    "tr": _("Turkish"),
    "uk": _("Ukrainian"),
    "ur": _("Urdu"),
    "ug": _("Uyghur"),
    "vi": _("Vietnamese"),
    "cy": _("Welsh"),
    "zu": _("Zulu"),
}
_PACKAGE = Path(__file__).parents[1]
STOP_WORDS = (_PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent) / "assets/stop-words/stop-words.txt"
_SCRIPTS = {"bo": r"\p{Tibetan}", "my": r"\p{Myanmar}"}  # of languages that the detector does not know
_LEAST_CHANCE = 0.5
SAMPLE = 12_000  # characters; the detector counts in 16 bits

ENGLISH = frozenset(
    """
    a an the this that these those some any each every no all both either neither such other another own same
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers
    herself it its itself they them their theirs themselves who whom whose which what when where why how
    am is are was were be been being have has had having do does did doing
    will would shall should can could may might must
    i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's
    they're they've they'd they'll that's there's isn't aren't wasn't weren't hasn't haven't hadn't don't doesn't
    didn't won't wouldn't shouldn't can't cannot couldn't
    of to in on at by for with from into onto upon about above below over under between among through during before
    after against up down out off
    and or but nor so yet if then than as because while until unless although though
    not very too also just only here there now again once more most
    """.split()  # noqa: SIM905 - easier to read and to edit as prose
)


def detect_language(text: str) -> str:
    """Return the code of the language that the text begins in, which is English if there is too little to go by."""
    sample = text[:SAMPLE]
    for language, script in _SCRIPTS.items():
        if 2 * len(regex.findall(script, sample)) > sum(map(str.isalpha, sample)):
            return language
    language, chance = _detector().classify(sample)
    if language == "ja" and is_chinese(sample):  # traditional characters may pass for kanji
        return "zh"
    return language if chance >= _LEAST_CHANCE else "en"


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    detector = LanguageIdentifier.from_pickled_model(MODEL_FILE, norm_probs=True)
    detector.set_languages([code for code in LANGUAGES if code in detector.nb_classes])
    return detector


@cache
def stop_words(language: str) -> frozenset[str]:
    """Return the language's function words in lower case. Some languages have no list."""
    if language in ("en", AUTO, NO_LANGUAGE):
        return ENGLISH
    lists = {code: words for code, *words in map(str.split, STOP_WORDS.read_text(encoding="utf-8").splitlines())}
    return frozenset(lists.get(language, ()))
