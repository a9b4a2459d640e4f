"""A trained or pretrained model and a word's senses, as scripts see them. Everything here is a promise to them."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from explorer.api.notices import fetch_named_model
from explorer.drawing.options import figure_options
from explorer.features.models.opening import ELMO, default_model, is_pretrained, model_name, open_model, open_text_model
from explorer.features.senses.senses import Agreement, Study, study
from explorer.features.senses.sentences import Found, bundled_uses, typed_uses
from explorer.features.senses.state import SenseOptions
from explorer.features.train.training import model_outputs, write_model
from explorer.formats.output_kinds import SENSES, plot_outputs
from explorer.formats.overwriting import Inputs
from trainers import model as stored
from trainers.base.errors import UserError
from trainers.base.files import PathLike
from trainers.base.options import Value
from trainers.base.wording import unmarked
from trainers.own_model import OwnModel
from trainers.text_model import Attention, Guess, SampleOptions, Surprise, TextModel, check_text

# A word's senses, as scripts see them. Everything here is a promise to them.


class Senses:
    """The occurrences of a word, sorted into senses. Get one from `explorer.senses` or `Model.senses`."""

    def __init__(self, _study: Study, _warnings: list[str], _inputs: Inputs) -> None:
        self._study = _study
        self._warnings = _warnings
        self._inputs = _inputs

    def __repr__(self) -> str:
        return f"<Senses of {self._study.uses.word!r}: {' | '.join(self.names)}>"

    @property
    def model(self) -> str:
        """The name of the model that found them."""
        return unmarked(self._study.reading.traits.name)

    @property
    def sentences(self) -> list[str]:
        """Return a sentence for each occurrence, which is [[marked]] in it."""
        return [one.marked for one in self._study.uses.occurrences]

    @property
    def vectors(self) -> NDArray[np.float32]:
        """Return the vectors as (occurrences, layers, dimensions), with the input layer first."""
        return self._study.vectors

    @property
    def labels(self) -> list[int]:
        """Return the sense of each occurrence, as a place in `names`."""
        return list(self._study.uses.labels)

    @property
    def names(self) -> list[str]:
        """Each sense's name, from its substitutes or else its context words, the commonest sense first."""
        return list(self._study.uses.names)

    @property
    def definitions(self) -> list[str]:
        """Each sense's nearest definition in WordNet. It is empty if none plainly suits, or with another model."""
        return self._study.definitions

    @property
    def verdict(self) -> str:
        """It is "several", "one", or "too few" if no split shows among so few sentences that one could be hidden."""
        return self._study.assessment.verdict.value

    @property
    def clarity(self) -> float:
        """The silhouette of the senses in what they were found on, from -1 to 1. It is 0 for one sense."""
        return self._study.assessment.clarity

    @property
    def typical(self) -> list[str]:
        """The most typical sentence of each sense."""
        occurrences = self._study.uses.occurrences
        return [occurrences[at].marked for at in self._study.assessment.typical]

    @property
    def agreement(self) -> Agreement | None:
        """How the senses agree with the labels of the lines, if they have any."""
        return self._study.assessment.agreement

    @property
    def parting(self) -> list[float]:
        """Return the silhouette of those senses at each layer."""
        return self._study.reading.silhouettes(self.labels)

    @property
    def warnings(self) -> list[str]:
        return self._warnings + self._study.warnings

    def sense_of(self, sentence: str) -> int:
        """Return the nearest sense to the word's first, or [[marked]], occurrence in a new sentence."""
        return self._study.sense_of(sentence)

    def plot(self, path: PathLike, *, title: str | None = None, replace: bool = False, **figure: Any) -> None:
        """Save the map as .png, .svg, .pdf or .csv. `figure` is as for `WordVectors.plot`."""
        out = Path(path).expanduser()
        self._inputs.check(plot_outputs(out, SENSES), replace)
        self._study.save_plot(out, figure_options(**figure), title)


# A trained or pretrained model, as scripts see it. Everything here is a promise to them.

_PRETRAINED = stored.Record(method="pretrained", options={}, corpus="", tokens=0, seconds=0, vocabulary=0, dimensions=0)


