"""Reading labelled tables, holding examples out, and the three ways of training."""

import csv
import gzip
import io
import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.features.models.opening import open_text_model
from explorer.features.transfer.transfer import open_task, ready_task
from tests.pretrained import tiny_bert
from trainers import catalog
from trainers.base.errors import UserError
from trainers.base.progress import Cancelled
from trainers.own_model import OwnModel
from trainers.text_model import Occurrence
from trainers.transfer.options import TableOptions, TransferOptions
from trainers.transfer.task import Example, Task, Text, Trial, label_counts, split

ROWS = [
    ("Well, the café was lovely.", "good"),
    ('They called it "dull", and so it was.', "bad"),
    ("A joy from start to end.", "good"),
    ("Nobody stayed; why would they?", "bad"),
    ("I would see it again.", "good"),
    ("It went on far too long.", "bad"),
]
TAGGED = [
    [("The", "DET"), ("dog", "NOUN"), ("said", "VERB"), ('"', "MARK"), ("word", "NOUN"), ('"', "MARK")],
    [("A", "DET"), ("cat", "NOUN"), (",", "MARK"), ("ran", "VERB")],
    [("The", "DET"), ("tag", "NOUN"), ("fell", "VERB")],
]


def as_csv(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def read(folder, content, **options):
    (path := folder / "table.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return open_task(path, TableOptions(**options))


def rows_of(task):
    return [(*(text.marked() for text in texts), *labels) for texts, labels in task.examples]


def sentences(rows):
    return Task("rows", "sentences", [Example((Text.of_sentence(text),), (label,)) for text, label in rows])


@pytest.mark.parametrize(
    "content",
    [
        as_csv(ROWS),
        as_csv([("Review", "Stars"), *ROWS], ";").encode("cp1252"),
        as_csv([("id", "label", "text"), *((n, b, a) for n, (a, b) in enumerate(ROWS))], "\t").encode("utf-16"),
        gzip.compress(as_csv([(b, a) for a, b in ROWS], "|").encode("utf-8-sig")),
        "".join(f"{a},{b}\n" for a, b in ROWS),
        "".join(f"{b}\t{a}\r" for a, b in ROWS),
        "Reviews of 2024\n\n" + as_csv([("text", "label"), *ROWS[:3], (), ("text", "label"), *ROWS[3:]]),
        as_csv([(a.replace(" was", "\nwas"), b.upper() if a[0] == "I" else b, "") for a, b in ROWS[:4]] + ROWS[4:]),
        "".join(json.dumps({"id": n, "label": b, "body": a}) + "\n" for n, (a, b) in enumerate(ROWS)),
        "".join(f"__label__{b} {a}\n" for a, b in ROWS).encode("utf-16"),
        "".join(f"{a} __label__{b}\r\n" for a, b in ROWS),
        as_csv(
            [("№", "Оценка", "Автор", "Отзыв"), *((n, b, f"Ann van der {a[:3]}", a) for n, (a, b) in enumerate(ROWS))]
        ),
        as_csv([(f"<p>{a.replace('é', '&eacute;')}</p><br />", b) for a, b in ROWS]),
    ],
    ids=[
        "bare",
        "semicolons",
        "utf-16",
        "gzip",
        "unquoted commas",
        "unquoted tabs",
        "joined files",
        "line breaks",
        "json",
        "fasttext",
        "label last",
        "authors",
        "html",
    ],
)
def test_sentences_are_read_however_they_were_saved(tmp_path, content):
    task = read(tmp_path, content)
    assert task.kind == "sentences" and rows_of(task) == ROWS


@pytest.mark.parametrize(
    "content",
    [
        "\n".join("".join(f"{word}\t{tag}\n" for word, tag in one) for one in TAGGED),
        "\n".join("".join(f"{word} {tag}\n" for word, tag in one) for one in TAGGED),
        as_csv([("word", "tag"), *(row for one in TAGGED for row in (*one, ()))]).replace("\r\n", "\r\r\n"),
        as_csv([(n, *row) for n, one in enumerate(TAGGED) for row in one]),
        as_csv(
            [("Sentence #", "Word", "Tag")]
            + [("" if at else f"Sentence: {n}", *row) for n, one in enumerate(TAGGED) for at, row in enumerate(one)]
        ),
        "\n".join(
            "# text = …\n" + "".join(f"{at}\t{word}\t{tag}\t_\n" for at, (word, tag) in enumerate(one, 1))
            for one in TAGGED
        ),
        "\n".join(json.dumps({"tokens": [w for w, _ in one], "ner_tags": [t for _, t in one]}) for one in TAGGED),
        as_csv([("tokens", "tags"), *(([w for w, _ in one], [t for _, t in one]) for one in TAGGED)]),
    ],
    ids=["tabs", "spaces", "double spaced", "ids", "an id at each start", "conllu", "lists", "lists in CSV"],
)
def test_tagged_words_keep_their_sentences(tmp_path, content):
    found = [
        [(text.text[start:end], label) for (start, end), label in zip(text.spans, labels, strict=True)]
        for (text,), labels in read(tmp_path, content).examples
    ]
    assert found == TAGGED


@pytest.mark.parametrize(
    ("label", "other", "values"),
    [("mood", "split", ["a", "b"]), ("mood", "part", ["train", "test"]), ("stars", "verified", ["yes", "no"])],
)
def test_bookkeeping_is_not_taken_for_the_labels(tmp_path, label, other, values):
    rows = [(f"{text} Again {n}.", "xyz"[n % 3], values[n % 2]) for n, (text, _label) in enumerate(ROWS * 2)]
    assert rows_of(read(tmp_path, as_csv([("text", label, other), *rows]))) == [row[:2] for row in rows]


def test_votes_are_not_taken_for_the_labels_and_a_nearly_empty_column_is_no_rival(tmp_path):
    rows = [(f"{text} Again {n}.", "xy"[n % 2], n % 5, "ab"[n % 2] * (n < 4)) for n, (text, _) in enumerate(ROWS * 9)]
    with pytest.raises(UserError, match="columns: “forum”, “score”\\."):
        read(tmp_path, as_csv([("body", "forum", "score", ""), *rows]))


def test_tokens_beside_their_text_are_no_list_of_tags(tmp_path):
    rows = [(f"{text} Again {n}.", label) for n, (text, label) in enumerate(ROWS * 3)]
    lines = [json.dumps({"text": text, "tokens": text.split(), "label": label}) for text, label in rows]
    task = read(tmp_path, "\n".join(lines))
    assert task.kind == "sentences" and rows_of(task) == rows


def test_lists_of_tags_keep_the_warning_about_their_encoding(tmp_path):
    rows = [("tokens", "tags"), *[(["The", "café", "shut"], ["DET", "NOUN", "VERB"])] * 4]
    assert "guessed as Windows-1252" in read(tmp_path, as_csv(rows).encode("cp1252")).warnings[0]


def test_a_treebank_is_not_labelled_by_a_column_of_underscores(tmp_path):
    rows = [
        [
            f"{at}\t{word}\t{word}\t{tag}\t_\t_\t_\t_\t_\t{'_' if at > 1 else 'SpaceAfter=No'}\n"
            for at, (word, tag) in one
        ]
        for one in (enumerate(one, 1) for one in TAGGED * 9)
    ]
    assert read(tmp_path, "\n".join(map("".join, rows))).examples[0].labels == tuple(tag for _word, tag in TAGGED[0])


def test_numbered_headings_make_no_pair_of_a_text_and_its_label(tmp_path):
    rows = [(f"{text} Again {n}.", label) for n, (text, label) in enumerate(ROWS * 9)]
    lines = [(label, text, "spilt" * (n == 5)) for n, (text, label) in enumerate(rows)]
    assert rows_of(read(tmp_path, as_csv([("v1", "v2", ""), *lines]))) == rows


def test_two_columns_that_could_be_the_labels_are_asked_about(tmp_path):
    rows = [(f"{text} Again {n}.", "xyz"[n % 3], n % 2) for n, (text, _label) in enumerate(ROWS * 2)]
    with pytest.raises(UserError, match="“toxic”, “lang”.*--label"):
        read(tmp_path, as_csv([("text", "lang", "toxic"), *rows]))


def test_blank_lines_can_be_preferred_to_a_column_named_like_an_id(tmp_path):
    content = as_csv([("sentence", "word", "tag"), *(row for one in TAGGED for row in (*((1, *x) for x in one), ()))])
    assert "each word is read alone" in read(tmp_path, content).warnings[0]
    assert len(read(tmp_path, content, sentence="none").examples) == 3


def test_two_stray_quotes_swallow_no_rows(tmp_path):
    rows = [*ROWS, ('"Bravo is the word', "good"), ROWS[3], ('It sank by 12"', "bad"), *ROWS[4:]]
    assert rows_of(read(tmp_path, "".join(f"{b}\t{a}\n" for a, b in rows))) == rows


def test_pairs_are_recognised_and_any_guess_can_be_overruled(tmp_path):
    rows = [(a, f"Or [[so]] number {n} said.", b, n % 3) for n, (a, b) in enumerate(ROWS)]
    content = as_csv([("one", "two", "mood", "fold"), *rows])
    task = read(tmp_path, content)
    assert task.kind == "pairs" and rows_of(task) == [row[:3] for row in rows] and "“fold”" in task.warnings[0]
    chosen = read(tmp_path, content, kind="sentences", text="TWO", label="4")
    assert rows_of(chosen) == [(row[1], str(row[3])) for row in rows] and not chosen.warnings
    assert len(read(tmp_path, content, header="no").examples) == 7


def test_what_is_skipped_or_merged_is_said(tmp_path):
    task = read(tmp_path, as_csv([*ROWS, ("No verdict yet.", ""), ("Very fine.", "Good"), ("So so.", "bda")]))
    assert label_counts(task.examples) == {"good": 4, "bad": 3, "bda": 1}
    assert all(part in " ".join(task.warnings) for part in ("line 7", "“Good” counted as “good”", "errors: “bda”"))


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", {}, "is empty"),
        ("".join(f"{a}\n" for a, _ in ROWS), {}, "no columns"),
        (b"PK\x03\x04....", {}, "damaged"),
        (b"%PDF-1.4", {}, "Save it as CSV"),
        (as_csv([(a, b, "xy"[n // 3]) for n, (a, b) in enumerate(ROWS)]), {}, "--label"),
        (as_csv([*ROWS, ("One", "cell", "more")]), {}, "Line 7 of table.csv has 3 cells"),
        (as_csv([(a, "good") for a, _ in ROWS]), {}, "only the label “good”"),
        (as_csv([(a, n) for n, (a, _) in enumerate(ROWS)]), {}, "too many for labels"),
        (as_csv(ROWS), {"label": "stars"}, "no column “stars”"),
        (as_csv(ROWS), {"label": "1", "text": "1"}, "two roles"),
        (as_csv(ROWS), {"kind": "pairs"}, "no column left"),
        (gzip.compress(as_csv(ROWS * 50).encode())[:-20], {}, "cut short"),
    ],
)
def test_a_table_that_cannot_be_used_is_refused_with_the_cause(tmp_path, content, options, cause):
    with pytest.raises(UserError, match=cause):
        read(tmp_path, content, **options)


WORDS = st.lists(st.text("abé水,;|\"\t\n'#", max_size=4).map("w{}".format), min_size=3, max_size=6).map(" ".join)


@given(
    st.lists(WORDS, min_size=4, max_size=10),
    st.sampled_from(",;\t|"),
    st.booleans(),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_whatever_the_csv_module_writes_is_read_back(tmp_path, texts, delimiter, label_first, encoding):
    rows = [(text, "yn"[at % 2]) for at, text in enumerate(texts)]
    content = as_csv([row[:: -1 if label_first else 1] for row in [("text", "label"), *rows]], delimiter)
    assert rows_of(read(tmp_path, content.encode(encoding))) == [(" ".join(a.split()), b) for a, b in rows]


@given(
    st.lists(st.tuples(st.integers(0, 300), st.integers(0, 40), st.text(',\t" \n\0[]1é', max_size=4)), max_size=6),
    st.booleans(),
)
def test_a_damaged_table_is_read_or_refused(tmp_path, edits, is_tagged):
    content = as_csv([(n, *row) for n, one in enumerate(TAGGED) for row in one] if is_tagged else ROWS)
    for at, length, text in edits:
        content = content[:at] + text + content[at + length :]
    try:
        task = read(tmp_path, content)
    except UserError as error:
        assert "table.csv" in str(error)
    else:
        assert all(text.text[a:b].strip() for texts, _ in task.examples for text in texts for a, b in text.spans)


def test_holding_out_is_stratified_seeded_and_keeps_copies_together():
    rows = [(f"Sentence {n}.", "rare" if n < 20 else "usual") for n in range(100)]
    training, held_out, _ = split(sentences(rows), TransferOptions())
    assert label_counts(held_out) == {"rare": 5, "usual": 20} and len({*training, *held_out}) == 100
    fewer = split(sentences(rows), TransferOptions(examples=10))
    assert fewer.held_out == held_out and label_counts(fewer.training) == {"rare": 2, "usual": 8}
    assert split(sentences(rows), TransferOptions(seed=2)).held_out != held_out
    sides = split(sentences(rows + [(text.upper()[:-1], label) for text, label in rows]), TransferOptions())[:2]
    assert all(set(Counter(one.texts[0].text.lower().strip(".") for one in side).values()) == {2} for side in sides)
    with pytest.raises(UserError, match="too few different examples"):
        split(sentences([("Yes.", "a"), ("No.", "b")] * 20), TransferOptions())


def test_no_sentence_of_a_held_out_pair_is_trained_on():
    training, held_out, warnings = split(ready_task("senses"), TransferOptions())
    assert not {text for one in training for text in one.texts} & {text for one in held_out for text in one.texts}
    assert not warnings and len(held_out) * 3 == pytest.approx(len(training), rel=0.1)


def test_the_interval_is_wilsons():
    from scipy.stats import binomtest

    trial = Trial([0.9], [""] * 40, [], 1, 0, 0)
    assert trial.interval == pytest.approx(tuple(binomtest(36, 40).proportion_ci(method="wilson")), abs=1e-4)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    lines = [one.texts[0].text for one in ready_task("topics").examples[:150]]
    (path := tmp_path_factory.mktemp("transfer") / "text.txt").write_text("\n".join(lines))
    found = {"elmo": open_text_model("elmo")}
    for name in ("gpt", "bert"):
        options = catalog.METHODS[name].options(dimensions=16, epochs=1, min_count=1, threads=1)
        found[name] = OwnModel(catalog.train(name, [path], options), name)
    return found


def compared(model, task, report=lambda _: None, **options):
    from trainers.transfer.comparison import compare

    return compare(model, task, TransferOptions(threads=1, **options), report)


def read_by(model, examples, **how):
    from trainers.transfer.bodies import prepared
    from trainers.transfer.comparison import Lesson, read

    body, coded = prepared(model, examples)
    return [part.detach().numpy() for part in read(body.eval(), [Lesson(one.runs, []) for one in coded], **how)]


@pytest.mark.parametrize("name", ["elmo", "gpt", "bert", "pretrained"])
@pytest.mark.torch
def test_the_features_are_the_vectors_that_the_model_gives_alone(models, name):
    model = models.get(name) or open_text_model(tiny_bert())
    lines = "We sat on the [[bank]].", "The [[Unheard-of]] otter, they said, slid down into the water.", "Bats fly"
    texts = list(map(Text.of_sentence, lines))
    expected = model.encode([Occurrence(text, *span) for text, (span,) in texts])
    assert read_by(model, [Example((text,), ()) for text in texts])[0] == pytest.approx(expected, abs=2e-3)


@pytest.mark.torch
def test_a_pair_is_given_to_bert_as_its_own_tokenizer_gives_it():
    from trainers.transfer.bodies import prepared

    model, lines = open_text_model(tiny_bert()), ("An otter swam.", "It was unflappable")
    pair = Example(tuple(map(Text.of_sentence, lines)), ())
    body = prepared(model, [pair])[0]
    top = body.net.base_model(**body.tokenizer(*lines, return_tensors="pt"))[0][0].detach().numpy()
    assert read_by(model, [pair])[0][:, -1] == pytest.approx(np.stack([top[1:5].mean(0), top[6:-1].mean(0)]), abs=1e-4)
    table = body.net.base_model.embeddings.word_embeddings.weight.detach()
    assert np.array_equal(table, model.network.table)
    assert not body.blank().net.base_model.embeddings.word_embeddings.weight.allclose(table, atol=0.01)


@pytest.mark.torch
def test_frozen_features_do_as_well_as_scikit_learn_on_them(models):
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    task, model = ready_task("topics"), models["elmo"]
    frozen, sides = compared(model, task, ways="frozen").trials["frozen"], split(task, TransferOptions())[:2]
    known, asked = (model.encode([Occurrence(text, *span) for ((text, (span,)),), _ in side]) for side in sides)
    peer = make_pipeline(StandardScaler(), LogisticRegression(max_iter=300))
    answers = peer.fit(frozen.mix @ known, [one.labels[0] for one in sides[0]]).predict(frozen.mix @ asked)
    assert (answers == frozen.answers).mean() > 0.85
    assert frozen.accuracy > (answers == [one.labels[0] for one in sides[1]]).mean() - 0.05
    assert sum(frozen.mix) == pytest.approx(1) and np.ptp(frozen.mix) > 0.05


@pytest.mark.torch
def test_pre_training_beats_scratch_and_leaves_the_model_as_it_was(models):
    model, word = models["elmo"], [Occurrence("A bank.", 2, 6)]
    before, outcome = model.encode(word), compared(model, ready_task("topics"), epochs=2, examples=96)
    scratch, frozen, tuned = (trial.accuracy for trial in outcome.trials.values())
    assert min(frozen, tuned) > max(scratch, outcome.baseline) + 0.15
    assert np.array_equal(model.encode(word), before)


@pytest.mark.torch
def test_the_held_out_labels_change_nothing_that_is_learnt(models, monkeypatch):
    task = ready_task("topics")
    first, real = compared(models["bert"], task, epochs=1, examples=48), split(task, TransferOptions(examples=48))
    wrong = real._replace(held_out=[one._replace(labels=("law",)) for one in real.held_out])
    monkeypatch.setattr("trainers.transfer.comparison.split", lambda *_: wrong)
    second = compared(models["bert"], task, epochs=1, examples=48)
    assert [one[1:4] for one in first.trials.values()] == [one[1:4] for one in second.trials.values()]


@pytest.mark.torch
def test_the_auxiliary_loss_is_gpts_own_and_its_weight_counts(models):
    gpt, lines = models["gpt"], ["the bank of the river", "we sat"]
    bits = sum(one.bits for line in lines for one in gpt.surprises(line).values())
    loss = read_by(gpt, [Example((Text.of_sentence(line),), ()) for line in lines], lm_loss=True)[1]
    assert loss == pytest.approx(bits * np.log(2), rel=1e-3)
    task, how = ready_task("topics"), {"ways": "tuned", "epochs": 1, "examples": 64}
    for model, counts in ((gpt, True), (models["bert"], False)):
        without, heavy = (compared(model, task, lm_weight=weight, **how) for weight in (0, 50))
        assert (without.trials["tuned"].mix != heavy.trials["tuned"].mix) == counts == bool(heavy.lm_weight)


@pytest.mark.torch
def test_the_auxiliary_loss_of_a_pretrained_gpt_is_transformers_own():
    import torch
    from transformers import AutoTokenizer, GPT2Config, GPT2LMHeadModel

    from trainers.transfer.bodies import PretrainedBody, Run
    from trainers.transfer.comparison import Lesson, read

    net = GPT2LMHeadModel(GPT2Config(vocab_size=50, n_embd=8, n_layer=1, n_head=2, initializer_range=1.0)).eval()
    body, runs = (
        PretrainedBody(net, AutoTokenizer.from_pretrained(tiny_bert()), 0, 64, True),
        ([4, 9, 7, 1, 30], [8, 2]),
    )
    loss = read(body, [Lesson([Run(rows, len(rows), [(0, 1)])], []) for rows in runs], lm_loss=True)[1]
    expected = sum(net(ids, labels=ids).loss * (ids.numel() - 1) for ids in (torch.tensor([rows]) for rows in runs))
    assert loss.item() == pytest.approx(expected.item(), rel=1e-4)


@pytest.mark.parametrize("name", ["gpt", "bert"])
@pytest.mark.torch
def test_every_word_of_a_sentence_too_long_for_the_model_is_tagged(models, name, tmp_path):
    words = [one.texts[0].text.split() for one in ready_task("topics").examples[:120]]
    blocks = [[word for line in words[at : at + 10] for word in (*line, "!")] for at in range(0, 120, 10)]
    task = read(tmp_path, "\n".join("".join(f"{w}\t{w.lower() == 'the'}\n" for w in block) for block in blocks))
    outcome = compared(models[name], task, epochs=6, batch=1, ways="tuned")
    assert outcome.trials["tuned"].accuracy > 0.97 > outcome.baseline and "read in parts" in outcome.warnings[0]


@pytest.mark.torch
def test_long_pairs_are_cut_round_their_marks(models):
    lines = "we sat " * 90 + "[[bank]]", "[[river]] " + "we sat " * 90
    found = read_by(models["bert"], [Example(tuple(map(Text.of_sentence, lines)), ())])[0]
    weights, rows = models["bert"].reader.weights, models["bert"].reader.rows(["bank", "river"])
    inputs = weights["table.weight"][rows] + weights["places"][[30, 32]] + weights["segments"]
    assert found[:, 0] == pytest.approx(inputs, abs=1e-5)


@pytest.mark.torch
def test_progress_only_rises_and_cancelling_stops_it(models):
    seen, task = [], replace(task := ready_task("senses"), examples=task.examples[:40])
    outcome = compared(models["gpt"], task, seen.append, epochs=2)
    shares = [one.fraction for one in seen if one.fraction is not None]
    assert shares == sorted(shares) and shares[-1] == pytest.approx(1) and seen[-1].preview is outcome

    def cancel(progress):
        if progress.fraction:
            raise Cancelled

    with pytest.raises(Cancelled):
        compared(models["gpt"], task, cancel)
