"""What the forms of several features share: options and sentences, kept as they were typed."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from trainers.base.errors import UserError
from trainers.base.options import Spec, Value
from trainers.base.typed_numbers import read_decimal, read_whole

# The name and the text of each option that is not at its default. It is kept as typed, and so may not be valid.
# An option that names a file is never among these: it has a field of its own.
Typed = tuple[tuple[str, str], ...]


def typed_values(specs: Mapping[str, Spec], typed: Typed) -> dict[str, Value]:
    """Return a value for each of those options. Text that is not of an option's type stays text."""
    texts = dict(typed)
    return {name: value_of(spec, texts[name]) if name in texts else spec.default for name, spec in specs.items()}


def value_of(spec: Spec, text: str) -> Value:
    if isinstance(spec.default, bool):
        return text == str(True)
    if spec.or_usual and not text.strip():
        return type(spec.default)(0)
    with suppress(UserError):
        if not isinstance(spec.default, str):
            return read_whole(text) if isinstance(spec.default, int) else read_decimal(text)
    return text.strip()


@dataclass(frozen=True, kw_only=True)
class Sentence:
    """The text of a box that can be typed in, or filled by clicking."""

    example: str | None = None
    typed: str | None = None  # it shows in place of the example

    @property
    def is_own(self) -> bool:
        return bool(self.typed and self.typed.strip())
