"""Finds and fetches pretrained transformers. They go into Hugging Face's usual cache, which other programs share."""

import errno
import hashlib
import os
import re
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from explorer.downloads.certificates import distrust
from explorer.places import ASSETS
from trainers.base.errors import UserError, file_error, in_bytes, quoted
from trainers.base.progress import Cancelled, Progress, Report, silent
from trainers.base.wording import _, joined
from trainers.models.pretrained.checkpoint import (
    INDEX,
    SINGLE,
    has_tokenizer,
    has_weights,
    make_a_tokenizer,
    shards_in,
    weight_files,
)

PREFIX = "hf:"
DISTILBERT = "distilbert/distilbert-base-uncased"
CHINESE_BERT = "google-bert/bert-base-chinese"
SUGGESTED = {
    DISTILBERT: _("BERT at half the depth"),
    "google-bert/bert-base-uncased": _("BERT, as in the paper"),
    "openai-community/gpt2": _("GPT-2, the smallest"),
    "distilbert/distilgpt2": _("GPT-2 at half the depth"),
    "FacebookAI/roberta-base": _("BERT, trained for longer on more text"),
    "google/bert_uncased_L-2_H-128_A-2": _("A tiny BERT, for a slow computer"),
    CHINESE_BERT: _("BERT for Chinese, in both scripts"),
    "google-bert/bert-base-multilingual-cased": _("BERT for 104 languages"),
}
PACKED = ASSETS / "models"  # a bundle carries DistilBERT here
_NAME = re.compile(r"(?:[A-Za-z0-9][\w.-]*/)?[A-Za-z0-9][\w.-]*", re.ASCII)
_SETTINGS = re.compile(
    r"(config|tokenizer|tokenizer_config|vocab|special_tokens_map|added_tokens)\.json|(vocab|merges)\.txt|[\w.]*\.model"
    r"|(modules|sentence_bert_config|config_sentence_transformers)\.json|\d+_\w+/(config\.json|model\.safetensors)"
)
_SHA_256 = re.compile(r"[0-9a-f]{64}")  # the tag of a large file; a small one has git's
_FILE_ENDINGS = (".lexi", ".txt", ".bin", ".vec", ".gz", ".zip", ".json", ".safetensors", ".csv", ".hdf5")


class Unreachable(UserError):
    """The hub gave no answer about the model."""


class Plan(NamedTuple):
    name: str
    sizes: dict[str, int]  # of the files to fetch. One that is here already has 0

    @property
    def size(self) -> int:
        return sum(self.sizes.values())


def hub_name(origin: str | Path) -> str | None:
    """Return the name that the origin stands for, unless it is, or looks like, a path."""
    if not isinstance(origin, str):
        return None
    if origin.startswith(PREFIX):
        return origin.removeprefix(PREFIX)
    is_path = os.path.lexists(origin.partition("/")[0]) or origin.lower().endswith(_FILE_ENDINGS)
    return origin if _NAME.fullmatch(origin) and not is_path else None


def is_whole(folder: Path) -> bool:
    return has_weights(folder) and has_tokenizer(folder)


def model_files(folder: Path) -> list[Path]:
    """List the files of a model's folder that opening it reads. Anything else that is kept there is left out."""
    weights = {INDEX, *weight_files(folder)}
    names = sorted(path.relative_to(folder).as_posix() for path in [*folder.iterdir(), *folder.glob("[0-9]*/*")])
    return [folder / name for name in names if name in weights or _SETTINGS.fullmatch(name)]


def downloaded(name: str) -> Path | None:
    """Return the model's folder, if it is here. This does not use the network."""
    if not _NAME.fullmatch(name):
        return None
    from huggingface_hub import try_to_load_from_cache

    # bert-base-uncased and google-bert/bert-base-uncased are one model.
    others = [full for full in SUGGESTED if full.endswith(f"/{name}")]
    if name in SUGGESTED:
        others.append(name.rpartition("/")[2])
    for spelling in (name, *others):
        if is_whole(PACKED / spelling):
            return PACKED / spelling
        try:
            found = try_to_load_from_cache(spelling, "config.json")
        except ValueError:
            return None
        if isinstance(found, str) and is_whole(Path(found).parent):
            return Path(found).parent
    return None


