"""The recipe for the coach's networks, at a tiny size and on the CPU."""

import numpy as np
import pytest

from spiderqt.search.coach.guide import NARROW_GUIDE
from spiderqt.search.coach.models import Model
from spiderqt.search.coach.network import VALUE_SCALE, Network
from spiderqt.search.coach.search import Search
from training import calibration, library
from training.recipe import Level, Recipe

torch = pytest.importorskip("torch", reason="see Training in docs/coach.md")

from training import rounds  # noqa: E402
from training.learner import Learner, Net, first_guess  # noqa: E402
from training.lessons import Memory, Tutor, win_rate  # noqa: E402
from training.networks import make  # noqa: E402
from training.selfplay import PLAYING, Games  # noqa: E402

LEVELS = (
    *(Level(suits, 2, 2, 0.001, 1, 0.5, 0.5, range(0)) for suits in (4, 2)),
    Level(1, 2, 2, 0.001, 1, 0.5, 0.5, range(1, 2), range(2, 3)),
)
TINY = Recipe(LEVELS, games=8, nodes=200, batch=32, memory=1000)


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    return library.build("cpu", tmp_path_factory.mktemp("library"))


@pytest.fixture(autouse=True)
def seeded():
    torch.set_num_threads(1)
    torch.manual_seed(0)


def by_first_guess(features, phases):
    return features.float() @ first_guess()


def parts_of(game):
    """The piles, rows left, relaxed rule and unseen cards of a row of `Games.tables`."""
    game = game.tolist()
    piles = [(game[2 + n], bytes(game[86 + 104 * n :][: game[12 + n]])) for n in range(10)]
    return piles, game[0], game[1], bytes(game[22:86])


def test_it_makes_every_network_from_nothing(tmp_path):
    make(TINY, "cpu", tmp_path / "work", tmp_path)
    made = [(tmp_path / f"{suits}-suit.bin").read_bytes() for suits in (4, 2, 1)]
    models = [Model.from_bytes(data) for data in made]
    assert [model.suits for model in models] == [4, 2, 1]
    assert len({model.weights for model in models}) == 3
    played = calibration.read_games(tmp_path / "work/1-suit.jsonl")
    assert [(game["game"], "moves" in game) for game in played] == [("1-1", True), ("1-2", False)]
    make(TINY, "cpu", tmp_path / "work", tmp_path)
    assert (tmp_path / "1-suit.bin").read_bytes() == made[-1]


def test_a_stopped_run_goes_on_from_its_network(compiled, tmp_path, capsys):
    games, file = Games(compiled, 4, 8, "cpu"), tmp_path / "net.pt"
    stopped = rounds.train(TINY, LEVELS[0], games, None, file)
    resumed = rounds.train(TINY, LEVELS[0]._replace(rounds=3), games, None, file)
    assert "round 3" in capsys.readouterr().out
    assert 0 < (resumed.inputs - stopped.inputs).abs().max() < 0.01


def test_the_kernel_sees_and_values_a_table_as_training_does(compiled):
    games, net = Games(compiled, 2, 16, "cpu"), Net()
    net.begin(Tutor(games, 0, 0.5).play(by_first_guess, 200, 40).features)
    search, compared = Search(Network(net.packed()), NARROW_GUIDE, 1), 0
    for _ in range(40):
        # With so much noise the games stray, and then they stop on the very table that was judged.
        turn = games.play_turn(net.judge(), 200, torch.full((16,), 9.0))
        values = net(turn.features, turn.phase).tolist()
        for number in (turn.strayed & (turn.state == PLAYING)).nonzero().flatten().tolist():
            piles, rows, relaxed, unseen = parts_of(games.tables[number])
            assert sum(unseen) == 10 * rows + sum(hidden for hidden, _ in piles)
            search.start(piles, rows, relaxed, unseen, False)
            assert search.features(0) == (bytes(turn.features[number]), turn.phase[number])
            assert search.value(0) / VALUE_SCALE == pytest.approx(values[number], abs=0.06)
            compared += 1
        games.restart(turn.state != PLAYING)
    assert compared > 200


def test_the_first_guess_wins_games_that_a_contrary_judge_loses(compiled):
    games = Games(compiled, 1, 16, "cpu")
    assert win_rate(games, by_first_guess, 500) > 0.7
    assert win_rate(games, lambda *table: -by_first_guess(*table), 500) < 0.3


def test_study_cuts_the_error_on_other_games(compiled):
    seen, unseen = (
        Tutor(Games(compiled, 4, 96, "cpu"), 0.3, 0.5).play(by_first_guess, 200, 40)
        for _ in range(2)
    )
    net, memory = Net(), Memory(len(seen.targets), "cpu")
    net.begin(seen.features)
    memory.add(seen)
    learner = Learner(net, 512, 1)
    learner.rate.fill_(0.001)

    def error():
        return (net(unseen.features, unseen.phases).sigmoid() - unseen.targets).square().mean()

    before = error()
    for _ in range(20):
        learner.study(*memory.sample(512, memory.count))
    assert error() < 0.8 * before


def test_calibration_finds_a_known_bias():
    rng = np.random.default_rng(0)
    values, rows = rng.normal(0, 2, 20_000), rng.integers(6, size=20_000)
    won = rng.random(20_000) < 1 / (1 + np.exp(-(0.8 * values + 0.5 + 0.1 * rows)))
    fitted = calibration.fit(zip(values, [1] * 20_000, rows, won, strict=True))
    assert fitted == pytest.approx((0.8, 0.5, 0.1), abs=0.06)
