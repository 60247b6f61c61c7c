import io
import json
import re
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from unittest.mock import Mock

import pytest
from tables import deal, nearly_stranded, nearly_won, played, shuttle, solution

from spiderqt import __version__
from spiderqt.api import DEAL
from spiderqt.cli.main import main
from spiderqt.engine.deals import daily_deal
from spiderqt.engine.notation import format_actions, format_position, parse_actions
from spiderqt.engine.position import replay
from spiderqt.store import spider_file
from spiderqt.ui.instance import Instance

PROGRAM = [sys.executable, "-m", "spiderqt"]


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*words, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def ask(run):
    def ask(*words, **settings):
        status, out, err = run(*words, "--json", **settings)
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return ask


def test_deal(run, ask):
    assert run("deal", "4-1") == (0, format_position(deal("4-1")), "")
    name = daily_deal(date(2027, 1, 31), 2)
    expected = {"game": str(name), "position": format_position(name.position())}
    assert ask("deal", "--daily", "2027-01-31", "--suits", 2) == [expected]


@pytest.mark.parametrize(("scoring", "score"), [("sun", 990), ("calm", None)])
def test_replay(ask, scoring, score):
    (end,) = ask("replay", "2-1", "-", "--scoring", scoring, stdin=format_actions(solution("2-1")))
    assert (end["won"], end["runs"], end["score"]) == (True, 8, score)


def test_a_saved_game_goes_on_from_where_it_stood(ask, tmp_path):
    file = tmp_path / "my game é.spider"
    file.write_text(spider_file.dumps(played("4-1", [DEAL])))
    (end,) = ask("replay", file, "-", stdin="deal")
    assert (end["score"], end["position"].count("stock")) == (498, 3)


def test_an_illegal_move_exits_with_1(run):
    message = "spiderqt: Move 2 (1>1) is illegal. The cards are already on that pile.\n"
    assert run("replay", "4-1", "-", stdin="deal 1>1") == (1, "", message)


@pytest.mark.parametrize("jobs", [1, 2])
def test_solve_answers_in_the_order_given(ask, jobs):
    answers = ask("solve", "4-3", "1-1..3", "--time", 300, "--jobs", jobs)
    assert [answer["game"] for answer in answers] == ["4-3", "1-1", "1-2", "1-3"]
    for answer in answers:
        assert answer["verdict"] == "winnable" and answer["seconds"] > 0
        assert replay(deal(answer["game"]), parse_actions(" ".join(answer["moves"]))).won


def test_the_other_verdicts_have_no_moves(ask):
    stranded = format_position(replay(nearly_stranded(), parse_actions("2>1")))
    answers = ask("solve", "-", stdin=stranded) + ask("solve", "4-1", "--nodes", 1)
    assert [(a["verdict"], a["moves"]) for a in answers] == [("lost", []), ("unknown", [])]


def test_a_single_solution_for_people_can_be_replayed(run):
    _, moves, _ = run("solve", "1-1")
    assert "# 1-1: won" in run("replay", "1-1", "-", stdin=moves)[1]


def test_several_games_end_with_a_summary(run):
    assert "Won 3 of 3 (100.0%; 95% interval 43.8% to 100.0%)" in run("solve", "1-1..3")[1]


def test_hint(ask):
    (answer,) = ask("hint", "-", "--strategy", "simple", stdin=format_position(nearly_won()))
    best = answer["hints"][0]
    assert (best["moves"], best["reason"]) == (["2>1"], "Complete the spades")


def test_autoplay_reports_what_it_played(ask):
    answers = ask("autoplay", "1-1", "4-1", "--strategy", "simple")
    assert [answer["won"] for answer in answers] == [True, False]
    for answer in answers:
        end = replay(deal(answer["game"]), parse_actions(" ".join(answer["moves"])))
        assert end.won == answer["won"]


def test_review(ask, run, tmp_path):
    file = tmp_path / "start.txt"
    file.write_text(format_position(nearly_stranded()))
    (answer,) = ask("review", file, "-", stdin="4>3 2>1")
    assert (answer["last_winnable"], answer["first_lost"]) == (1, 2)
    assert "until move 2 ended it" in run("review", file, "-", stdin="4>3 2>1")[1]
    (fair,) = ask("review", file, "-", "--fair", stdin="4>3 2>1")
    assert (fair["last_winnable"], fair["solution"], len(fair["odds"])) == (None, [], 3)
    (mistake,) = fair["deep"]
    assert (mistake["move"], mistake["theme"]) == (2, "way-on") and "A♠" in mistake["reason"]
    assert [move for stage in mistake["stages"] for move in stage["moves"]] == mistake["better"]
    assert (fair["mistakes"], fair["praise"]) == ([], []) and "no plain mistake" in fair["summary"]
    assert fair["accuracy"] == answer["accuracy"] < 100 and mistake["better"]


