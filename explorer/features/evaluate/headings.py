"""What people call the columns of a table of questions, and whether its first row holds such names."""

import re
import unicodedata
from collections.abc import Sequence

from explorer.space.word_lists import COLUMN_NAMES
from trainers.text import headings
from trainers.text.columns import Column
from trainers.text.first_rows import are_headings

ANSWER = headings.headings(
    "answer target expected solution correct réponse respuesta resposta risposta antwort lösung odpowiedź cevap "
    "ответ 答案 答え 정답"
)
WORD = (
    headings.WORD
    | ANSWER
    | headings.headings("w a b c d astar bstar first second third fourth source cue left right verb noun concept")
)
SECTION = (headings.LABEL - ANSWER) | headings.headings(
    "section type relation relationship group subcategory tipo relación relação relazione typ gruppe beziehung "
    "тип раздел отношение 关系 關係 类型 類型 関係 種類 관계"
)
MEAN = headings.headings(
    "mean average avg moyenne promedio media média mittel mittelwert durchschnitt gemiddelde średnia průměr medel "
    "keskiarvo átlag ortalama среднее средняя середнє ממוצע متوسط میانگین 平均 平均值 平均分 均值 평균"
)
RATING = headings.RATING | headings.headings("simlex human gold goldstandard judgement judgment")
RATER = headings.headings(
    "r rater annotator judge subject participant worker juge annotateur evaluador anotador bewerter эксперт "
    "оценщик 评分者 标注者 評価者 평가자"
)
SPREAD = headings.headings("sd std stdev stddev deviation var variance sem stderr min max 标准差 標準偏差")
_PLACES = {"a": 2, "b": 3, "c": 4, "d": 5, "first": 2, "second": 3, "third": 4, "fourth": 5}
_ANY = WORD | SECTION | RATING | headings.ID | headings.headings("pos")


def is_headed(columns: Sequence[Column], wanted: frozenset[str]) -> bool:
    """Say whether the first row names the columns. Each column has that row's cell as its heading.

    Where there are only words, the test is strict: `year years` begins a file of BATS. So it is for a bare
    `cup mug high`, which is likelier to be a pair with no number. `wanted` are the headings that the user gave.
    """
    usual = headings.KNOWN | _ANY | MEAN | wanted
    if any(column.is_numeric for column in columns):
        is_told = any(column.headed(usual) or not column.heading.isalpha() for column in columns)
        return (is_told or len(columns) != 3) and are_headings(columns, usual)
    tops = [column for column in columns if column.heading and column.heading not in column.values]
    numbered = [column for column in tops if _is_numbered(column.heading) and not column.mostly(_is_numbered)]
    known = {column.heading.lower().removesuffix("s") for column in tops if column.headed(_ANY | wanted) == 2}
    has_sections = len(columns) > 4 and any(len(column.values) > 3 and column.variety <= 0.5 for column in tops)
    has_rows = any(column.values for column in columns)
    is_named = all(not COLUMN_NAMES.isdisjoint({one.heading.lower(), one.heading.title()}) for one in tops)
    is_set_off = len(columns) == len(tops) == 2 and (is_named or all(map(_is_written_otherwise, tops)))
    return (has_rows and len(numbered) > 1) or 2 * len(known) > len(columns) or has_sections or is_set_off


def place_of(column: Column) -> int:
    """Return a number that puts headings such as word2, word_b or second in order, or 0 for any other."""
    if column.headed(ANSWER) == 2:
        return 9
    if digits := re.findall(r"\d+", column.heading[:80]):
        return 1 + int(digits[-1]) if len(digits[-1]) == 1 else 0
    return max((_PLACES.get(piece, 0) for piece in headings.pieces(column.heading)), default=0)


def _is_written_otherwise(column: Column) -> bool:
    """Say whether its words all begin in one script and case, and its heading in another, which needs no language."""
    top, *below = (
        (unicodedata.name(cell[0], "?").split()[0], cell[0].isupper()) for cell in [column.heading, *column.values]
    )
    return len(below) > 2 and len(set(below)) == 1 and top != below[0]


def _is_numbered(cell: str) -> bool:
    return cell[-1].isdigit() and not cell[0].isdigit()
