"""Released plugins rely on every line of tests/compat/plugins/api-*.txt. The API may only grow."""

import inspect
import re
import subprocess
import sys
from dataclasses import is_dataclass
from enum import Enum
from importlib.resources import files
from pathlib import Path

import pytest

from spiderqt import api
from spiderqt.engine.position import Pile
from spiderqt.engine.view import PileView
from spiderqt.host.hookspecs import new_manager

TESTS = Path(__file__).parent


def signature(name, function):
    """Without the annotations, whose spelling changes from one Python to the next."""
    parameters = []
    for parameter in inspect.signature(function).parameters.values():
        default = parameter.default
        if inspect.isfunction(default) or is_dataclass(default):
            default = ...
        parameters.append(parameter.replace(annotation=parameter.empty, default=default))
    return f"{name}{inspect.Signature(parameters)}"


def surface():
    # Plugins reach the two kinds of pile without naming them.
    things = {name: getattr(api, name) for name in api.__all__}
    for name, thing in (things | {"Pile": Pile, "PileView": PileView}).items():
        if isinstance(thing, type) and issubclass(thing, Enum):
            yield from (f"{name}.{member.name} = {member.value}" for member in thing)
        elif thing is not api.IllegalMove and (
            isinstance(thing, type) or inspect.isfunction(thing)
        ):
            yield signature(name, thing)
        else:
            yield name
        if isinstance(thing, type) and thing is not api.IllegalMove:
            for member, value in vars(thing).items():
                if isinstance(value, property):
                    yield f"{name}.{member}"
                elif inspect.isfunction(value) and not member.startswith("_"):
                    yield signature(f"{name}.{member}", value)
    for name, hook in vars(new_manager().hook).items():
        yield signature(name, hook.spec.function)


def extends(line, released):
    """Whether `line` is `released`, perhaps with more parameters that have defaults."""
    start = released.removesuffix(")")
    if start == released or not line.startswith(start):
        return line == released
    outside_brackets = re.sub(r"\([^()]*\)", "", line.removeprefix(start))
    last_released, *added = outside_brackets.removesuffix(")").split(", ")
    if start.endswith("(") and last_released:
        last_released, added = "", [last_released, *added]
    return not last_released and all(word == "*" or "=" in word for word in added)


@pytest.mark.parametrize(
    "fixture", sorted(TESTS.glob("compat/plugins/api-*.txt")), ids=lambda p: p.name
)
def test_every_released_signature_still_holds(fixture):
    lines = list(surface())
    released = fixture.read_text(encoding="utf-8").splitlines()
    assert [old for old in released if not any(extends(line, old) for line in lines)] == []


@pytest.mark.parametrize(
    ("line", "compatible"),
    [
        ("Hint(moves, reason)", True),
        ("Hint(moves, reason, *, rules=Rules(a=1, b=2), more=None)", True),
        ("Hint(moves, reason, needed)", False),
        ("Hint(moves, reasons)", False),
        ("Hint(moves, *, reason)", False),
        ("Hint(moves)", False),
    ],
)
def test_only_optional_parameters_may_be_added(line, compatible):
    assert extends(line, "Hint(moves, reason)") is compatible


def test_each_version_of_the_api_has_its_list():
    assert len(list(TESTS.glob("compat/plugins/api-*.txt"))) == api.API_VERSION


def test_the_reference_names_everything():
    reference = (TESTS.parent / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in api.__all__ if name not in reference] == []


def test_the_api_is_typed_and_free_of_qt():
    assert (files("spiderqt") / "py.typed").is_file()
    probe = "import sys, spiderqt.api; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "False"
