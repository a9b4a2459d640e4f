"""Fetching pretrained models, from a stand-in for Hugging Face on this computer."""

import errno
import json
import socket
from types import SimpleNamespace

import pytest
from huggingface_hub import constants, hf_hub_download

import explorer
from explorer.api.notices import fetch_named_model
from explorer.cli.main import main
from explorer.downloads import hub
from explorer.features.models.opening import DISTILBERT, default_model, model_name, pretrained_folder
from explorer.settings import Settings, save_settings
from tests.mock_hub import SHARDS, WANTED, point_at, serving_hub
from tests.pretrained import in_the_cache
from trainers.base.errors import UserError
from trainers.base.progress import Cancelled
from trainers.models.pretrained.miniature import save_miniature


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path):
    with serving_hub(monkeypatch, tmp_path) as server:
        yield server


def files_fetched(server):
    return [
        path.partition("/resolve/")[2].partition("/")[2]
        for verb, path in server.requests
        if verb == "GET" and "/resolve/" in path
    ]


def test_the_size_is_known_before_anything_is_fetched(server):
    assert hub.plan("us/tiny").size == sum(map(len, WANTED.values()))
    assert not files_fetched(server) and hub.downloaded("us/tiny") is None


def test_only_settings_and_safetensors_are_fetched_with_steady_progress(server):
    seen = []
    folder = hub.fetch(hub.plan("us/tiny"), lambda progress: seen.append(progress.fraction))
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == WANTED
    assert files_fetched(server) == list(WANTED)
    assert seen == sorted(seen) and len(set(seen)) > 10 and (seen[0], seen[-1]) == (0, 1)


def test_a_fetched_model_opens_with_no_network(server):
    with pytest.raises(UserError, match="not on this computer"):
        pretrained_folder("us/tiny")
    fetch_named_model("us/tiny")
    server.requests.clear()
    fetch_named_model("hf:us/tiny")
    assert pretrained_folder("hf:us/tiny") == pretrained_folder("us/tiny") and not server.requests
    assert model_name(pretrained_folder("us/tiny")) == model_name("hf:us/tiny") == "tiny"


@pytest.mark.parametrize(
    "ask",
    [
        lambda: explorer.load_model("us/tiny"),
        pytest.param(lambda: explorer.transfer("topics", "us/tiny"), marks=pytest.mark.torch),
        pytest.param(lambda: main(["transfer", "--model", "us/tiny"]), marks=pytest.mark.torch),
        lambda: main(["get", "us/tiny"]),
    ],
    ids=["load_model", "transfer", "the transfer command", "the get command"],
)
def test_the_size_is_shown_before_a_named_model_is_fetched(ask, monkeypatch, capsys):
    def stop(*_):
        raise Cancelled

    monkeypatch.setattr(hub, "fetch", stop)
    with pytest.raises(Cancelled):
        ask()
    assert capsys.readouterr().err.endswith("Downloading us/tiny: 52 kB.\n")


def test_examples_that_cannot_be_used_are_refused_before_a_download(server, tmp_path):
    (table := tmp_path / "few.csv").write_text("text,label\nA joy to read,good\nA bore to read,bad\n")
    assert main(["transfer", str(table), "--model", "us/tiny"]) == 1 and not server.requests


def cancel_half_way():
    def report(progress):
        if progress.fraction > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        hub.fetch(hub.plan("us/tiny"), report)


@pytest.mark.parametrize("has_links", [True, False])
def test_a_cancelled_download_is_no_model_and_carries_on_where_it_stopped(server, tmp_path, monkeypatch, has_links):
    if not has_links:
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_SYMLINKS", True)
    cancel_half_way()
    assert hub.downloaded("us/tiny") is None
    seen = []
    folder = hub.fetch(hub.plan("us/tiny"), lambda progress: seen.append(progress.fraction))
    assert (folder / "model.safetensors").read_bytes() == WANTED["model.safetensors"]
    assert server.resumed == [6 * 4096] and min(filter(None, seen)) > 0.5
    kept = [path for path in tmp_path.rglob("*") if path.is_file() and not path.is_symlink()]
    assert sum(path.stat().st_size for path in kept) < 53_000  # one copy


def test_a_part_that_was_damaged_meanwhile_never_becomes_the_model(tmp_path):
    cancel_half_way()
    next(tmp_path.rglob("*.part")).write_bytes(b"other bytes")
    with pytest.raises(UserError, match="arrived damaged"):
        hub.fetch(hub.plan("us/tiny"))
    assert hub.downloaded("us/tiny") is None
    assert (hub.fetch(hub.plan("us/tiny")) / "model.safetensors").read_bytes() == WANTED["model.safetensors"]


