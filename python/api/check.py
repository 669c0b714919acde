"""Fails if the installed package has lost or changed anything that baseline.txt holds.

Additions pass, and --accept adds them to the baseline. It needs all of the package's extras.
"""

import argparse
import enum
import importlib
import inspect
import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gymnasium as gym

import fliperama
import fliperama.envs

BASELINE = Path(__file__).with_name("baseline.txt")
PROTOCOLS = {"__add__", "__bool__", "__call__", "__hash__", "__sub__", "_repr_svg_"}


def describe_signature(name: str, function: Any) -> Iterator[str]:
    """One line for the required parameters, so that none can be added, and one for each other."""
    required = []
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        is_positional = parameter.kind < parameter.VAR_POSITIONAL
        label = f"{place}:{parameter.name}" if is_positional else parameter.name
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{name} takes {parameter.kind.description}"
        elif parameter.default is parameter.empty:
            required.append(label)
        else:
            yield f"{name} takes {label}={parameter.default!r}"
    yield f"{name}({', '.join(required)})"


def describe(name: str, item: Any) -> Iterator[str]:
    """The facts about one item that a program can rely on."""
    if isinstance(item, enum.EnumMeta):
        members: dict[str, Any] = dict(item.__members__)
        yield from (f"{name}.{key} = {member.value!r}" for key, member in members.items())
        yield from (f"{name}.{key}" for key, it in vars(item).items() if isinstance(it, property))
    elif hasattr(item, "__optional_keys__"):
        yield from (f"{name}[{key}]" for key in item.__optional_keys__)
        yield from (f"{name}[{key}] is required" for key in item.__required_keys__)
    elif inspect.isclass(item):
        # A result is a frozen dataclass. It may gain fields, so its constructor is not promised.
        is_result = getattr(vars(item).get("__dataclass_params__"), "frozen", False)
        is_made_by_users = "__init__" in vars(item) or "__new__" in vars(item)
        if is_made_by_users and not is_result:
            yield from describe_signature(name, item)
        for key, member in vars(item).items():
            if member is not None and (key in PROTOCOLS or not key.startswith("_")):
                yield from describe(f"{name}.{key}", getattr(item, key))
    elif inspect.isroutine(item):
        yield from describe_signature(name, item)
    else:
        yield name


def describe_package() -> set[str]:
    found = pkgutil.iter_modules(fliperama.envs.__path__, "fliperama.envs.")
    public = [importlib.import_module(it.name) for it in found if "._" not in it.name]
    lines: set[str] = set()
    for module in [fliperama, *public]:
        for name in module.__all__:
            lines.update(describe(f"{module.__name__}.{name}", getattr(module, name)))
    for name, spec in gym.registry.items():
        if spec.namespace == "fliperama":
            env = gym.make(name)
            facts = f"{name}: {env.observation_space} {env.action_space} {spec.max_episode_steps}"
            # numpy breaks a long array into lines.
            lines.add(facts.replace("\n", ""))
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--accept", action="store_true", help="add new items to the baseline")
    accepts = parser.parse_args().accept
    present = describe_package()
    if lost := set(BASELINE.read_text().splitlines()) - present:
        sys.exit("\n".join(f"removed or changed: {line}" for line in sorted(lost)))
    if accepts:
        BASELINE.write_text("".join(f"{line}\n" for line in sorted(present)))
    print("The Python API holds all that it held.")


if __name__ == "__main__":
    main()
