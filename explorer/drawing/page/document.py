"""Puts the viewer and the views into one HTML document, which may load nothing and run no script but its own."""

import base64
import hashlib
import html
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from string import Template
from typing import NamedTuple

from explorer.drawing.page.contents import Contents, Translate, readable, theme_data
from explorer.drawing.page.sheets import Sheet
from explorer.drawing.theme import THEMES
from explorer.places import ASSETS
from trainers.base.files import written_aside
from trainers.base.progress import Report, silent
from trainers.base.wording import _, unmarked

_SCRIPTS = ("plot", "labels", "ground", "figures", "map", "grid", "viewer")
_WORDING = {
    "search": _("Search"),
    "nothing": _("Nothing on this page matches."),
    "everyMatch": _("Show every match"),
    "hint": _("Drag to pan, and scroll or pinch to zoom."),
    "clickHint": _("Click an item to see what is nearest to it."),
    "nearest": _("Nearest"),
    "inView": _("Among those in this view."),
    "regions": _("Regions"),
    "all": _("All"),
    "more": _("Show more"),
    "list": _("Show the list"),
    "close": _("Close"),
    "theme": _("Light or dark"),
    "previous": _("Previous view (Page Up)"),
    "next": _("Next view (Page Down)"),
    "in": _("Zoom in (+)"),
    "out": _("Zoom out (-)"),
    "fit": _("Show everything (0)"),
}
_NO_SCRIPT = _("This page needs JavaScript. Open the file in a web browser.")


class PageLook(NamedTuple):
    title: str = ""
    starts_dark: bool = False  # otherwise it follows the reader's system
    legend: bool = True
    caption: bool = True
    language: str = "en"
    translate: Translate = unmarked  # for the page's own words; the scenes are shown as they are

    def title_for(self, sheets: Sequence[Sheet]) -> str:
        """A page with no title of its own takes that of its one view, or else the name of its first space."""
        names = [sheet.vectors.space.name for sheet in sheets if sheet.vectors and not sheet.scene.cloud.occurrences]
        usual = self.translate(names[0]) if names and len(sheets) > 1 else sheets[0].scene.title
        return self.title or usual or "Lexiscope"


def page_html(sheets: Sequence[Sheet], look: PageLook, report: Report = silent) -> str:
    contents = Contents(look.translate, report)
    for sheet in sheets:
        contents.add(sheet if look.caption else sheet._replace(scene=replace(sheet.scene, caption="")))
    if not look.legend:
        for view in contents.views:
            view |= {"legend": [], "legendTitle": "", "ramp": view.get("ramp") and {"low": "", "high": ""}}
    data = {
        "wording": {key: look.translate(text) for key, text in _WORDING.items()},
        "themes": {name: theme_data(theme) for name, theme in THEMES.items()},
        "startsDark": look.starts_dark,
        "hasLegend": look.legend,
        "views": contents.views,
        "shared": contents.shared,
    }
    style = _asset("style.css")
    script = "\n".join(['"use strict";', *(_asset(f"{name}.js") for name in _SCRIPTS)])
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )
    return Template(_asset("template.html")).substitute(
        language=look.language.replace("_", "-"),
        policy=policy,
        title=html.escape(readable(look.title_for(sheets))),
        noscript=html.escape(look.translate(_NO_SCRIPT)),
        style=style,
        script=script,
        # With no < in it, no text can end the element or begin a comment.
        data=json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":")).replace("<", r"\u003c"),
    )


def write_page(sheets: Sequence[Sheet], look: PageLook, path: Path, report: Report = silent) -> None:
    page = page_html(sheets, look, report)
    with written_aside(path) as stream:
        stream.write(page.encode())


def framed_page(page: str, height: int = 640) -> str:
    """Return a page as an iframe, for a notebook. Its script can reach nothing of the notebook's."""
    style = f"width: 100%; height: {height}px; border: 1px solid #8884; border-radius: 8px"
    return f'<iframe title="Lexiscope" sandbox="allow-scripts" style="{style}" srcdoc="{html.escape(page)}"></iframe>'


def _asset(name: str) -> str:
    return (ASSETS / "page" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