def test_insights_sums_up_saved_games_or_else_the_players_own(ask, launch, tmp_path):
    program, files = launch(), [tmp_path / f"{number}.spider" for number in (1, 2, 3)]
    for number, file in enumerate(files, 1):
        file.write_text(spider_file.dumps(game := played(f"2-{number}", [DEAL])))
        program.session.open(game)
    program.session.open(played("2-4", []))
    program.quit()
    (found,) = ask("insights", *files)
    assert (found["games"], found["habits"][0]["theme"]) == (3, "early-deal")
    assert found["strength"]["2"]["high"] < 0.3 and ask("insights") == [found]


def test_puzzles_are_listed_and_an_attempt_is_judged(ask, run):
    puzzle, *others = ask("puzzles", "list", "--theme", "complete-run")
    assert {each["theme"] for each in others} == {"complete-run"} and puzzle["goal"] == {"runs": 1}
    for moves, solved in ((puzzle["solution"], True), (puzzle["solution"][:-1], False)):
        (answer,) = ask("puzzles", "check", puzzle["id"], "-", stdin=" ".join(moves))
        assert (answer["id"], answer["solved"]) == (puzzle["id"], solved)
    assert answer["text"] == "Runs still to complete: 1."
    assert run("puzzles", "check", "none", "-")[::2] == (
        2,
        "spiderqt: There is no puzzle “none”.\n",
    )
    assert run("puzzles", "check", puzzle["id"], "-", stdin="1>1")[0] == 1


def test_a_hint_has_its_steps_and_odds_and_knows_a_dead_end(ask):
    (answer,) = ask("hint", "4-1")
    assert 0 < answer["odds"] < 1 and answer["dead_end"] is False
    (simple,) = ask("hint", "4-1", "--strategy", "simple")
    assert simple["odds"] is None
    assert all(len(h["steps"]) == len(h["moves"]) for h in answer["hints"] + simple["hints"])
    assert ask("hint", "-", stdin=format_position(shuttle()))[0]["dead_end"] is True


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("deal 3-1", "1, 2 or 4 suits"),
        ("deal", "either a deal name or --daily"),
        ("deal --daily 2027-02-30 --suits 1", "not a date"),
        ("solve 4-1 4-9..2", "rising range"),
        ("solve 4-1..", "not a deal name"),
        ("solve nowhere.txt", "neither a deal name"),
        ("solve .", "folder"),
        ("solve nowhere*.txt", "No file matches"),
        ("solve - -", "only once"),
        ("solve -", "standard input: It is empty"),
        ("solve 4-1 --time nan", "number of seconds"),
        ("solve 4-1 --jobs 0", "whole number"),
        ("solve 4-1 --solver none", "Choose from beam"),
        ("hint 4-1 --strategy none", "simple"),
        ("replay 4-1..2 -", "one game"),
        ("replay 4-1 nowhere.txt", "nowhere.txt: There is no such file."),
        ("replay 4-1 - --scoring none", "classic"),
        ("slove 4-1", "unrecognized"),
        ("4-1 --daily", "not both"),
        ("4-1 --suits 2", "does not match"),
    ],
)
def test_bad_input_gets_one_line_and_exits_with_2(run, words, cause):
    status, out, err = run(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_wildcards_are_expanded_where_the_shell_does_not(ask, tmp_path):
    (folder := tmp_path / "deals [new]").mkdir()
    for name in ("b.txt", "a.txt", "c.spider"):
        (folder / name).write_text(format_position(nearly_won()))
    games = [answer["game"] for answer in ask("solve", folder / "*.txt")]
    assert games == [str(folder / "a.txt"), str(folder / "b.txt")]


def test_the_relaxed_rule_comes_from_the_flag_or_the_position(ask, run, tmp_path):
    (file := tmp_path / "gap.txt").write_text(format_position(nearly_stranded()))
    assert run("replay", file, "-", stdin="deal")[0] == 1
    (end,) = ask("replay", file, "-", "--relaxed", stdin="2>1")
    assert end["position"].endswith("rules: relaxed\n")
    strict = end["position"].removesuffix("rules: relaxed\n")
    for words, text in [(["--relaxed"], strict), ([], end["position"])]:
        assert ask("solve", "-", *words, stdin=text)[0]["verdict"] == "winnable"
        assert ask("autoplay", "-", *words, stdin=text)[0]["won"]
        assert ask("hint", "-", *words, stdin=text)[0]["hints"]
        file.write_text(text)
        assert ask("review", file, *words)[0]["last_winnable"] == 0


def test_only_hint_does_without_the_hidden_cards(ask, run):
    full = format_position(deal("2-1"))
    typed = re.sub(r"\w+(?=[ \w]*\|)", "??", full.partition("stock")[0]) + "stock: 5 rows"
    assert ask("hint", "-", stdin=typed) == ask("hint", "-", stdin=full)
    for words in (["solve", "-"], ["autoplay", "-"], ["review", "-"], ["-"]):
        status, _, err = run(*words, stdin=typed)
        assert status == 2 and "unknown cards" in err


def test_running_out_of_memory_gets_one_line(run, monkeypatch):
    monkeypatch.setattr("spiderqt.cli.games.parse_actions", Mock(side_effect=MemoryError))
    assert run("replay", "4-1", "-") == (1, "", "spiderqt: There is not enough memory for that.\n")


def test_a_file_over_the_limit_is_refused(run, tmp_path):
    (tmp_path / "big").write_bytes(b"deal " * 900_000)
    assert run("replay", "4-1", tmp_path / "big")[::2] == (
        2,
        f"spiderqt: {tmp_path / 'big'}: The file is larger than the limit of 4 MB.\n",
    )


def test_commands_need_no_qt_and_pipe_utf_8(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *PROGRAM[1:], "hint", "4-1"], capture_output=True
    )
    assert done.returncode == 0 and set("♠♥♦♣") & set(done.stdout.decode())
    assert b"spiderqt.cli.searches" in done.stderr and b"PySide6" not in done.stderr


