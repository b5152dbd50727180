"""Options: each has a default, and a reader that returns a clean JSON value or refuses."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, get_type_hints

from engine.core.refused import Refused
from engine.core.text import tidy

Reader: TypeAlias = Callable[[str, Any], Any]
"""Takes the option's name and the value given."""


@dataclass(frozen=True)
class Option:
    default: Any
    read: Reader


def options_of(shape: type) -> dict[str, Option]:
    """From a `TypedDict` whose every field is `Annotated` with its `Option`."""
    return {name: hint.__metadata__[0] for name, hint in get_type_hints(shape, include_extras=True).items()}


def bad_option(name: str, wanted: str) -> Refused:
    return Refused("bad_option", f"The option “{name}” must be {wanted}.", option=name)


def switch(name: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise bad_option(name, "true or false")
    return value


def whole(low: int, high: int) -> Reader:
    def read(name: str, value: Any) -> int:
        if type(value) is not int or not low <= value <= high:
            message = f"The option “{name}” must be a whole number from {low:,} to {high:,}."
            raise Refused("bad_option", message, "option_range", option=name, low=low, high=high)
        return value

    return read


def seconds(low: float, high: float) -> Reader:
    def read(name: str, value: Any) -> Any:
        if type(value) not in (int, float) or not low <= value <= high:
            message = f"The option “{name}” must be from {low:,} to {high:,} seconds."
            raise Refused("bad_option", message, "option_seconds", option=name, low=low, high=high)
        return value

    return read


def one_of(*choices: str) -> Reader:
    def read(name: str, value: Any) -> Any:
        if value not in choices:
            raise bad_option(name, f"one of {', '.join(choices)}")
        return value

    return read


def words(most: int) -> Reader:
    def read(name: str, value: Any) -> str:
        if not (isinstance(value, str) and 1 <= len(text := tidy(value)) <= most):
            message = f"The option “{name}” takes text of 1 to {most} characters."
            raise Refused("bad_option", message, "option_text", option=name, most=most)
        return text

    return read


def or_null(read: Reader) -> Reader:
    return lambda name, value: None if value is None else read(name, value)
