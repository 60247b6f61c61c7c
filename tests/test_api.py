"""Released plugins rely on every line of tests/compat/plugins/api-1.txt. Add; never change."""

import inspect
import subprocess
import sys
from enum import Enum
from importlib.resources import files
from pathlib import Path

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
        if inspect.isfunction(default):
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


def test_the_signatures_are_as_released():
    released = (TESTS / "compat" / "plugins" / "api-1.txt").read_text(encoding="utf-8")
    assert sorted(surface()) == released.splitlines()


def test_the_reference_names_everything():
    reference = (TESTS.parent / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in api.__all__ if name not in reference] == []


def test_the_api_is_typed_and_free_of_qt():
    assert (files("spiderqt") / "py.typed").is_file()
    probe = "import sys, spiderqt.api; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "False"
