import csv
import io

import pytest

from app.web.spreadsheet import as_text
from tests.support.clubs import open_club, play_evening, results

MORE_THAN_TEXT = ["=1+1", "+A1", "-A1", "@SUM(A1)", "＝A1", "\t=A1", "'x", "#N/A", "007", "1e5", "1/2", "٣"]
MORE_THAN_TEXT += ["5%", "$5", "3 pm", "March 1", "1-Okt", "TRUE", "falsch"]


@pytest.mark.parametrize("name", MORE_THAN_TEXT)
def test_what_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Ann", "Ann 2", "2Fast", "May", "Jean-Luc", "花子", "ليلى", "Trueman"])
def test_other_names_stay_as_they_are(name):
    assert as_text(name) == name


def test_the_table_downloads_in_any_script_with_the_readers_separator(server):
    party = open_club(server)
    cells = {"=1+1": "'=1+1", '花子,"x";=A1': '花子,"x";=A1', "ليلى": "ليلى"}
    for guest, name in zip(party.guests, cells, strict=True):
        guest.do("rename", name=name)
    party.host.do("name_club", name='木曜 "x"')
    play_evening(party)
    wanted = [
        [cells[row["name"]], *(row[key] for key in ("place", "evenings", "wins", "points"))]
        for row in results(party)["table"]
    ]
    party.host.do("end_season")

    for language, separator in (("en", ","), ("de", ";")):
        response = party.get("/results.csv", season=1, lang=language)
        assert response.content.startswith(b"\xef\xbb\xbf")
        text = io.StringIO(response.content.decode("utf-8-sig"))
        assert list(csv.reader(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC))[1:] == wanted
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.headers["content-disposition"].endswith(f"''%E6%9C%A8%E6%9B%9C-x-{party.code}-1.csv")
    assert party.get("/results.csv").text == '\ufeff"Driver","Place","Evenings","Wins","Points"\r\n'
    assert party.get("/results.csv", season=3).is_client_error
