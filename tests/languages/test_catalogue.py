"""Every language says all that English says, with the same parameters, and nothing is said in vain."""

import re
from collections import Counter

import pytest
from babel import Locale
from fluent.syntax import ast

from app.web.languages.catalogue import entries_of
from scripts.messages import parameters
from tests.languages.catalogue import CODES, FOLDER, OTHERS, entries, messages, nodes, parts, sources
from tests.languages.test_refusals import refusal_keys

PLURALS = {"zero", "one", "two", "few", "many", "other"}
FUNCTIONS = {"NUMBER", "DATETIME", "ORDINAL"}


def tags(message):
    return set(re.findall(r"</?\w+>", "".join(text.value for text in nodes(message, ast.TextElement))))


def choices(message):
    """The values that the code selects by, such as a card's suit. Plural forms are each language's own."""
    keys = (variant.key for variant in nodes(message, ast.Variant))
    return {key.name for key in keys if isinstance(key, ast.Identifier)} - PLURALS


def differences(english, other):
    for part in sorted({*english, *other}):
        wanted, found = (messages({part: each.get(part, [])}) for each in (english, other))
        yield from (f"{part}.ftl lacks {key}" for key in wanted if key not in found)
        yield from (f"{part}.ftl has {key}, which English lacks" for key in found if key not in wanted)
        for key in filter(found.__contains__, wanted):
            ours, theirs = wanted[key], found[key]
            if parameters(ours) != parameters(theirs):
                yield f"{key} takes {sorted(parameters(ours))}, not {sorted(parameters(theirs))}"
            if (bool(ours.value), bool(ours.attributes)) != (bool(theirs.value), bool(theirs.attributes)):
                yield f"{key} has one wording in one language and several in the other"
            if tags(ours) != tags(theirs):
                yield f"{key} needs the tags {sorted(tags(ours))}"
            if lost := choices(ours) - choices(theirs):
                yield f"{key} has nothing for {sorted(lost)}"


def faults(of_parts, locale):
    every = [entry for part in of_parts.values() for entry in part]
    yield from (f"Fluent cannot read: {junk.content}" for junk in nodes(every, ast.Junk))
    keys = Counter(entry.id.name for entry in nodes(every, ast.Message))
    yield from (f"{key} is there twice" for key, count in keys.items() if count > 1)
    # The server parses one message at a time, and a page holds only some parts.
    yield from (f"{other.id.name} is a message, not a term" for other in nodes(every, ast.MessageReference))
    terms = {term.id.name for term in nodes(of_parts.get("language", []), ast.Term)}
    for term in nodes(every, ast.TermReference):
        if term.id.name not in terms:
            yield f"-{term.id.name} is not in language.ftl"
    for call in nodes(every, ast.FunctionReference):
        if call.id.name not in FUNCTIONS:
            yield f"There is no function {call.id.name}"
    for message in nodes(every, ast.Message):
        for select in nodes(message, ast.SelectExpression):
            ordinal = (
                isinstance(select.selector, ast.FunctionReference) and select.selector.id.name == "ORDINAL"
            )
            forms = {*(locale.ordinal_form if ordinal else locale.plural_form).tags, "other"}
            named = {
                variant.key.name for variant in select.variants if isinstance(variant.key, ast.Identifier)
            }
            if named <= PLURALS and named - forms:
                yield f"{message.id.name} has forms that the language never picks: {sorted(named - forms)}"


def unused(keys, code):
    """A key is used where it stands in quotes, or where a string with a gap in it begins as it does."""
    quoted = set(re.findall(r"""["'`]([a-z][\w-]*)["'`]""", code))
    begun = tuple(re.findall(r"""["'`]([a-z][\w-]*-)(?:\$?\{|["'] ~)""", code))
    return [key for key in keys if key not in quoted and not key.startswith(begun)]


def test_the_seven_languages_are_there():
    assert set(CODES) >= {"ar", "de", "en", "es", "fr", "ja", "pt-BR"}


@pytest.mark.parametrize("code", CODES)
def test_a_language_is_sound(code):
    assert list(faults(parts(code), Locale.parse(code, sep="-"))) == []


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_says_what_english_says(code):
    assert list(differences(parts("en"), parts(code))) == []


@pytest.mark.parametrize("code", CODES)
def test_the_servers_quick_cut_keeps_every_message_whole(code):
    for part, parsed in parts(code).items():
        cut = entries_of((FOLDER / code / f"{part}.ftl").read_text())
        again = entries("\n".join(cut.values()))
        assert len(again) == len(parsed)
        assert all(one.equals(other, ["comment", "span"]) for one, other in zip(again, parsed, strict=True))


def test_every_message_is_used():
    files = sources("static/js/**/*.js", "templates/**/*.html", "app/**/*.py", "engine/**/*.py")
    # Refusals are looked for one by one, so the line that makes their keys does not count.
    code = "\n".join(text for file, text in files.items() if file.name != "refused.py")
    keys = set(messages(parts("en"))) - refusal_keys() - {"language-locale"}
    assert unused(sorted(keys), code) == []


def test_every_key_in_a_template_is_a_message():
    """tsc does this for the scripts."""
    templates = "\n".join(sources("templates/**/*.html").values())
    keys = set(re.findall(r"""\b(?:t|rich)\(\s*["']([\w-]*\w)["']""", templates))
    assert len(keys) > 50
    assert keys - set(messages(parts("en"))) == set()


def test_the_checks_can_fail():
    english = {
        "a": entries("gone = x\nlap = <b>{ $n }</b>\nsuit = { $s ->\n [H] h\n *[S] s\n}\njoke =\n .a = x")
    }
    other = {"a": entries("lap = { $m }\nsuit = { $s ->\n *[S] s\n}\njoke = x\nmore = x")}
    assert len(list(differences(english, other))) == 6
    broken = "a = { b }\na = { -c }\nd = { ODD($n) }\ne = { $n ->\n [few] x\n *[other] y\n}\nf = {"
    assert len(list(faults({"a": entries(broken)}, Locale("de")))) == 6
    assert unused(["menu-home", "card-7", "idle"], 't("menu-home") + t(`card-${rank}`)') == ["idle"]
