"""What people call their columns, in the languages that tables are most often headed in."""

import unicodedata
from functools import lru_cache

import regex

_CAMEL = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_PIECE = regex.compile(r"[\p{L}\p{M}]+")


@lru_cache(maxsize=4096)
def pieces(heading: str) -> tuple[str, ...]:
    """Return the words of a heading in lower case, without numbers: reviewText_2 gives review and text."""
    spaced = _CAMEL.sub(" ", unicodedata.normalize("NFKC", heading[:200]))
    return tuple(_PIECE.findall(spaced.casefold().replace("i\u0307", "i")))


def headings(listed: str) -> frozenset[str]:
    """Make a set of headings from words with spaces between them. Two words are written as one: goldlabel."""
    return frozenset("".join(pieces(word)) for word in listed.split())


def likeness(heading: str, known: frozenset[str]) -> int:
    """Return 2 if the heading is one of those, 1 if it has one of them among its words, and otherwise 0."""
    words = pieces(heading)
    whole = "".join(words)
    if whole in known or whole.removesuffix("s") in known:
        return 2
    if any(word in known or word.removesuffix("s") in known for word in words if len(word) > 1):
        return 1
    is_unspaced = whole[-1:] >= "\u0e00" or whole >= "\u0e00"  # Thai and the scripts of East Asia
    return int(is_unspaced and any(name in whole for name in known if len(name) > 1 and name >= "\u0e00"))


TEXT = headings(
    "article news story feedback "
    "text sentence review tweet comment message content body post document abstract paragraph passage utterance "
    "fulltext reviewtext transcript lyrics texte phrase commentaire contenu avis texto frase oración comentario "
    "comentário contenido conteúdo reseña mensaje testo commento recensione satz inhalt kommentar nachricht tekst zin "
    "zdanie treść komentarz věta teksti szöveg metin cümle yorum teks kalimat ulasan vănbản nộidung текст предложение "
    "отзыв комментарий сообщение речення відгук κείμενο טקסט משפט نص النص جملة متن पाठ वाक्य ข้อความ ประโยค "
    "文本 正文 内容 內容 句子 评论 評論 例句 本文 文章 文 テキスト レビュー コメント 텍스트 문장 내용 본문 리뷰"
)
WORD = headings(
    "word token term lemma form vocab vocabulary mot terme palabra término palavra termo parola wort begriff woord ord "
    "słowo wyraz slovo sana szó kelime sözcük kata từ слово лемма термин λέξη מילה كلمة الكلمة واژه کلمه शब्द คำ "
    "词 詞 词语 詞語 单词 單詞 词汇 詞彙 単語 語 단어"
)
ID = headings(
    "id idx index row rowid rownumber no nr num number uid uuid guid unnamed indexlevel url link numéro número nummer "
    "номер 序号 序號 编号 編號 番号 번호"
)
AUTHOR = headings(
    "user username author screenname speaker reviewer auteur utilisateur autor usuario usuário autore utente benutzer "
    "автор пользователь 用户 用戶 作者 昵称 ユーザー 著者 사용자 작성자"
)
LABEL = headings(
    "label goldlabel gold tag class category target sentiment polarity topic sense meaning étiquette classe catégorie "
    "sens etiqueta clase categoría categoria rótulo sentido etichetta klasse kategorie bedeutung categorie etykieta "
    "kategoria etiket sınıf kategori nhãn метка класс категория тональность значение κατηγορία תווית קטגוריה تصنيف "
    "التصنيف فئة برچسب श्रेणी ประเภท 标签 標籤 类别 類別 分类 分類 情感 词义 詞義 义项 義項 意思 "
    "ラベル カテゴリ 라벨 레이블 분류"
)
RATING = headings(
    "rating score similarity sim relatedness stars note similarité puntuación similitud nota punteggio bewertung "
    "ähnlichkeit ocena puan оценка сходство 评分 評分 分数 分數 相似度 得分 評価 類似度 점수 평점 유사도"
)
DATE = headings(
    "date year time timestamp period decade month day datetime createdat année fecha año data ano anno datum jahr jaar "
    "rok tarih yıl дата год рік תאריך تاريخ سنة 日期 年份 年 年代 时间 時間 日付 날짜 연도"
)
COUNT = headings(
    "count freq frequency n rank occurrences fréquence frecuencia frequência frequenza häufigkeit anzahl частота ранг "
    "频率 頻率 词频 詞頻 次数 次數 頻度 빈도"
)
VECTOR = headings("vector embedding vec emb features vecteur vektor вектор 向量 ベクトル 벡터")
FILE = headings(
    "file filename path fichier archivo arquivo datei bestand plik dosya файл 文件 文件名 檔案 ファイル 파일"
)
TOTAL = headings(
    "total sum grandtotal all overall mean average avg totaal totale totaux somme suma soma summe gesamt insgesamt "
    "moyenne media média promedio mittelwert durchschnitt razem celkem toplam итого всего сумма среднее المجموع "
    "合计 合計 总计 總計 总和 平均 平均值 합계 평균"
)
OTHER = headings(
    "name title type group key value source nom titre nombre título titel имя название 名称 名稱 标题 標題"
)
KNOWN = TEXT | WORD | ID | AUTHOR | LABEL | RATING | DATE | COUNT | VECTOR | FILE | OTHER
