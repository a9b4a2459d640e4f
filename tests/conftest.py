import gzip
import importlib.util
import os
import re

import platformdirs

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"  # for windows in other processes
if "PYTEST_XDIST_WORKER" in os.environ:  # each core has a worker, and idle threads would spin on the others' time
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_WAIT_POLICY="PASSIVE")
# The tests keep a cache of their own, so that no model in the developer's becomes the default in Senses.
os.environ["HF_HUB_CACHE"] = str(platformdirs.user_cache_path("lexiscope-tests", appauthor=False) / "hub")
# Few users of Windows may make links, and Wine only pretends to.
if os.name == "nt":
    os.environ["HF_HUB_DISABLE_SYMLINKS"] = "1"

import numpy as np
import pytest
from hypothesis import HealthCheck, settings

import explorer
from explorer.features.explore.open_space import OpenSpace
from tests.making import topic_text
from tests.publisher import serving

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# The modules that `-m quick` selects: some of every layer, in under two minutes of one core.
QUICK = (
    "assets/test_translations",
    "cli/test_commands",
    "docs/test_reference",
    "drawing/test_(drawing|export)",
    "features/(axes|concordance)/.*",
    "features/compare/test_(alignment|groups)",
    "formats/test_(archives|cases|pairs|tables|word2vec|writing)",
    "gui/workspaces/test_(evaluate|models|predict)",
    "project/test_project_file",
    "space/test_(?!index|frequency).*",
    "trainers/corpus/.*",
    "trainers/segment/test_(bundled|lattice)",
    "trainers/test_(files|model_file)",
)


@pytest.fixture(scope="session", autouse=True)
def application(qapp):
    """Drawing a figure would otherwise start a QGuiApplication, in which no later test could make a widget."""


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    """For fixtures that outlast a test, which would otherwise write in the real one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEXISCOPE_HOME", str(folder := tmp_path_factory.mktemp("home")))
        yield folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXISCOPE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def opened():
    return OpenSpace.read("english")


@pytest.fixture(scope="session")
def english(opened):
    return explorer.WordVectors(opened)


@pytest.fixture(scope="session")
def peer(english):
    """The same vectors in gensim."""
    from gensim.models import KeyedVectors

    vectors = KeyedVectors(english.vectors.shape[1])
    vectors.add_vectors(list(english.words), np.array(english.vectors))
    return vectors


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "topics.txt"
    path.write_text(topic_text())
    return path


@pytest.fixture
def publisher(monkeypatch):
    with serving() as server:
        monkeypatch.setenv("LEXISCOPE_MIRROR", server.address)
        monkeypatch.setenv("no_proxy", "*")
        yield server


@pytest.fixture(scope="session")
def untidy(tmp_path_factory):
    """16,000 words of the same topics, in a folder such as people have."""
    folder, lines = tmp_path_factory.mktemp("untidy") / "novels", topic_text(1600).splitlines()
    (folder / "more").mkdir(parents=True)
    parts = [lines[at::4] for at in range(4)]
    (folder / "a.txt").write_bytes("\r\n".join(f"“{line.title()}.”" for line in parts[0]).encode("cp1252"))
    (folder / "b.TXT").write_bytes("\n".join(parts[1]).encode("utf-16"))
    (folder / "more" / "c.txt.gz").write_bytes(gzip.compress("\n".join(parts[2]).encode()))
    (folder / "more" / "d.csv").write_text("id,text\n" + "".join(f"7,{line}\n" for line in parts[3]))
    (folder / "cover.pdf").write_text("%PDF-1.7")
    return folder


def pytest_collection_modifyitems(items):
    for item in items:
        module = item.nodeid.partition("::")[0].removeprefix("tests/").removesuffix(".py")
        if re.fullmatch("|".join(QUICK), module) and not item.get_closest_marker("torch"):
            item.add_marker(pytest.mark.quick)
    if not importlib.util.find_spec("torch"):
        for item in items:
            if item.get_closest_marker("torch"):
                item.add_marker(pytest.mark.skip(reason="it needs the extra neural"))


def pytest_make_parametrize_id(val, argname):
    """Bytes stay out of test names: an archive holds the time, and parallel workers must agree on the names."""
    return argname if isinstance(val, bytes) else None
