"""One definition of an option gives the form, the flag, the validation and the saved JSON."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from numbers import Integral, Real
from typing import Any, Self, TypeVar, cast

from trainers.base.errors import UserError
from trainers.base.typed_numbers import is_ambiguous, two_readings
from trainers.base.wording import Marked, _, unmarked

Value = bool | int | float | str
_V = TypeVar("_V", bool, int, float, str)


@dataclass(frozen=True)
class Spec:
    """How an option is shown and what it may hold."""

    default: Value
    label: str  # plain words
    detail: str  # the paper's term, and what the option changes
    low: float
    high: float
    choices: Mapping[str, str]  # each value with its title; text with no choices may be anything
    advanced: bool
    or_usual: bool  # 0 is allowed too, and leaves the choice to the program
    optional: bool  # it is None unless it is given, and `default` only gives its type

    def checked(self, name: str, value: object) -> Value:
        """Return the value in the option's own type, or a refusal that says what is allowed."""
        kind = type(self.default)
        if kind is bool:
            if isinstance(value, bool):
                return value
            allowed = _("True or False")
        elif kind is str and not self.choices:
            if isinstance(value, str | int | os.PathLike) and not isinstance(value, bool):
                return str(value)
            if isinstance(value, list | tuple | set) and all(isinstance(part, str) for part in value):
                return ",".join(sorted(value))
            allowed = "text"
        elif kind is str:
            for choice, title in self.choices.items():  # t-SNE is as good as tsne, and a title as good as its value
                if isinstance(value, str) and _bare(value) in (_bare(choice), _bare(title), _bare(title.split()[0])):
                    return choice
            allowed = _("one of {choices}", choices=", ".join(self.choices))
        else:
            number: Any = value
            is_number = isinstance(value, Integral if kind is int else Real) and not isinstance(value, bool)
            if is_number and (self.low <= number <= self.high or (self.or_usual and number == 0)):
                return kind(number)
            if isinstance(value, str) and is_ambiguous(value):
                raise UserError(_("{name}: {cause}", name=_named(name), cause=two_readings(value)))
            allowed = self._range()
        hint = " " + _("Give 0 for the usual value.") if self.or_usual else ""
        raise UserError(
            _(
                "{name} is {value}, but it must be {allowed}.{hint}",
                name=_named(name),
                value=repr(value),
                allowed=allowed,
                hint=hint,
            )
        )

    def _range(self) -> str:
        is_whole = isinstance(self.default, int)
        if self.high == math.inf:
            if is_whole:
                return _("a whole number from {low:,} up", low=self.low)
            return _("a number from {low:,} up", low=self.low)
        if is_whole:
            return _("a whole number from {low:,} to {high:,}", low=self.low, high=self.high)
        return _("a number from {low:,} to {high:,}", low=self.low, high=self.high)


def _named(name: str) -> str:
    """Return a form's label as it is, and a field's name as its flag."""
    return name if isinstance(name, Marked) else name.replace("_", "-")


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def option(
    default: _V,
    label: str,
    detail: str = "",
    *,
    low: float = 0,
    high: float = math.inf,
    choices: tuple[str, ...] | Mapping[str, str] = (),
    advanced: bool = False,
    or_usual: bool = False,
    optional: bool = False,
) -> _V:
    """Declare a field of an `Options` dataclass."""
    titles = choices if isinstance(choices, Mapping) else {unmarked(choice): choice for choice in choices}
    spec = Spec(default, label, detail, low, high, titles, advanced, or_usual, optional)
    return cast(_V, field(default=None if optional else default, metadata={"spec": spec}))


@dataclass(frozen=True, kw_only=True)
class Options:
    """A set of settings that is valid once it exists."""

    def __post_init__(self) -> None:
        for name, spec in self.specs().items():
            value = getattr(self, name)
            if value is not None or not spec.optional:
                object.__setattr__(self, name, spec.checked(name, value))

    @classmethod
    def specs(cls) -> dict[str, Spec]:
        return dict(_specs_of(cls))  # type: ignore[arg-type]

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> Self:
        known = [f.name for f in fields(cls)]
        for name in values:
            if name not in known:
                raise UserError(
                    _("There is no option {name}. The options are: {known}.", name=repr(name), known=", ".join(known))
                )
        return cls(**values)

    def values(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in self.specs()}


@cache
def _specs_of(options: type) -> dict[str, Spec]:
    """Every command starts by declaring hundreds of flags from these."""
    return {f.name: f.metadata["spec"] for f in fields(options) if "spec" in f.metadata}


def as_flag(name: str, value: Value) -> str:
    """Write an option as a command takes it. A switch has a flag only for the value that is not its default."""
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{flag}" if value else f"--no-{flag}"
    return f"--{flag}={value}"


def check_count(count: object, least: int = 1, most: float = math.inf, name: str = "count") -> None:
    if not isinstance(count, Integral) or not least <= int(count) <= most:
        top = _("up") if most == math.inf else _("to {most:,}", most=most)
        raise UserError(
            _(
                "{name} is {count}, but it must be a whole number from {least} {top}.",
                name=name,
                count=repr(count),
                least=least,
                top=top,
            )
        )
