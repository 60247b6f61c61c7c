"""Every plugin that there is, and which of them holds each provider's name."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from spiderqt import __version__
from spiderqt.engine.text import BadInput, quote
from spiderqt.host.bundled import Bundled
from spiderqt.host.guest import Guest
from spiderqt.host.kinds import KINDS, Kind, P
from spiderqt.host.shelf import Offer, Plugin, Shelf

BUNDLED_NAME = "spiderqt"


class Claim(NamedTuple):
    guest: Guest
    offer: Offer


class Catalogue:
    """Only `survey` runs a plugin's code. The rest works from the records on the shelf."""

    def __init__(self, shelf: Shelf, third_party: bool) -> None:
        self.shelf = shelf
        self.third_party = third_party
        self.bundled = Bundled()
        self._guests: dict[str, Guest] | None = None
        self._lock = threading.RLock()

    def claim(self, kind: Kind[P], name: str | None) -> Claim | None:
        """The third party's provider of that name, from a plugin that works if there is one."""
        if name is None or not self.third_party or self.bundled.find(kind, name):
            return None
        claims = [claim for claim in self._claims(kind) if claim.offer.name == name]
        return min(claims, key=lambda claim: not claim.guest.plugin.enabled, default=None)

    def providers(self, kind: Kind[P]) -> list[P]:
        providers = self.bundled.providers(kind)
        for claim in self._claims(kind):
            plugin = claim.guest.plugin
            works = plugin.enabled and not plugin.failure
            if works and claim == self.claim(kind, claim.offer.name):
                providers.append(claim.guest.provider(claim.offer))
        return providers

    def plugins(self) -> list[Plugin]:
        """The game itself, then the others. An offer whose name is taken shows as failed."""
        offers = tuple(
            Offer(kind.name, each.name, each.title, {"description": each.description})
            for kind in KINDS
            for each in self.bundled.providers(kind)
        )
        listed = [Plugin(BUNDLED_NAME, __version__, "SpiderQt", offers=offers)]
        for guest in self._all().values():
            plugin = guest.plugin
            for offer, cause in clashes(plugin, listed):
                plugin = plugin.with_failure(offer.kind, offer.name, cause)
            listed.append(plugin)
        return listed

    def named(self, name: str) -> Plugin:
        """The third party's plugin of that name, or the only one with a provider of that name."""
        from packaging.utils import canonicalize_name

        plugins = [guest.plugin for guest in self._all().values()]
        matches = [plugin for plugin in plugins if plugin.name == canonicalize_name(name)]
        matches = matches or [p for p in plugins if any(o.name == name for o in p.offers)]
        if len(matches) == 1:
            return matches[0]
        if name == BUNDLED_NAME or any(self.bundled.find(kind, name) for kind in KINDS):
            raise BadInput(f"{quote(name)} comes with SpiderQt, and stays")
        known = ", ".join(plugin.name for plugin in plugins) or "none"
        raise BadInput(f"no plugin is named {quote(name)}; installed: {known}")

    def rescan(self) -> None:
        """Takes in what pip or another process has installed, changed or removed."""
        from spiderqt.host.distributions import pip_plugins

        from_pip = pip_plugins() if self.shelf.with_pip else {}
        with self._lock:
            plugins = {}
            for record in self.shelf.read():
                found = from_pip.get(record.name)
                if record.folder or not (record.from_pip or found):
                    plugins[record.name] = record
                elif found:
                    plugins[record.name] = self._carry_over(record, found)
            plugins |= {name: found for name, found in from_pip.items() if name not in plugins}
            before, self._guests = dict(self._all()), {}
            for name, plugin in plugins.items():
                same = name in before and before[name].plugin == plugin
                self._guests[name] = before.pop(name) if same else Guest(plugin, self.shelf)
        for guest in before.values():
            guest.close()

    def survey(self, only: str | None = None) -> None:
        """Loads each enabled plugin in a worker, to learn what it offers or why it fails."""
        for name, guest in self._all().items():
            if self.third_party and only in (None, name):
                guest.survey()

    def close(self) -> None:
        self.third_party = False
        for guest in (self._guests or {}).values():
            guest.close()

    def _all(self) -> dict[str, Guest]:
        with self._lock:
            if self._guests is None:
                self._guests = {each.name: Guest(each, self.shelf) for each in self.shelf.read()}
            return self._guests

    def _claims(self, kind: Kind[P]) -> Iterator[Claim]:
        for guest in self._all().values():
            yield from (Claim(guest, o) for o in guest.plugin.offers if o.kind == kind.name)

    def _carry_over(self, record: Plugin, found: Plugin) -> Plugin:
        if (record.version, record.modules) == (found.version, found.modules):
            return record
        # A new release gets another chance, unless it was the player who disabled the old one.
        upgraded = replace(found, enabled=record.enabled or bool(record.failure))
        self.shelf.update(record, upgraded)
        return upgraded


def clashes(plugin: Plugin, others: list[Plugin]) -> Iterator[tuple[Offer, str]]:
    """Each offer of the plugin whose name an enabled other has taken, and a clause to say so."""
    for other in others:
        if other.enabled and other.name != plugin.name:
            taken = {(offer.kind, offer.name) for offer in other.offers}
            for offer in plugin.offers:
                if (offer.kind, offer.name) in taken:
                    yield offer, f"the {offer.kind} name “{offer.name}” is taken by {other.name}"
