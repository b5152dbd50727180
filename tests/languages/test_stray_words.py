"""No walk in a browser reaches every branch, so the sources are searched for words too."""

import re
import subprocess

import pytest

from tests.languages.catalogue import sources
from tests.support.process import ROOT
from tests.support.services import program

_JINJA = re.compile(r"{#.*?#}|{% block body_class.*?endblock %}|{%.*?%}|{{.*?}}|<code.*?</code>", re.DOTALL)
_TAG = re.compile(r'<(?:"[^"]*"|[^>"])*>')
_LABEL = re.compile(r'(?:aria-label|aria-description|title|alt|placeholder|description" content)="([^"]*)"')
_NO_LANGUAGE = re.compile(r"Schmorter|Speedway|ABC-DEF|&\w+;")

STRAY = {
    "text.js": "html`<p>${who} wins</p>`",
    "label.js": 'html`<button aria-label="Remove ${who}" @click=${() => a > b}></button>`',
    "drawing.js": "svg`<text>lap</text>`",
    "string.js": 'toast(late ? "Too late" : "")',
    "word.js": 'item("flag", "Pause")',
    "pieces.js": "announce(`${who} is away.`)",
}
FINE = {
    "catalogue.js": 'html`<p class="muted wide" title=${t("lap")}>${t("wins", { who })} · ${n}</p>`',
    "machines.js": 'if (key === "Escape") throw new Error("No such part.")',
    "brand.js": "html`<span>Schmorter <em>Speedway</em></span>`",
}


def stray_words(template):
    markup = _NO_LANGUAGE.sub("", _JINJA.sub("", template))
    texts = (*_TAG.split(markup), *_LABEL.findall(markup))
    # A macro may write attributes, outside any tag of its own.
    return [text.strip() for text in texts if re.search("[A-Za-z]{2}", re.sub(r'[\w-]+=""', "", text))]


def test_the_templates_hold_no_words():
    found = {file.name: stray_words(text) for file, text in sources("templates/**/*.html").items()}
    assert "home.html" in found
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize(
    "template",
    ["<h1>{{ title }} rules</h1>", '<nav aria-label="rules"></nav>', "{% block a %}rules{% endblock %}"],
)
def test_a_word_in_a_template_is_found(template):
    assert stray_words(template) == ["rules"]


def test_the_lint_finds_words_in_scripts(tmp_path):
    for name, source in (STRAY | FINE).items():
        (tmp_path / name).write_text(source)
    command = [program("node", "nodejs"), ROOT / "scripts" / "stray-words.js", *STRAY, *FINE]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert [line.partition(":")[0] for line in done.stderr.splitlines()] == list(STRAY)