class Model:
    """How a model was made, and what it predicts. Get one from `explorer.load_model`."""

    def __init__(self, _model: stored.Model | TextModel, _name: str, _inputs: Inputs) -> None:
        self._model = _model
        self._name = _name
        self._inputs = _inputs
        self._record = _model.record if isinstance(_model, stored.Model) else _PRETRAINED

    def __repr__(self) -> str:
        corpus = f" on {self.corpus}" if self.corpus else ""
        return f"<Model {self._name!r}: {self.method}{corpus}>"

    @property
    def method(self) -> str:
        return self._record.method

    @property
    def corpus(self) -> str:
        """Return the name of the text."""
        return self._record.corpus

    @property
    def options(self) -> dict[str, Value]:
        """Return the options as `explorer.train` takes them."""
        return dict(self._record.options)

    @property
    def seconds(self) -> float:
        return self._record.seconds

    @property
    def losses(self) -> list[tuple[float, float]]:
        """Return the learning curve: passes so far, and the held-out loss."""
        return [(point.epoch, point.value) for point in self._record.losses]

    @property
    def measures(self) -> dict[str, float]:
        """Return the method's own held-out figures, such as "perplexity"."""
        return dict(self._record.measures)

    @property
    def warnings(self) -> list[str]:
        return self._record.warnings + self._record.advice

    def predict(self, text: str, count: int = 10) -> list[Guess]:
        """Return the likeliest words for the first [MASK], or else the next.

        "</s>" is the end, and "<unk>" a rare word.
        """
        return self._language.next_words(text, count)

    def surprise(self, text: str) -> list[Surprise]:
        """Return how unexpected each word of the text is, in bits."""
        return list(self._language.surprises(text).values())

    def sample(
        self, text: str = "", count: int = 1, *, temperature: float = 1, length: int = 25, seed: int = 1
    ) -> list[str]:
        """Return ways to finish the sentence, drawn at random."""
        return self._language.samples(text, count, SampleOptions(temperature=temperature, length=length, seed=seed))

    def follows(self, first: str, second: str) -> float:
        """Return BERT's probability that the second sentence comes right after the first."""
        return self._language.follows(first, second)

    def attention(self, text: str) -> Attention:
        """Return the tokens, and the weights: (layers, heads, tokens that look, tokens that are looked at)."""
        return self._language.attention(text)

    def senses(self, word: str, sentences: Iterable[str] | None = None, **options: Value | None) -> Senses:
        """Read each occurrence of the word, in those sentences or the bundled ones, and sort them into senses.

        The options are `count`, `layer` and `direction`, as for `lexiscope senses`.
        """
        chosen = SenseOptions.from_values(options)
        return self._senses_in(_sentences_of(word, sentences), chosen)

    def _senses_in(self, found: Found, options: SenseOptions) -> Senses:
        return Senses(study(self._language, found.uses, options), found.warnings, self._inputs)

    def save(self, path: PathLike, *, replace: bool = False) -> list[str]:
        """Write it as `explorer.train` writes its `out`. Returns any warnings."""
        if isinstance(self._model, TextModel):
            raise UserError(f"{self._name} was not trained here, and is on disk already. Copy its folder instead.")
        out = Path(path).expanduser()
        self._inputs.check(model_outputs(out, self.method), replace)
        return write_model(self._model, out)

    @cached_property
    def _language(self) -> TextModel:
        return self._model if isinstance(self._model, TextModel) else OwnModel(self._model, self._name)


def _sentences_of(word: str, sentences: Iterable[str] | None) -> Found:
    check_text(word)
    if sentences is None:
        return bundled_uses(word)
    return typed_uses(word, _lines(sentences), "those sentences")


def _lines(sentences: Iterable[str]) -> list[str]:
    if isinstance(sentences, str):
        return sentences.splitlines()
    lines = list(sentences) if isinstance(sentences, Iterable) else [sentences]
    check_text(*lines)
    return lines


def load_model(source: PathLike) -> Model:
    """Open a trained model, "sample" (a trigram), "elmo", or a BERT or GPT from a folder or by its Hugging Face name.

    One that is named is downloaded if it is not here, after its size is printed on stderr.
    """
    origin = source if isinstance(source, str) else Path(source)
    if is_pretrained(origin):
        fetch_named_model(origin)
        return Model(open_text_model(origin), model_name(origin), Inputs.of([origin]))
    return Model(*open_model(origin), Inputs.of([origin]))


def senses(word: str, sentences: Iterable[str] | None = None, **options: Value | None) -> Senses:
    """Do as `Model.senses` does, with the model that the window and the command would use. Nothing is downloaded.

    That is DistilBERT, or bert-base-chinese for Chinese, if it is on this computer, and otherwise the bundled ELMo.
    """
    chosen = SenseOptions.from_values(options)
    found = _sentences_of(word, sentences)
    origin = default_model(found.uses.text) if chosen.direction == "both" else ELMO
    return load_model(origin)._senses_in(found, chosen)