def plan(name: str, report: Report = silent) -> Plan:
    """Ask the hub what a download would fetch."""
    if not _NAME.fullmatch(name):
        raise UserError(
            _("{name} is not the name of a model. Write it like google-bert/bert-base-uncased.", name=quoted(name))
        )
    from huggingface_hub import HfApi, get_hf_file_metadata, hf_hub_url, try_to_load_from_cache

    report(Progress(_("Looking up {name}", name=name)))
    with _explained(name):
        info = HfApi().model_info(name, files_metadata=True, timeout=20)
        listed = {file.rfilename: file.size for file in info.siblings or ()}
        if "config.json" not in listed or not listed.keys() & {SINGLE, INDEX}:
            raise UserError(
                _(
                    "{name} has no config.json with safetensors weights. "
                    "Other forms of weights can hold code, so Lexiscope does not open them. Choose another model.",
                    name=name,
                )
            )
        if not make_a_tokenizer(listed):
            raise UserError(_("{name} comes with no tokenizer. Choose another model.", name=name))
        get_hf_file_metadata(hf_hub_url(name, "config.json"), timeout=20)  # a gated model refuses only here
        # A model counts as whole once it has weights and a vocabulary, so the settings of both come before them.
        settings = sorted(filter(_SETTINGS.fullmatch, listed), key=lambda file: make_a_tokenizer([file, "merges.txt"]))
        sizes = {}
        for file in (*settings, *_weights_of(name, listed)):
            if isinstance(try_to_load_from_cache(name, file, revision=info.sha), str):
                sizes[file] = 0
            else:
                sizes[file] = listed[file] or get_hf_file_metadata(hf_hub_url(name, file), timeout=120).size or 0
    return Plan(name, sizes)


def _weights_of(name: str, listed: Collection[str]) -> list[str]:
    """List the files of weights. Shards may have any names, so their small index is fetched to learn them."""
    if SINGLE in listed:
        return [SINGLE]
    index = _fetch_file(name, INDEX, lambda _count: None).read_bytes()
    try:
        shards = shards_in(index)
    except (ValueError, LookupError, TypeError, AttributeError):
        shards = []
    if not shards or not all(shard in listed and shard.endswith(".safetensors") for shard in shards):
        raise UserError(_("The list of the weights of {name} is damaged. Choose another model.", name=name))
    return [INDEX, *shards]


def fetch(wanted: Plan, report: Report = silent) -> Path:
    """Download the planned files one by one, and return their folder.

    `snapshot_download` would fetch them on other threads, and after Ctrl+C it waits until the weights have arrived.
    """

    def tell(before: int, count: float) -> None:
        report(Progress(_("Downloading {name}", name=wanted.name), min(1.0, (before + count) / max(1, wanted.size))))

    done = 0
    with _explained(wanted.name):
        for file, size in wanted.sizes.items():
            tell(done, 0)
            path = _fetch_file(wanted.name, file, partial(tell, done))
            done += size
    return path.parent


def _fetch_file(name: str, file: str, tell: Callable[[float], None]) -> Path:
    from huggingface_hub import constants, hf_hub_download

    constants.HF_HUB_DISABLE_SYMLINKS_WARNING = True  # it tells of wasted space, and the second copy is deleted below
    meter = _meter(tell)
    blob = _fetch_large(name, file, meter)
    path = Path(hf_hub_download(name, file, tqdm_class=meter))
    if blob and not path.is_symlink():  # where links cannot be made, as on Windows, it was copied
        blob.unlink(missing_ok=True)
    return path


