"""Finding a word's uses in periods, and telling a new meaning from a new topic."""

import numpy as np
import pytest

from explorer.features.compare.groups import SplitOptions
from explorer.features.compare.state import Design
from explorer.features.compare.usage_state import UsageOptions
from explorer.features.usage import summary
from explorer.features.usage.collecting import collect
from explorer.features.usage.periods import periods_of
from explorer.features.usage.usage import Verdict, follow, read_sample
from trainers.base.errors import UserError
from trainers.text_model import Ability, Guess, Surprise, TextModel, Traits

FUEL = ["power", "electricity", "heat", "fuel"]
VIGOUR = ["vigour", "strength", "effort", "zeal"]
COMPANY = {
    "oil": (["oil", "petroleum", "gasoline", "barrels", "pipeline", "refinery"], FUEL),
    "wind": (["wind", "turbines", "sunlight", "breeze", "panels", "solar"], FUEL),
    "youth": (["youth", "courage", "spirit", "devotion", "passion", "talent"], VIGOUR),
    "atomic": (["reactor", "uranium", "bomb", "plutonium", "radiation", "missile"], ["atomic", "nuclear", "fission"]),
}


class Knowing(TextModel):
    """Its vectors and its substitutes follow the company that the word keeps."""

    traits = Traits("knowing", Ability.CONTEXT | Ability.GAP)

    def encode(self, occurrences, report=None):
        kinds = [[any(word in one.text for word in words) for words, _ in COMPANY.values()] for one in occurrences]
        oil, wind, youth, atomic = np.array(kinds, np.float32).T
        plain = np.column_stack([oil, wind, 2 * youth, atomic, 2 * (oil + wind + atomic), np.ones(len(oil))])
        noise = np.random.default_rng(0).normal(0, 0.05, (len(plain), 3, 6))
        return (plain[:, None] + noise).astype(np.float32)

    def substitutes(self, top, count, report=None):
        lists = [substitutes for _, substitutes in COMPANY.values()]
        return [[Guess(word, 0.1) for word in ("energy", *lists[one[:4].argmax()])] for one in top]

    def surprises(self, text, report=None):
        return {0: Surprise(text, 1, True)}


def found_in(folder, word="energy", **split):
    return collect(word, periods_of(Design(folder=str(folder), split=SplitOptions(**split))))


def written(folder, texts):
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def followed(folder, *periods, texts=6, **options):
    """Each period is a list of the kinds of sentence in each of its texts."""
    chance = np.random.default_rng(0)
    for at, kinds in enumerate(periods):
        for year in range(1800 + 100 * at, 1800 + 100 * at + texts):
            said = [(*chance.choice(COMPANY[kind][0], 2), "atomic" if kind == "atomic" else "the") for kind in kinds]
            lines = [f"The {first} and the {second} give {lead} energy to us.\n" for first, second, lead in said]
            written(folder, {f"{year}.txt": "".join(lines) or "Nothing of it.\n"})
    chosen = UsageOptions(**options)
    return follow(read_sample(Knowing(), found_in(folder, periods=len(periods)), chosen), chosen)


def test_a_new_sense_is_a_change_of_meaning(tmp_path):
    usage = followed(tmp_path, ["youth"] * 4 + ["oil"], ["oil"] * 5)
    assert usage.verdict is Verdict.MEANING and usage.counts.tolist() == [[6, 24], [30, 0]]
    assert [usage.level_of(kind) for kind in usage.kinds] == ["sense", "sense"]
    assert "went from 80% of its uses to 0%" in summary.explanation(usage)
    assert {one.word for one in usage.collocates.went} <= set(COMPANY["youth"][0]) and usage.collocates.went


@pytest.mark.parametrize("earlier", ["wind", "atomic"])
def test_new_company_or_a_set_phrase_is_a_change_of_topic(tmp_path, earlier):
    usage = followed(tmp_path, [earlier] * 4 + ["oil"], ["oil"] * 5)
    assert usage.verdict is Verdict.TOPIC and len(usage.sense_names) == 1
    assert usage.counts.tolist() == [[6, 24], [30, 0]] and all(kind.is_topic for kind in usage.kinds)
    assert set(usage.kinds[0].name.split(", ")) <= {*COMPANY["oil"][0], "give"}
    assert "fell from 80% to 0%" in (said := summary.explanation(usage)) and "rose from 20% to 100%" in said
    assert len(followed(tmp_path, [earlier] * 4 + ["oil"], ["oil"] * 5, topics=1).kinds) == 1


