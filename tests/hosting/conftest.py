import pytest

from tests.support.process import Server


@pytest.fixture(scope="module")
def configured(request, tmp_path_factory):
    """One server for a whole file, started with that file's `FLAGS`."""
    running = Server(tmp_path_factory.mktemp("configured"), *request.module.FLAGS.split()).start()
    yield running
    running.stop()
    assert "Traceback" not in running.output, running.output
