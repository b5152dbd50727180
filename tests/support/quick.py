"""`--quick`: the tests that need no browser, no other database and no server of their own."""

from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
PLACES = [
    TESTS / place for place in ("app", "engine", "js", "languages", "test_docs.py", "hosting/test_docs.py")
]
SLOW_FIXTURES = {"new_server", "postgres_server", "redis", "new_nginx"}


def seeds(count, quick):
    """For `parametrize`: only the first few are in the quick tier."""
    return [pytest.param(seed, marks=() if seed < quick else pytest.mark.slow) for seed in range(count)]


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="run only the quick tier, which takes under a minute"
    )


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "slow: left out of --quick, for a reason that its fixtures do not show"
    )


def pytest_ignore_collect(collection_path, config):
    """Even importing the others would cost seconds."""
    near = any(
        collection_path.is_relative_to(place) or place.is_relative_to(collection_path) for place in PLACES
    )
    return True if config.getoption("quick") and not near else None


def is_slow(item):
    return bool(item.get_closest_marker("slow") or SLOW_FIXTURES & set(item.fixturenames))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]
