"""The workspaces, in the order and the groups of the sidebar. Listing them imports none of them."""

from typing import NamedTuple

from trainers.base.wording import _, pgettext


class Listed(NamedTuple):
    key: str  # names its folder, its class and its icon, and is what projects and settings store
    title: str


EXPLORE = pgettext("group of workspaces", "EXPLORE")
BUILD = pgettext("group of workspaces", "BUILD")
LEARN = pgettext("group of workspaces", "LEARN")
GROUPS = {
    EXPLORE: (
        Listed("explore", _("Map")),
        Listed("analogies", _("Analogies")),
        Listed("senses", _("Senses")),
        Listed("axes", _("Axes")),
        Listed("compare", _("Compare")),
    ),
    BUILD: (
        Listed("train", _("Train")),
        Listed("models", _("Models")),
    ),
    LEARN: (
        Listed("predict", _("Predict")),
        Listed("transfer", _("Transfer")),
        Listed("segment", _("Segment")),
    ),
}
WORKSPACES = tuple(listed for group in GROUPS.values() for listed in group)
