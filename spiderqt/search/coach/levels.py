"""The network that ships for each level."""

from functools import cache
from importlib.resources import files

from spiderqt.search.coach.network import Network


@cache
def network_for(suits: int) -> Network:
    return Network((files(__package__) / "networks" / f"{suits}-suit.bin").read_bytes())
