import csv
import io
import re

from spiderqt.progress.results import Result
from spiderqt.progress.statistics import Summary, write_csv

WIN = Result(
    "a",
    "2027-01-31T10:00:00+01:00",
    4,
    "4-12",
    None,
    True,
    False,
    True,
    "classic",
    1100,
    200,
    600,
    0,
)


def test_assisted_wins_set_no_record_and_written_positions_do_not_count():
    summary = Summary.of(
        [
            WIN,
            WIN._replace(assisted=True, score=1200, moves=100, seconds=1),
            WIN._replace(deal=None, score=1299, moves=1, seconds=1),
            WIN._replace(won=False, moves=3),
            WIN._replace(scoring="sun", score=990, moves=190),
            WIN._replace(scoring="calm", score=None, seconds=500),
        ]
    )
    assert summary == Summary(5, 4, 1, 2, 2, {"classic": 1100, "sun": 990}, 190, 500)


def test_a_result_names_the_records_that_it_beats():
    summary = Summary.of([WIN])
    assert summary.add(WIN) == []
    assert summary.add(WIN._replace(score=1101, seconds=599)) == ["score", "time"]


def test_text_stays_text_in_a_spreadsheet():
    stream = io.StringIO()
    write_csv([WIN._replace(scoring='=SUM(1,"2")', score=-5, won=1, assisted=0)], stream)
    (row,) = csv.DictReader(io.StringIO(stream.getvalue()))
    assert (row["deal"], row["scoring"], row["score"]) == ("'4-12", '\'=SUM(1,"2")', "-5")
    assert (row["won"], row["assisted"]) == ("yes", "no")


def test_text_stays_text_where_cells_end_at_semicolons():
    stream = io.StringIO()
    write_csv([WIN._replace(scoring='a;=1+1;"-2\t@b\n+3')], stream)
    cells = re.split(r"[;\t\n]", stream.getvalue().strip())
    assert [cell[:2] for cell in cells[2:]] == ["'=", "'\"", "'@", "'+"]


def test_an_assisted_loss_is_no_assisted_win():
    assert Summary.of([WIN._replace(won=False, assisted=True)]) == Summary(played=1)
