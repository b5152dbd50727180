"""Who gets in."""

import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from urllib.parse import quote

import pytest

from app.web.admin.routes import router
from tests.hosting.support import succeeds
from tests.support.guests import error_code, open_party
from tests.support.operating import PASSWORD, Operator

ROUTES = [
    (method, route.path.removeprefix("/api/admin")) for route in router.routes for method in route.methods
]


def test_the_version_is_printed():
    assert succeeds("--version") == f"Schmorter Speedway {version('schmorter-speedway')}\n"


def test_nothing_is_there_without_the_setting(server):
    assert server.http.get("/admin").status_code == 404
    assert "/api/admin" not in server.http.get("/openapi.json").text
    for method, route in ROUTES:
        assert error_code(Operator(server).ask(method, route)) == (404, "not_found")


@pytest.mark.parametrize(("method", "route"), ROUTES)
def test_every_route_takes_the_password_and_no_other_sites_page(operator, method, route):
    party = open_party(operator.server)
    route = route.format(code=party.code)
    assert error_code(operator.server.http.request(method, f"/api/admin{route}")) == (401, "bad_token")
    assert error_code(Operator(operator.server, party.host.token).ask(method, route)) == (401, "bad_token")
    foreign = {"Origin": "https://elsewhere.example"}
    assert error_code(operator.ask(method, route, foreign)) == (403, "cross_site")
    assert "access-control-allow-origin" not in operator.ask("OPTIONS", route, foreign).headers
    assert party.get("").status_code == 200


def test_the_page_holds_no_secret_and_cannot_be_framed(operator):
    page = operator.server.http.get("/admin")
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
    assert PASSWORD not in page.text + operator.server.output
    assert not operator.ask("GET", "/overview").cookies


def test_wrong_passwords_are_slowed_and_the_operator_still_gets_in(new_server):
    password = "Straße 100% 終わり"
    server = new_server("--admin-password", password, "--admin-rate", "3/hour")
    for _ in range(5):
        Operator(server, password).overview()
    began = time.monotonic()
    with ThreadPoolExecutor(5) as threads:
        guesses = threads.map(lambda n: Operator(server, f"guess {n}").ask("GET", "/rooms"), range(5))
        assert {guess.status_code for guess in guesses} == {401}
    assert time.monotonic() - began >= 2
    # Were the right one any quicker, a guesser would not need to wait for the answer.
    began = time.monotonic()
    assert server.http.get("/api/admin/rooms", headers={"Speedway-Token": quote(password)}).status_code == 200
    assert time.monotonic() - began >= 1