def test_the_shards_are_those_that_the_index_names():
    folder = hub.fetch(hub.plan("us/sharded"))
    assert {path.name: path.read_bytes() for path in folder.glob("*.safetensors")} == SHARDS
    assert hub.downloaded("us/sharded") == folder


def test_a_cache_with_weights_and_no_tokenizer_is_completed(server, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
    for file in ("config.json", "model.safetensors"):
        hf_hub_download("us/tiny", file)
    assert hub.downloaded("us/tiny") is None and hub.plan("us/tiny").size == len(WANTED["vocab.txt"])
    server.requests.clear()
    fetch_named_model("us/tiny")
    assert files_fetched(server) == ["vocab.txt"] and hub.downloaded("us/tiny")


def test_a_stale_token_is_named(monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", False)
    monkeypatch.setenv("HF_TOKEN", "hf_expired")
    with pytest.raises(UserError, match="refused the access token"):
        hub.plan("us/tiny")


def test_offline_mode_is_named(server, monkeypatch):
    plan = hub.plan("us/tiny")
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    for ask in (lambda: hub.plan("us/tiny"), lambda: hub.fetch(plan)):
        with pytest.raises(hub.Unreachable, match="switched off. Unset HF_HUB_OFFLINE"):
            ask()


def test_a_disk_that_is_full_or_fills_is_named(monkeypatch):
    def fill(*_given, **_named):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("huggingface_hub.file_download.http_get", fill)
    with pytest.raises(UserError, match="too full for us/tiny. Free some space in .*cache"):
        hub.fetch(hub.plan("us/tiny"))
    monkeypatch.setattr("shutil.disk_usage", lambda _path: SimpleNamespace(free=1))
    with pytest.raises(UserError, match="too full for us/tiny. It needs"):
        hub.fetch(hub.plan("us/tiny"))


def test_the_default_for_senses_is_distilbert_from_the_cache_a_bundle_or_a_folder(server, tmp_path, monkeypatch):
    assert default_model("bank") == "elmo"
    folder = save_miniature(tmp_path / "copy", ["bank"])
    save_settings(Settings(pretrained=("hf:us/tiny", str(tmp_path / "gone"), str(folder))))
    assert default_model("bank") == "elmo"
    (folder / "config.json").write_text(json.dumps(DISTILBERT.config))
    assert default_model("bank") == str(folder)
    with monkeypatch.context() as patch:
        patch.setattr(hub, "PACKED", tmp_path / "packed")
        packed = save_miniature(hub.PACKED / hub.DISTILBERT, ["bank"])
        assert default_model("bank") == DISTILBERT.origin and pretrained_folder("distilbert-base-uncased") == packed
    save_miniature(in_the_cache(hub.DISTILBERT, tmp_path, monkeypatch), ["bank"])
    assert (default_model("bank"), default_model("苹果")) == (DISTILBERT.origin, "elmo") and not server.requests


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("us/absent", "no file or public model named us/absent. Check the spelling"),
        ("us/gated", "us/gated is gated. Accept its terms"),
        ("us/pickled", "can hold code"),
        ("us/astray", "list of the weights of us/astray is damaged"),
        ("us/wordless", "comes with no tokenizer"),
        ("two words", "is not the name of a model"),
        ("us/a--b", "Check the spelling"),
    ],
)
def test_each_refusal_has_its_own_message(name, message):
    with pytest.raises(UserError, match=message) as caught:
        hub.plan(name)
    assert not isinstance(caught.value, hub.Unreachable) and hub.downloaded(name) is None


def test_no_network_and_a_failing_hub_say_so(server, monkeypatch):
    server.is_down = True
    with pytest.raises(hub.Unreachable, match="answered 503"):
        hub.plan("us/tiny")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        point_at(closed.getsockname()[1], monkeypatch)
        with pytest.raises(hub.Unreachable, match="Cannot reach Hugging Face, and .* Check the network"):
            hub.plan("us/tiny")


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    with pytest.raises(UserError, match="Cannot write .*cache"):
        hub.fetch(hub.plan("us/tiny"))


def test_a_path_is_not_taken_for_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "models").mkdir()
    names = ["gpt2", "us/tiny", "hf:models/x", "models/x", "mine.lexi", "./gpt2", "/gpt2", tmp_path]
    assert list(map(hub.hub_name, names)) == ["gpt2", "us/tiny", "models/x", *[None] * 5]


def test_a_sharded_model_is_whole_only_with_every_shard(tmp_path):
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": {"a": "one", "b": "two"}}))
    for name in ("config.json", "vocab.txt", "one", "two"):
        assert not hub.is_whole(tmp_path)
        (tmp_path / name).touch()
    assert hub.is_whole(tmp_path)
