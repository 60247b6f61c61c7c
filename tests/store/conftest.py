import pytest

from spiderqt.store.keeper import Keeper
from spiderqt.store.store import Store


@pytest.fixture
def launch(player_folder):
    """Opens the player's data as the program does, closing what was open before."""
    stores = []

    def launch():
        if stores:
            stores.pop().close()
        stores.append(Store(player_folder))
        return stores[0], Keeper(stores[0], lambda game: 500 - game.tally().moves)

    yield launch
    for store in stores:
        store.close()
