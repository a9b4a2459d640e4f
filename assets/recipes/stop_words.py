"""Rebuilds stop-words/stop-words.txt, which has a language's code and its function words on each line.

    pip install -e ".[recipes]"
    python assets/recipes/stop_words.py lucene-analyzers-common-8.7.0.jar

Stopwords ISO joins many lists, some of them lists of frequent words: it has Mann, война and Malaysia. So a word is kept
only if Lucene's list for the language, where there is one, has it too, and if content-words.txt does not.
function-words.txt fills its gaps, and replaces its Urdu, whose letters are garbled.
"""

import re
import sys
import unicodedata
import zipfile
from pathlib import Path

import stopwordsiso

from trainers.text.languages import LANGUAGES, STOP_WORDS

SNOWBALL = {
    "da": "danish",
    "de": "german",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "hu": "hungarian",
    "it": "italian",
    "nl": "dutch",
    "no": "norwegian",
    "pt": "portuguese",
    "ru": "russian",
    "sv": "swedish",
}
LUCENE = {code: f"snowball/{name}_stop.txt" for code, name in SNOWBALL.items()}
LUCENE |= {code: f"{code}/stopwords.txt" for code in ("ar", "bg", "ca", "el", "fa", "id", "lt", "ro", "tr")}
LUCENE |= {"cs": "cz/stopwords.txt", "ms": "id/stopwords.txt"}


def folded(word: str) -> str:
    """Lucene's Greek has neither accents nor a final sigma."""
    return re.sub("(?<=[α-ω])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", word.casefold()))


def lists_in(name: str) -> dict[str, set[str]]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return {code: set(words) for code, *words in map(str.split, lines)}


def main(jar: str) -> None:
    content = lists_in("content-words.txt")
    lists = lists_in("function-words.txt")
    with zipfile.ZipFile(jar) as lucene:
        for code in (stopwordsiso.langs() & LANGUAGES.keys()) - {"en", "ur"}:
            words = {word for word in stopwordsiso.stopwords(code) if word[0].isalpha() and len(word.split()) == 1}
            if code in LUCENE:
                text = lucene.read(f"org/apache/lucene/analysis/{LUCENE[code]}").decode("utf-8-sig")
                agreed = set(map(folded, re.sub(r"[|#].*", "", text).split()))
                words = {word for word in words if folded(word) in agreed}
            lists[code] = lists.get(code, set()) | (words - content.get(code, set()))
    lines = [" ".join([code, *sorted(lists[code])]) + "\n" for code in sorted(lists)]
    STOP_WORDS.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1])
