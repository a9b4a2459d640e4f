import io
import random
import shutil
import zipfile
from types import SimpleNamespace

import numpy as np
import pytest

import explorer
from explorer.cli.main import main
from explorer.downloads import fetching
from explorer.downloads.catalogue import CATALOGUE
from tests.making import CASES
from tests.publisher import serving
from trainers.base.progress import Cancelled

CONTENT = random.Random(0).randbytes(3_000_000)
GLOVE = CATALOGUE["glove-6b"]


@pytest.fixture
def broken_off(publisher):
    publisher.content, publisher.stop_after = CONTENT, 1_000_000
    publisher.released.set()
    with pytest.raises(explorer.UserError, match="What arrived is kept"):
        explorer.download("glove-6b")
    assert not GLOVE.path.exists() and fetching.bytes_so_far(GLOVE.path) == 1_000_000
    publisher.stop_after = None
    return publisher


def test_the_command_lists_offline_and_downloads_once(publisher, capsys):
    publisher.content = (CASES / "33_one_member.zip").read_bytes()
    assert main(["get"]) == 0 and "862 MB  PDDL" in capsys.readouterr().out and publisher.requests == []
    assert main(["get", "glove-6b"]) == 0
    assert capsys.readouterr().out.strip() == str(explorer.download("glove-6b"))
    assert len(explorer.load(GLOVE.path)) == 8 and publisher.requests == [("/glove.6B.zip", None)]


def test_every_set_comes_from_its_publisher_over_https():
    places = {
        "glove-2024": "https://nlp.stanford.edu/data/wordvecs/glove.2024.",
        "glove": "https://huggingface.co/stanfordnlp/glove/resolve/main/glove.",
        "fasttext": "https://dl.fbaipublicfiles.com/",
    }
    for name, one in CATALOGUE.items():
        assert one.home_address.startswith(next(place for start, place in places.items() if name.startswith(start)))
    assert len({one.path for one in CATALOGUE.values()}) == len(CATALOGUE)


@pytest.mark.parametrize(
    ("name", "member", "dimensions"),
    [
        ("glove-2024-50", "wiki_giga_2024_50_MFT20_vectors_seed_123_alpha_0.75_eta_0.075_combined.txt", 50),
        ("glove-2024-100", "wiki_giga_2024_100_MFT20_vectors_seed_2024_alpha_0.75_eta_0.05.050_combined.txt", 100),
        ("glove-2024-dolma", "dolma_300_2024_1.2M.100_combined.txt", 300),
    ],
)
def test_a_set_of_2024_opens_with_the_oddities_of_gloves_files(publisher, name, member, dimensions):
    """The members' names are the real ones. The words are made up, after those reported of GloVe's sets."""
    words = ["the", ",", '"', "#", "2024", "0.5", "nan", ".\xa0.\xa0.", "1\xa01/2", "\x85", "at a@b.com", "<unk>"]
    vectors = np.random.default_rng(0).normal(size=(len(words), dimensions)).round(6)
    vectors[1, 0] = -3.7e-05
    lines = (f"{word} {' '.join(map(str, row))}\n" for word, row in zip(words, vectors, strict=True))
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(member, "".join(lines))
    publisher.content = archive.getvalue()
    space = explorer.load(explorer.download(name))
    assert list(space.words) == words and np.allclose(space.vectors, vectors)


def test_a_broken_download_resumes(broken_off):
    assert explorer.download("glove-6b").read_bytes() == CONTENT
    assert broken_off.requests[-1][1] == "bytes=1000000-" and list(GLOVE.path.parent.iterdir()) == [GLOVE.path]


@pytest.mark.parametrize(
    "change",
    [{"honours_ranges": False}, {"tag": '"two"', "content": CONTENT[::-1]}, {"content": CONTENT[:500]}],
    ids=["no ranges", "a new version", "shorter"],
)
def test_it_starts_afresh_where_resuming_would_corrupt(broken_off, change):
    vars(broken_off).update(change)
    assert explorer.download("glove-6b").read_bytes() == broken_off.content


def test_progress_rises_and_a_cancel_keeps_what_came(publisher):
    publisher.content, shares = CONTENT, []

    def report(progress):
        shares.append(progress.fraction or 0)
        if shares[-1] > 0.3:
            raise Cancelled

    with pytest.raises(Cancelled):
        fetching.fetch(GLOVE.address, GLOVE.path, report)
    assert shares == sorted(shares) and fetching.bytes_so_far(GLOVE.path) == round(shares[-1] * len(CONTENT))
    assert explorer.download("glove-6b").read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"status": 404}, "answered 404"), ({"kind": "text/html"}, "sign in"), ({"stop_after": 10}, "connection broke")],
)
def test_a_failure_is_explained(publisher, monkeypatch, change, cause):
    monkeypatch.setattr(fetching, "PATIENCE", 1)
    vars(publisher).update(change, content=CONTENT)
    with pytest.raises(explorer.UserError, match=cause):
        explorer.download("glove-6b")
    assert not GLOVE.path.exists()


def test_a_server_that_has_gone_is_explained(publisher):
    with serving() as gone:
        address = gone.address
    with pytest.raises(explorer.UserError, match="Check the network"):
        fetching.fetch(address, GLOVE.path)


def test_a_full_disk_is_noticed_first(publisher, monkeypatch):
    publisher.content = CONTENT
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1_000_000))
    with pytest.raises(explorer.UserError, match="needs 3 MB, and 1 MB is free"):
        explorer.download("glove-6b")