def test_a_few_headings_are_no_sense(tmp_path):
    for form, senses in (("Our {} and energy.\n", 1), ("We look to the {} and energy of our whole people.\n", 2)):
        written(tmp_path, {"1906.txt": "".join(map(form.format, COMPANY["youth"][0]))})
        assert len(followed(tmp_path, ["oil"] * 6, ["oil"] * 6).sense_names) == senses


def test_a_word_that_always_had_two_senses_has_not_changed(tmp_path):
    usage = followed(tmp_path, ["youth", "oil"] * 2, ["oil"] * 4, ["youth", "oil"] * 2)
    assert usage.verdict is Verdict.NONE and usage.shift.change < usage.shifts[1].change
    assert "differently in between, in 1900-1905" in summary.explanation(usage)


def test_what_was_sampled_left_out_or_shuffled_otherwise_is_said(tmp_path):
    usage = followed(tmp_path, [], ["youth"] * 40, ["oil"] * 40, texts=1, sample=20)
    assert usage.pair == (1, 2) and usage.shift.p < 0.001 and usage.counts.sum(axis=1).tolist() == [0, 20, 20]
    assert [round(rate.value) for rate in usage.rates] == [0, 100_000, 100_000]
    said = " ".join(summary.notes(usage))
    assert "40 of 80 uses" in said and "too few uses to compare in 1800" in said and "rest on passages" in said


def test_a_word_of_one_period_is_compared_with_nothing(tmp_path):
    usage = followed(tmp_path, ["oil"], [])
    assert usage.verdict is Verdict.UNTESTED and usage.shift is None and "nothing" in summary.headline(usage)


def marked(collection):
    return [sorted(use.occurrence.marked for use in one.uses) for one in collection.harvests]


def test_marks_choose_the_occurrence_but_links_and_tags_are_ignored(tmp_path):
    written(tmp_path, {"1800.txt": "A plane flew. The [[p1ane]] is flat.\n", "1900.txt": "two plane_nn land\n"})
    collection = found_in(tmp_path, "plane_nn")
    assert marked(collection) == [["A plane flew. The [[p1ane]] is flat."], ["two [[plane]] land"]]
    assert read_sample(Knowing(), collection, UsageOptions()).reading.rows[0].marked.endswith("[[plane]] is flat.")
    written(tmp_path, {"1800.txt": "A plane flew from [[Paris]] to [[Rome]].\n"})
    collection = found_in(tmp_path, "plane")
    assert marked(collection)[0] == ["A [[plane]] flew from Paris to Rome."] and "ignored" in collection.warnings[-1]
    written(tmp_path, {"1800.txt": "Nothing flew.\n"})
    with pytest.raises(UserError, match="does not occur"):
        found_in(tmp_path, "plain")


def test_chinese_counts_only_as_a_whole_word(tmp_path):
    written(tmp_path, {"1950.txt": "他买了花，送给妈妈。我喜欢吃花生。\n", "2000.txt": "这是一种花。\n"})
    collection = found_in(tmp_path, "花")
    assert (
        marked(collection) == [["他买了[[花]]，送给妈妈。"], ["这是一种[[花]]。"]] and "花生" in collection.warnings[-1]
    )


def test_a_cell_may_hold_a_whole_speech(tmp_path):
    speech = "We lack energy, and we say so.\n" + "It rained.\n" * 400
    rows = [f'12 Jan {1940 + at},Someone,"{speech}"\n' for at in range(4)]
    written(tmp_path, {"speeches.csv": "Date,Speaker,Speech\n" + "".join(rows)})
    assert [(one.documents, one.total) for one in found_in(tmp_path / "speeches.csv").harvests] == [(2, 2), (2, 2)]


def test_the_rows_of_a_table_are_documents_and_years_can_be_left_out(tmp_path):
    rows = [f'{at},"It rained. We lack energy, said number {at}.",{1940 + at}-03-01\n' for at in range(20)]
    written(tmp_path, {"posts.csv": "id,body,posted\n" + "".join(rows), "plain.txt": "We lack energy.\n" * 9})
    collection = found_in(tmp_path / "posts.csv", years="1945-1956", cuts="1950")
    assert [(one.name, one.documents, one.total) for one in collection.harvests] == [
        ("1945-1949", 5, 5),
        ("1950-1956", 7, 7),
    ]
    assert marked(collection)[0][0] == "We lack [[energy]], said number 5."
    with pytest.raises(UserError, match="single file"):
        found_in(tmp_path / "plain.txt")
    with pytest.raises(UserError, match="No text is known to be of the years"):
        found_in(tmp_path / "posts.csv", years="-1900")
