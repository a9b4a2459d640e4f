"""Says whether the items that a workspace shows are texts."""

from contextlib import suppress
from pathlib import Path

from explorer.features.train.library import record_of
from explorer.gui.session.session import Session
from explorer.space.text_space import TextSpace
from trainers.base.concealing import is_remote
from trainers.base.errors import UserError
from trainers.model import TEXTS_METHOD

_OF_THE_CURRENT_SPACE = ("explore", "analogies", "axes")


def shown_texts(session: Session, workspace: str) -> str:
    """Return the origin of the space of texts that a workspace shows, or nothing. Of several, it is the first."""
    origins = [session.store.state.space] if workspace in _OF_THE_CURRENT_SPACE else []
    if workspace == "compare":
        origins = list(session.store.bench.compare.spaces)
    elif workspace == "axes" and session.store.bench.axes.page == "periods":
        following = session.store.bench.axes.following
        origins = list(following.spaces if following.is_own else session.store.bench.compare.spaces) or origins
    return origins[0] if origins and all(_holds_texts(session, origin) for origin in origins) else ""


def _holds_texts(session: Session, origin: str) -> bool:
    if opened := session.spaces.in_use.get(origin):
        return isinstance(opened.space, TextSpace)
    with suppress(UserError):
        return bool(not is_remote(origin) and (record := record_of(Path(origin))) and record.method == TEXTS_METHOD)
    return False
