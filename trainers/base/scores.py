"""How a measured number is written for people: in the window, in figures and by the commands.

JSON and CSV keep the whole number. The minus sign is the keyboard's, which every terminal can print and every
spreadsheet can read, and what rounds to zero has no sign. A message names a format, as in `{cosine:score}`.
"""

from collections.abc import Callable

NO_VALUE = "–"
_LEVEL = 0.05  # of significance
_LEAST_P = 0.001


def as_score(value: float | None) -> str:
    """Write a cosine, a correlation, an F1, an effect size or any other score: 0.793."""
    return NO_VALUE if value is None else f"{value:z.3f}"


def as_short_score(value: float) -> str:
    """Write a score in the cell of a heat map, or at an end of a colour scale: 0.79."""
    return f"{value:z.2f}"


def as_percent(value: float) -> str:
    """Write an accuracy, a probability or a share of the variance: 74.7%. Only all is 100.0%, and only none is 0.0%."""
    if 0 < value < 0.0001:
        return "<0.01%"
    if 0 < value < 0.00995:
        return f"{value:.2%}"
    if 0.999 < value < 1:
        return ">99.9%"
    return f"{value:z.1%}"


def as_share(value: float) -> str:
    """Write a rough share, such as one from a sample: 36%. Only all is 100%, and only none is 0%."""
    if 0 < value < 0.01:
        return "<1%"
    if 0.99 < value < 1:
        return ">99%"
    return f"{value:z.0%}"


def as_amount(value: float | None) -> str:
    """Write a perplexity, a number of bits, a ratio or a logarithm: 1,204.5."""
    return NO_VALUE if value is None else f"{value:z,.1f}"


def as_coverage(covered: int, total: int) -> str:
    """Write how many questions could be asked: 412/506. It is never a percentage, which would pass for an accuracy."""
    return f"{covered:,}/{total:,}"


def as_p(value: float | None) -> str:
    """Write a p or a q value: 0.032. One just under the level of significance is not rounded up to it."""
    if value is None:
        return NO_VALUE
    if value < _LEAST_P:
        return f"<{_LEAST_P}"
    if value < _LEVEL:
        value = min(value, _LEVEL - _LEAST_P)
    return f"{value:.3f}"


def stated_p(value: float, letter: str = "p") -> str:
    """Write a p or a q value for a sentence: p = 0.032, or p < 0.001."""
    if value < _LEAST_P:
        return f"{letter} < {_LEAST_P}"
    return f"{letter} = {as_p(value)}"


FORMATS: dict[str, Callable[[float], str]] = {
    "score": as_score,
    "percent": as_percent,
    "share": as_share,
    "amount": as_amount,
}
