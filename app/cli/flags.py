"""Turns settings into a command's flags, so that each is declared once."""

import functools
import inspect
import logging
from collections.abc import Callable
from typing import Any

import typer
from pydantic import ValidationError

from app.errors import SetupError
from app.logs import configure_logging
from app.settings import Settings

log = logging.getLogger(__name__)

DATABASE = ("data_dir", "database_url")


def _flag(name: str) -> inspect.Parameter:
    field = Settings.model_fields[name]
    kind: Any = field.annotation
    default = {True: "on", False: "off"}[field.default] if kind is bool else field.default
    option = typer.Option(None, help=field.description, show_default=str(default) if default else False)
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=option, annotation=kind | None)


def _both_names(name: str) -> str:
    return f"--{name.replace('_', '-')} (SPEEDWAY_{name.upper()})"


def _settings(flags: dict[str, Any]) -> Settings:
    try:
        settings = Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ")
        for name in map(str, first["loc"]):
            problem = f"{_both_names(name)} is wrong: {problem}"
        raise SetupError(f"{problem}.") from None
    if "log_json" in flags:
        configure_logging(settings.log_json)
    for name, warning in settings.warnings.items():
        if name in flags:
            log.warning("%s %s", _both_names(name), warning)
    return settings


def with_settings(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command the flags named, and passes them to it as its first argument, `Settings`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def run(**arguments: Any) -> None:
            command(_settings({name: arguments.pop(name) for name in names}), **arguments)

        parameters = [*list(inspect.signature(command).parameters.values())[1:], *map(_flag, names)]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate
