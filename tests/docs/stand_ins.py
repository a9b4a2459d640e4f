"""A small file for each name that an example in the manual mentions."""

import gzip
import json
import shutil

import numpy as np

import explorer
from explorer.features.segment.segmenting import SAMPLE_SENTENCES
from tests.making import SAMPLES, as_text, space_of, two_languages, written

_WORDS = "it was a the of and engine union bank river money king queen man woman cat dog house road letter".split()  # noqa: SIM905
_YEARS = {
    "novels": (1800, 1849, 1850, 1899, 1900, 1949),
    "addresses": (1790, 1872, 1873, 1914, 1915, 2000),  # in place of the bundled ones, and with the same periods
}
_OTHER_NAMES = {
    "my-novels": "novels",
    "我的小说": "novels",
    "我的文本.txt": "my-chinese.txt",
    "小说-1850.lexi": "novels-1850.lexi",
    "小说-1950.lexi": "novels-1950.lexi",
}


def _lines(seed, count=150):
    return [" ".join(line) for line in np.random.default_rng(seed).choice(_WORDS, (count, 10))]


def _texts():
    segmented = SAMPLE_SENTENCES.read_text("utf-8").splitlines()[:20]
    rows = (enumerate(line.split(), 1) for line in segmented)
    tagged = (line.split()[:3] for line in _lines(3, 12))
    return {
        "my-text.txt": "\n".join(_lines(0)),
        "my-sentences.txt": "The bank lent them money.\nWe fished from the bank.\nThe bank of the river gave way.\n",
        "my-vectors.txt": as_text(space_of(_WORDS)),
        "letters.csv": "id,text\n" + "".join(f"{at},{line}\n" for at, line in enumerate(_lines(1, 20))),
        "reviews.csv": "text,stars\n" + "".join(f"{line},{1 + at % 2}\n" for at, line in enumerate(_lines(2, 16))),
        "tags.tsv": "\n".join("".join(f"{word}\t{'XY'[len(word) > 3]}\n" for word in line) for line in tagged),
        "my-chinese.txt": "\n".join(segmented).replace(" ", ""),
        "my-segmented.txt": "\n".join(segmented),
        "my-words.txt": "墙角\n",
        "test.conllu": "\n".join("".join(f"{at}\t{word}" + "\t_" * 8 + "\n" for at, word in row) for row in rows),
    }


def make_stand_ins(folder):
    for name, text in _texts().items():
        written(folder, text, name)
    for name, years in _YEARS.items():
        (folder / name).mkdir()
        for year in years:
            written(folder / name, "\n".join(_lines(year)), f"{year}.txt")
    for year in (1850, 1950):
        texts = [folder / "novels" / f"{one}.txt" for one in (year - 50, year - 1)]
        explorer.train("skipgram", texts, folder / f"novels-{year}.lexi", dimensions=4, threads=1)
    for name, word, (words, vectors) in zip(("french", "german"), ("guerre", "Krieg"), two_languages(), strict=True):
        explorer.from_arrays([*words[:-1], word], vectors).save(folder / f"{name}.vec")
    written(folder, "".join(f"chat{at} cat{at}\n" for at in range(99)), "fr-de.txt")
    pets = {"cat": [0.9, 0.1], "fish": [0.1, 0.9], "lost": [1], "dog": [0.8, 0.2]}
    lines = "".join(json.dumps({"word": word, "vector": vector}) + "\n" for word, vector in pets.items())
    written(folder, gzip.compress(lines.encode()), "pets.jsonl.gz")
    shutil.copy(SAMPLES / "model-v2-gpt.lexi", folder / "my-gpt.lexi")
    shutil.copy(SAMPLES / "project-v1.lexiscope", folder / "study.lexiscope")
    for name, same in _OTHER_NAMES.items():
        (shutil.copytree if (folder / same).is_dir() else shutil.copy)(folder / same, folder / name)
    return folder
