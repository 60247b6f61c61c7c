import json

import pytest
from tables import deal, nearly_won, played, solution

from spiderqt.api import DEAL
from spiderqt.cli.main import main
from spiderqt.engine.notation import format_position
from spiderqt.store import spider_file


@pytest.fixture
def ask(capsys):
    def ask(*words):
        assert main([*map(str, words), "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return ask


def test_a_name_its_position_and_a_game_of_it_have_one_grade(ask, tmp_path):
    (tmp_path / "deal.txt").write_text(format_position(deal("2-2")))
    (tmp_path / "game.spider").write_text(spider_file.dumps(played("2-2", [DEAL])))
    answers = ask("grade", "2-1..2", tmp_path / "deal.txt", tmp_path / "game.spider")
    assert answers[0] == {"game": "2-1", "grade": "medium"}
    assert [each["grade"] for each in answers[1:]] == ["expert"] * 3


@pytest.mark.parametrize(("suits", "grade"), [(1, "expert"), (2, "easy"), (4, "hard")])
def test_a_drawn_deal_is_winnable_and_of_its_grade(ask, suits, grade):
    (drawn,) = ask("deal", "--suits", suits, "--grade", grade)
    assert drawn["position"] == format_position(deal(drawn["game"]))
    assert drawn["grade"] == ask("grade", drawn["game"])[0]["grade"] == grade
    assert deal(drawn["game"]).suits == suits and solution(drawn["game"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("grade late.txt", "late.txt: Only a whole deal"),
        ("deal --grade easy", "--suits N"),
        ("deal 1-1 --suits 1 --grade easy", "no name or date"),
        ("deal --suits 1 --grade kind", "easy"),
        ("--daily --relaxed", "always strict"),
    ],
)
def test_bad_input_names_its_cause(capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "late.txt").write_text(format_position(nearly_won()))
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err