def _fetch_large(name: str, file: str, meter: Any) -> Path | None:
    """Put a large file among the cache's blobs, where `hf_hub_download` finds it. A small one is left alone.

    That function throws away a download that is interrupted, whereas this carries one on.
    """
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_url, try_to_load_from_cache
    from huggingface_hub.file_download import http_get, repo_folder_name
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    about = get_hf_file_metadata(hf_hub_url(name, file), timeout=120)
    if not about.etag or not about.size or not _SHA_256.fullmatch(about.etag):
        return None
    blob = Path(constants.HF_HUB_CACHE, repo_folder_name(repo_id=name, repo_type="model"), "blobs", about.etag)
    if blob.exists() or isinstance(try_to_load_from_cache(name, file, revision=about.commit_hash), str):
        return None
    blob.parent.mkdir(parents=True, exist_ok=True)
    part = blob.with_suffix(".part")
    with part.open("a+b") as stream:
        start = stream.tell()
        if about.size - start > (free := shutil.disk_usage(part.parent).free):
            raise _no_room(
                name,
                _("It needs {needed}, and {free} is free.", needed=in_bytes(about.size - start), free=in_bytes(free)),
            )
        if start < about.size:
            address = hf_hub_url(name, file, revision=about.commit_hash)
            headers = build_hf_headers()
            http_get(address, stream, resume_size=start, headers=headers, expected_size=about.size, tqdm_class=meter)
        stream.seek(0)
        checksum = hashlib.file_digest(stream, "sha256").hexdigest()
    if checksum != about.etag:
        part.unlink()
        raise UserError(_("{name} arrived damaged. Download it again.", name=name))
    return part.replace(blob)


def _meter(tell: Callable[[float], None]) -> Any:
    """Return a progress bar for huggingface_hub that draws nothing, and tells how many bytes of a file are here."""
    from tqdm import tqdm  # type: ignore[import-untyped]

    class Meter(tqdm):  # type: ignore[misc, type-arg]
        def __init__(self, *_arguments: Any, initial: int = 0, **_keywords: Any) -> None:
            super().__init__(disable=True)
            self.n: float = initial

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            tell(self.n)

    return Meter


def _no_room(name: str, sizes: str = "") -> UserError:
    from huggingface_hub import constants

    cause = _("The disk is too full for {name}.", name=name)
    remedy = _("Free some space in {folder}, or set HF_HOME to a larger disk.", folder=constants.HF_HUB_CACHE)
    return UserError(joined(" ", filter(None, [cause, sizes, remedy])))


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except (UserError, Cancelled):
        raise
    except Exception as error:  # the hub's errors, its network library's and the system's have no common base
        raise _refusal(name, error) from error


def _refusal(name: str, error: Exception) -> UserError:
    from huggingface_hub import errors

    causes = (error, error.__cause__)
    response = next((one.response for one in causes if isinstance(one, errors.HfHubHTTPError)), None)
    status = None if response is None else response.status_code
    if any(isinstance(one, errors.OfflineModeIsEnabled) for one in causes):
        return Unreachable(
            _(
                "{name} is not on this computer, and downloads from Hugging Face are switched off. "
                "Unset HF_HUB_OFFLINE and TRANSFORMERS_OFFLINE, or open the model from a folder.",
                name=name,
            )
        )
    if refusal := distrust(error, "Hugging Face"):
        return Unreachable(refusal)
    # To a token that is good, the hub answers 404 for a wrong name and 403 for a gated model.
    if response is not None and status == 401 and "authorization" in response.request.headers:
        return UserError(
            _(
                "Hugging Face refused the access token on this computer, which may have expired. "
                "Public models need none: unset HF_TOKEN and run `hf auth logout`, or sign in with `hf auth login`."
            )
        )
    if isinstance(error, errors.GatedRepoError):
        return UserError(
            _(
                "{name} is gated. Accept its terms on its page at huggingface.co, sign in with `hf auth login`, "
                "and try again.",
                name=name,
            )
        )
    if isinstance(error, errors.HFValidationError) or status in (401, 403, 404):
        return UserError(
            _(
                "There is no file or public model named {name}. Check the spelling: a model's name is like "
                "google-bert/bert-base-uncased.",
                name=name,
            )
        )
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _no_room(name)
    if isinstance(error, OSError) and error.filename:
        return file_error("write", error.filename, error)
    if status:
        cause = _("Hugging Face answered {status}, and {name} is not on this computer.", status=status, name=name)
    else:
        cause = _("Cannot reach Hugging Face, and {name} is not on this computer.", name=name)
    return Unreachable(joined(" ", [cause, _("Check the network and try again, or open the model from a folder.")]))
