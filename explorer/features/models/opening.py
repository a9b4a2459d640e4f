"""Opens any model that reads text: one that is bundled or was trained here, a published ELMo, or a transformer."""

import os
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from explorer.downloads import hub
from explorer.features.train.training import SAMPLE, learn_model
from explorer.formats import bundled
from explorer.places import ASSETS, SAMPLE_TEXT
from explorer.settings import load_settings
from trainers.base.errors import UserError
from trainers.base.extras import one_at_a_time
from trainers.base.progress import Phase, Progress, Report, silent
from trainers.base.wording import _
from trainers.model import SUFFIX, Model, is_model, load_model, unpacked
from trainers.models.elmo.method import Static
from trainers.models.elmo.published import PublishedElmo, elmo_files
from trainers.models.ngram.method import NgramOptions
from trainers.models.pretrained.checkpoint import has_weights, read_settings
from trainers.own_model import OwnModel
from trainers.text.han import Chinese, is_chinese
from trainers.text.streams import open_file
from trainers.text_model import MASK, TextModel, Traits

ELMO = "elmo"
NGRAMS: dict[str, str] = {
    "sample-1": _("Sample unigram"),
    "sample-2": _("Sample bigram"),
    SAMPLE: _("Sample trigram"),
}
BUILT_IN = NGRAMS | {ELMO: _("Small ELMo")}
_counting = threading.Lock()
_counted: list[Model] = []


class Recommended(NamedTuple):
    """A pretrained model that is used once it is on this computer, and is offered in one click until then."""

    name: str  # on the hub
    title: str
    size: int  # of its download, in bytes
    config: dict[str, object]  # these settings tell a copy in a folder

    @property
    def origin(self) -> str:
        return hub.PREFIX + self.name

    def origin_here(self) -> str:
        """Return its origin if it was downloaded or packed, or added from a folder. Otherwise the answer is empty."""
        if hub.downloaded(self.name):
            return self.origin
        return next((origin for origin in load_settings().pretrained if self._is_in(Path(origin))), "")

    def _is_in(self, folder: Path) -> bool:
        with suppress(OSError, ValueError, TypeError):
            return hub.is_whole(folder) and self.config.items() <= read_settings(folder, "config.json").items()
        return False


DISTILBERT = Recommended(
    hub.DISTILBERT,
    "DistilBERT",
    268_652_869,
    {"model_type": "distilbert", "architectures": ["DistilBertForMaskedLM"], "vocab_size": 30522},
)
CHINESE_BERT = Recommended(
    hub.CHINESE_BERT,
    "bert-base-chinese",
    411_932_944,
    {"model_type": "bert", "architectures": ["BertForMaskedLM"], "vocab_size": 21128},
)
RECOMMENDED = (DISTILBERT, CHINESE_BERT)


class NeedsChinese(UserError):
    """The text is Chinese, and the model is not."""


def check_language(traits: Traits, text: str) -> None:
    """An English model would give an answer all the same, from unknown words or stray bytes."""
    if traits.chinese is Chinese.NONE and is_chinese(text.replace(MASK, "")):
        raise NeedsChinese(
            _(
                "{name} cannot read Chinese. Use the model bert-base-chinese, or one that you trained on Chinese.",
                name=traits.name,
            )
        )


def recommended_for(text: str) -> Recommended:
    """Return the model that best tells senses apart in the language of a word or a sentence."""
    return CHINESE_BERT if is_chinese(text) else DISTILBERT


def default_model(text: str = "") -> str:
    """Return the origin of the model that Senses uses for a word or a sentence, unless another is chosen.

    That is the recommended one if it is on this computer, and otherwise the bundled ELMo. The network is not used.
    """
    return recommended_for(text).origin_here() or ELMO


def _is_built_in(origin: str | Path) -> bool:
    return isinstance(origin, str) and (origin in BUILT_IN or origin.lower() == ELMO and not os.path.exists(origin))


def is_pretrained(origin: str | Path) -> bool:
    if _is_built_in(origin) or origin in bundled.TITLES:
        return False
    return bool(hub.hub_name(origin)) or os.path.isdir(os.path.expanduser(origin))


