import pytest

from tests.support.operating import OPERATED, Operator
from tests.support.process import Server


@pytest.fixture(scope="module")
def operator(tmp_path_factory):
    """Of a server that the tests of one file share."""
    shared = Server(tmp_path_factory.mktemp("operated"), *OPERATED).start()
    yield Operator(shared)
    shared.stop()
    assert "Traceback" not in shared.output, shared.output
