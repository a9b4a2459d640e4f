"""The models that the window offers for embedding texts. Nothing here uses the network."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from explorer.downloads import hub
from explorer.features.texts.encoders import SENTENCE_MODELS, lacking_model
from explorer.features.train.library import record_of
from explorer.formats import bundled
from trainers.base.errors import UserError
from trainers.base.wording import _
from trainers.model import TEXTS_METHOD

_BERTS = (hub.PREFIX + hub.DISTILBERT, hub.PREFIX + hub.CHINESE_BERT)
_ABOUT_BERT = _("It was not trained on whole sentences. Map by the mean and by [CLS], to see how they differ.")
_ABOUT_MEANS = _("The weighted mean of each text's words. It needs no download, and ignores their order.")


class Offer(NamedTuple):
    origin: str
    title: str
    about: str
    download: int | None  # bytes: 0 if it is on this computer, and None if the hub has to be asked
    is_transformer: bool = True


def offered_encoders(spaces: Mapping[str, str], pretrained: Iterable[str]) -> list[Offer]:
    """`spaces` has a title for each origin whose words may be averaged, and `pretrained` the user's own models."""
    offers = [
        Offer(one.origin, Path(one.name).name, one.about, one.size if lacking_model(one.origin) else 0)
        for one in SENTENCE_MODELS
    ]
    listed = {one.origin for one in offers}
    for origin in dict.fromkeys([*_BERTS, *pretrained]):
        title = Path(origin.removeprefix(hub.PREFIX)).name
        if origin not in listed and "bert" in title.lower():
            offers.append(Offer(origin, title, _ABOUT_BERT, None if lacking_model(origin) else 0))
    return offers + [
        Offer(origin, _("Mean of the words in {name}", name=title), _ABOUT_MEANS, 0, False)
        for origin, title in spaces.items()
        if _has_words(origin)
    ]


def _has_words(origin: str) -> bool:
    """A transformer that is open as a space would embed as a transformer, and not by its table of words."""
    if origin in bundled.TITLES:
        return True
    with suppress(UserError):
        record = record_of(Path(origin))
        return record.method != TEXTS_METHOD if record else not origin.startswith(hub.PREFIX)
    return False
