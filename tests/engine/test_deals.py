import hashlib
from collections import Counter

import pytest
from tables import deal

from spiderqt.engine.deals import LAST_CLASSIC, DealName
from spiderqt.engine.notation import format_position
from spiderqt.engine.text import BadInput

# These digests are promises to players. A change that breaks one is a bug in the change.
FIRST_HUNDRED_CLASSIC = {1: "80d4d57f947d6262", 2: "9d1cc94d52103bf7", 4: "0e9dc6928e11d866"}
UNBIASED = {
    "1-32001": "0435a2f08182f807",
    "2-123456789012": "8b48a258edb992d7",
    "4-32001": "ad25124f46119b03",
    "4-9223372036854775807": "6b64b4643094495e",
}


def digest(*names):
    text = "".join(format_position(deal(name)) for name in names)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize(("suits", "expected"), FIRST_HUNDRED_CLASSIC.items())
def test_classic_deals_never_change(suits, expected):
    assert digest(*(f"{suits}-{number}" for number in range(1, 101))) == expected


@pytest.mark.parametrize(("name", "expected"), UNBIASED.items())
def test_unbiased_deals_never_change(name, expected):
    assert digest(name) == expected


@pytest.mark.parametrize("name", ["1-1", "4-32000", "2-32001"])
def test_the_first_four_piles_get_six_cards(name):
    position = deal(name)
    assert [(len(p.down), len(p.up)) for p in position.piles] == [(5, 1)] * 4 + [(4, 1)] * 6
    assert [len(row) for row in position.stock] == [10] * 5


def test_the_shuffle_favours_no_card():
    positions = [deal(f"4-{40000 + number}") for number in range(2600)]
    for pick in (lambda p: p.piles[0].down[0], lambda p: p.stock[-1][-1]):
        counts = Counter(map(pick, positions))
        chi_square = sum((count - 50) ** 2 / 50 for count in counts.values())
        # The 99.9th percentile for 51 degrees of freedom.
        assert len(counts) == 52 and chi_square < 88


def test_random_deals_are_not_classic():
    assert all(DealName.random(2).number > LAST_CLASSIC for _ in range(50))


@pytest.mark.parametrize("text", [" 4-14934\n", "4 - 14934", "4\u201314934", "\uff14-014934"])
def test_names_are_read_as_typed(text):
    assert str(DealName.parse(text)) == "4-14934"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3-1", "1, 2 or 4"),
        ("4-0", "from 1"),
        (f"4-{2**63}", "from 1"),
        ("4-" + "9" * 9999, "not a"),
    ],
    ids=["suits", "zero", "too high", "very long"],
)
def test_a_bad_name_gives_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        DealName.parse(text)
