import pytest
from tables import SPADES, deal, endgame, played, solution

from spiderqt.api import DEAL, Move
from spiderqt.engine.notation import format_actions, format_position, parse_actions, parse_position
from spiderqt.engine.text import BadInput
from spiderqt.files import decode

CLEAN = format_position(deal("4-1"))
SYMBOLS = CLEAN.translate(str.maketrans("SHDC", "♠♥♦♣"))
VARIANTS = {
    "tens": CLEAN.replace("10S", "TS").encode(),
    "lower case": CLEAN.lower().encode(),
    "upper case": CLEAN.upper().encode(),
    "symbols": SYMBOLS.encode(),
    "emoji": SYMBOLS.replace("♥", "♥\ufe0f").encode(),
    "commas": CLEAN.replace(" ", ", ").encode(),
    "tabs": CLEAN.replace(" ", "\t").encode(),
    "no-break spaces": CLEAN.replace(" ", "\xa0").encode(),
    "tight bars": CLEAN.replace(" | ", "|").encode(),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": SYMBOLS.encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-be"),
    "blank lines": CLEAN.replace("\n", "\n\n \n").encode(),
    "title": f"Deal: Zoë's best\n{CLEAN}".encode("cp1252"),
    "comments": CLEAN.replace("\n", " # 5S: hm\n").encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_position_reads_as_people_save_it(variant):
    assert format_position(parse_position(decode(VARIANTS[variant]))) == CLEAN


def test_every_position_of_a_game_round_trips():
    game = played("2-3", solution("2-3"))
    for step in game.history.steps[:-1]:
        parsed = parse_position(format_position(step.position))
        assert parsed == step.position
        assert len(parsed.completed) == len(step.position.completed)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no position found"),
        (CLEAN.replace("7:", "11:"), "line 7: there is no pile 11"),
        (CLEAN.replace("7:", "6:"), "line 7: pile 6 is given twice"),
        (CLEAN.replace("\n7:", "\n#"), "pile 7 is missing"),
        (CLEAN.replace("\n7:", "\nseven"), "line 7: expected"),
        (CLEAN.replace("2:", "2: 1S"), "line 2: '1S' is not a card"),
        (CLEAN.replace("2:", "2: |"), "line 2: a pile has at most one bar"),
        (CLEAN.replace("2:", "2: 7H"), r"lines .*2.*: three 7♥, but two of every other heart"),
        (CLEAN.replace("3D", "", 1), "one 3♦, but two of every other diamond"),
        (CLEAN.replace("stock:", "stock: AS", 1), "line 11: a stock row has 10 cards, not 11"),
        (CLEAN.replace("2:", f"2: AS {SPADES}"), "more than 104 cards"),
        ("\n".join(f"{n}:" for n in range(1, 11)), "no cards"),
        ("1: 5S |", "line 1: pile 1 has only face-down cards"),
        (f"1: {SPADES} AS", "line 1: pile 1 holds a finished run"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_position_names_line_and_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_position(text)


@pytest.mark.parametrize(
    ("suits", "level"), [("S", 1), ("SSSSS", 1), ("SH", 2), ("SD", 4), ("CCCCCCCC", 1), ("DDDC", 2)]
)
def test_missing_cards_are_completed_runs(suits, level):
    position = endgame(*(f"AS {SPADES}".replace("S", suit) for suit in suits))
    assert (position.suits, len(position.completed)) == (level, 8 - len(suits))


def test_moves_read_as_typed_and_print_one_way():
    actions = parse_actions("3>7, 10 > 1X4\r\nDEAL # then\n2->3x1")
    assert actions == [Move(2, 6), Move(9, 0, 4), DEAL, Move(1, 2)]
    assert format_actions(actions) == "3>7 10>1x4 deal 2>3"


@pytest.mark.parametrize("word", ["3-7", "0>1", "1>11", "1>2x0", "1>2x", "dael", "1>" + "9" * 5000])
def test_a_bad_move_names_its_line(word):
    with pytest.raises(BadInput, match=r"^line 2: '.{1,90}$"):
        parse_actions(f"deal\n{word}")