def model_name(origin: str | Path) -> str:
    if _is_built_in(origin):
        return BUILT_IN[str(origin).lower()]
    path = Path(os.path.abspath(hub.hub_name(origin) or origin))
    if path.match("models--*/snapshots/*"):  # in Hugging Face's cache, a folder is named for a commit
        return path.parents[1].name.rpartition("--")[2]
    return path.name.removesuffix(SUFFIX)


def open_text_model(origin: str | Path, report: Report = silent) -> TextModel:
    """A pretrained one may load torch, and so must not be opened in the window's process."""
    if not is_pretrained(origin):
        return OwnModel(*open_model(origin, report))
    folder = pretrained_folder(origin)
    report(Progress(_("Opening {model_name}", model_name=model_name(origin))))
    if _is_elmo(folder):
        return PublishedElmo(folder, model_name(origin))
    from trainers.models.pretrained.model import Pretrained

    return Pretrained(folder, model_name(origin))


def _is_elmo(folder: Path) -> bool:
    return not has_weights(folder) and bool(elmo_files(folder))


def has_input_table(origin: str | Path) -> bool:
    """Say whether a model's vocabulary opens as a space. An ELMo spells its words, and has none."""
    return is_pretrained(origin) and not _is_elmo(Path(origin).expanduser())


def pretrained_folder(origin: str | Path) -> Path:
    if not (name := hub.hub_name(origin)):
        folder = Path(origin).expanduser()
        if not has_weights(folder) and not elmo_files(folder):
            raise UserError(
                _(
                    "{folder} has no config.json with safetensors weights, and no options.json with an ELMo's .hdf5. "
                    "Other forms of weights can hold code, so Lexiscope does not open them. "
                    "Save the model again with transformers.",
                    folder=folder,
                )
            )
        return folder
    if found := hub.downloaded(name):
        return found
    raise UserError(_("{name} is not on this computer. Add it again, to download it.", name=name))


def open_model(origin: str | Path, report: Report = silent) -> tuple[Model, str]:
    """A bundled model or one that was trained here, and its name."""
    name = model_name(origin)
    if isinstance(origin, str) and origin in NGRAMS:
        return _sample_model(list(NGRAMS).index(origin) + 1, report), name
    report(Progress(_("Opening {name}", name=name)))
    if _is_built_in(origin):
        model, english = load_model(ASSETS / "elmo.lexi"), bundled.read("english", None)
        return replace(model, arrays=unpacked(model.arrays) | Static(english.words, english.vectors).arrays()), name
    path = Path(os.path.expanduser(origin))
    if path.suffix == ".hdf5" or path.name.endswith("options.json"):
        raise UserError(_("{origin} is only part of a published ELMo. Name the folder that it is in.", origin=origin))
    if not is_model_file(path):
        raise UserError(
            _(
                "{origin} is not a model that Lexiscope trained. Word vectors alone cannot predict or read a "
                "sentence: train a language model to a {suffix} file, or try the built-in ones named {sample} and "
                "{elmo}.",
                origin=origin,
                suffix=SUFFIX,
                sample=SAMPLE,
                elmo=ELMO,
            )
        )
    model = load_model(path)
    if model.items:
        raise UserError(_("{name} is a space of texts, which cannot predict or read. Open it as a space.", name=name))
    return model, name


def is_model_file(path: Path) -> bool:
    if str(path) in bundled.TITLES and not os.path.exists(path) or os.path.isdir(path):
        return False
    with open_file(path) as file:
        return is_model(file.read(100))


def _sample_model(order: int, report: Report) -> Model:
    with _counting:
        if not _counted:
            with one_at_a_time:
                import trainers.corpus.reading  # noqa: F401 - it loads numba

            options = NgramOptions(keep_punctuation=True, min_count=2, held_out=0, lines="sentences")

            def counting(progress: Progress) -> None:
                fraction = progress.fraction if progress.phase is Phase.TRAINING else None
                report(Progress(_("Counting the sample prose"), fraction))

            _counted.append(learn_model("ngram", [SAMPLE_TEXT], options, counting))
    (model,) = _counted
    arrays = {name: values for name, values in model.arrays.items() if int(name[-1]) <= order}
    record = replace(model.record, options=model.record.options | {"order": order})
    return replace(model, record=record, arrays=arrays)