def test_version():
    assert (
        subprocess.check_output([*PROGRAM, "--version"], text=True) == f"SpiderQt {__version__}\n"
    )


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_an_endless_range_quietly(jobs):
    command = [*PROGRAM, "solve", f"1-1..{2**63 - 1}", "--jobs", jobs]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"1-1: winnable")
        process.send_signal(signal.SIGINT)
        try:
            assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)
        finally:
            process.kill()


def test_ctrl_c_waits_until_the_pool_has_let_go_of_its_locks(run, monkeypatch):
    submit, submitted = ProcessPoolExecutor.submit, []

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        submitted.append(submit(*arguments))
        return submitted[-1]

    monkeypatch.setattr(ProcessPoolExecutor, "submit", interrupted)
    assert (run("solve", "1-1..9", "--jobs", 2)[0], len(submitted)) == (130, 1)


def test_data_is_exported_restored_and_listed(ask, launch, tmp_path, monkeypatch):
    program = launch()
    program.session.open(lost := played("1-1", [DEAL]))
    program.session.open(playing := played("1-2", [DEAL, DEAL]))
    program.quit()
    ask("data", "export", tmp_path / "mine.db")
    monkeypatch.setenv("SPIDERQT_HOME", str(tmp_path / "other"))
    for added, known in ((2, 0), (0, 2)):
        counts = {"added": added, "known": known, "unreadable": 0, "damaged": False}
        counts |= {"art": [], "to_install": []}
        assert ask("data", "restore", tmp_path / "mine.db") == [counts]
    assert ask("data", "games") == [
        {"id": lost.id, "start": "1-1", "state": "lost", "moves": ["deal"]},
        {"id": playing.id, "start": "1-2", "state": "playing", "moves": ["deal", "deal"]},
    ]


def test_a_damaged_export_restores_what_it_can_and_fails(run, launch, tmp_path):
    program = launch(tmp_path / "old")
    program.session.open(played("1-1", [DEAL]))
    program.store.export(file := tmp_path / "mine.db")
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    status, out, _ = run("data", "restore", file)
    assert status == 1 and "1 game has arrived" in out and "damaged" in out
    assert run("data", "restore", tmp_path / "none.db")[0] == 2


def test_data_is_not_restored_behind_the_windows_back(run, player_folder, tmp_path):
    window = Instance(player_folder)
    assert not window.is_held_by_another()
    status, _, err = run("data", "restore", tmp_path / "mine.db")
    window.release()
    assert status == 1 and "Close the SpiderQt window" in err


def test_a_game_past_the_limit_is_not_reviewed_and_not_even_replayed(run, monkeypatch):
    monkeypatch.setattr("spiderqt.review.fair.MOST_MOVES", 2)
    saved = spider_file.dumps(played("4-1", [DEAL] * 3))
    assert run("hint", "-", stdin=saved)[0] == 0
    monkeypatch.setattr("spiderqt.store.record.replay_steps", None)
    for words, text in ((["-"], saved), (["4-1", "-"], "deal deal deal")):
        status, _, err = run("review", *words, stdin=text)
        assert status == 2 and "The limit is 2 moves" in err
