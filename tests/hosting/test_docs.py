"""docs/hosting.md stays in step with what it describes."""

import re

import pytest
import typer

from app.cli.commands import cli
from app.settings import Settings
from tests.support.manual import PAGES, compare, section, tables
from tests.support.process import ROOT

PAGE = PAGES["hosting.md"]


def _default(name, value):
    if name == "data_dir":
        return "the user's data folder; `/data` in the image"
    if isinstance(value, bool):
        return "on" if value else "off"
    return "unset" if value in (None, "") else f"`{value}`"


def settings_table():
    rows = [
        f"| `--{name.replace('_', '-')}` | {_default(name, field.default)} | {field.description} |"
        for name, field in Settings.model_fields.items()
    ]
    return "\n".join(["| Flag | Default | Meaning |", "|---|---|---|", *rows])


def test_every_setting_is_listed_with_its_default():
    assert f"\n\n{settings_table()}\n\n" in section(PAGE, "Settings") + "\n", (
        f"The table should be:\n{settings_table()}"
    )


@pytest.mark.parametrize("snippet", ["nginx.conf", "Caddyfile"])
def test_the_snippets_are_those_of_deploy(snippet):
    assert (ROOT / "deploy" / snippet).read_text() in PAGE


def test_every_metric_is_listed():
    source = (ROOT / "app" / "web" / "metrics.py").read_text()
    found = re.findall(r'(Gauge|Counter)MetricFamily\(\s*"(\w+)"', source)
    names = [f"{name}_total" if kind == "Counter" else name for kind, name in found]
    assert list(compare("Monitoring", tables(section(PAGE, "Monitoring"))[0], names)) == []


def subcommands(command, words="speedway"):
    if not hasattr(command, "commands"):
        yield words, command
    for name, each in getattr(command, "commands", {}).items():
        yield from subcommands(each, f"{words} {name}")


SUBCOMMANDS = dict(subcommands(typer.main.get_command(cli)))


def unknown_flags(text):
    flags = {flag for each in SUBCOMMANDS.values() for p in each.params for flag in p.opts + p.secondary_opts}
    return set(re.findall(r"`(--[\w-]+)", text)) - flags


@pytest.mark.parametrize("page", ["hosting.md", "several-servers.md"])
def test_every_flag_named_exists(page):
    text = PAGES[page].partition("## Faults, measured")[0]  # The flags there are a benchmark's.
    assert unknown_flags(text) == set()
    assert unknown_flags(text.replace("`--keep-days", "`--keep")) == {"--keep"}


def test_every_subcommand_that_handles_data_is_listed():
    (table,) = tables(section(PAGE, "Backups"))
    rows = [[re.sub(r" [^a-z].*", "`", usage), *rest] for usage, *rest in table]
    names = SUBCOMMANDS.keys() - {"speedway serve", "speedway verify"}
    assert list(compare("Backups", rows, names)) == []


@pytest.mark.parametrize("file", ["docs/hosting.md", "Dockerfile", "compose.yaml", "compose.cluster.yaml"])
def test_every_variable_named_is_a_setting(file):
    named = {name.lower() for name in re.findall(r"SPEEDWAY_([A-Z_]+)", (ROOT / file).read_text())}
    assert named
    assert named <= Settings.model_fields.keys()
