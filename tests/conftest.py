import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.process import Server

pytest.register_assert_rewrite("tests.browser.support")
pytest_plugins = ["tests.support.services", "tests.support.nginx", "tests.support.quick"]

try:
    import psycopg  # noqa: F401
except ImportError:
    collect_ignore = ["cluster", "hosting/test_fault_run.py"]

    def pytest_report_header():
        return f"LEFT OUT, since PostgreSQL's driver is missing: {', '.join(collect_ignore)}"


settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for the tests that leave it running."""
    shared = Server(tmp_path_factory.mktemp("server")).start()
    yield shared
    shared.stop()
    assert "Traceback" not in shared.output, shared.output


@pytest.fixture
def new_server(tmp_path):
    """Starts servers of the test's own, given flags of `speedway serve`."""
    servers = []

    def make(*flags, start=True, **options):
        servers.append(Server(tmp_path / f"server-{len(servers)}", *flags, **options))
        return servers[-1].start() if start else servers[-1]

    yield make
    for own in servers:
        own.stop()
    for own in servers:
        assert not own.process or "Traceback" not in own.output, own.output


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "posix: needs signals, file modes, names or programs that Windows lacks"
    )


def pytest_runtest_setup(item):
    if os.name != "posix" and item.get_closest_marker("posix"):
        pytest.skip("Windows lacks what this needs")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so there a skipped test is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report
