"""docs/hosting.md stays in step with what it describes."""

import re

import pytest

from app.settings import Settings
from tests.support.process import ROOT


def page():
    return (ROOT / "docs" / "hosting.md").read_text()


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
    assert f"\n\n{settings_table()}\n\n" in page(), f"The table should be:\n{settings_table()}"


@pytest.mark.parametrize("snippet", ["nginx.conf", "Caddyfile"])
def test_the_snippets_are_those_of_deploy(snippet):
    assert (ROOT / "deploy" / snippet).read_text() in page()


def test_every_metric_is_listed():
    source = (ROOT / "app" / "web" / "metrics.py").read_text()
    assert re.findall(r"`(speedway_\w+?)(?:_total)?`", page()) == re.findall(r'"(speedway_\w+)"', source)


@pytest.mark.parametrize("file", ["docs/hosting.md", "Dockerfile", "compose.yaml", "compose.cluster.yaml"])
def test_every_variable_named_is_a_setting(file):
    named = {name.lower() for name in re.findall(r"SPEEDWAY_([A-Z_]+)", (ROOT / file).read_text())}
    assert named
    assert named <= Settings.model_fields.keys()
