import pytest

from tests.support.process import eventually


@pytest.fixture
def start_pair(new_server, postgres, redis):
    """Starts two servers at once on one PostgreSQL and one Redis."""

    def start(*flags, database=postgres, **options):
        shared = ("--database-url", database, "--redis-url", redis.url, *flags)
        servers = [new_server(*shared, start=False, **options).launch() for _ in range(2)]
        for server in servers:
            server.wait_until_ready()
            eventually(lambda server=server: "Connected to Redis" in server.output)
        return servers

    return start
