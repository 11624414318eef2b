"""Runs the generator FILE with `random` seeded from SEED, whether or not it reads its arguments.

If stdin has a line, its random choices are taken from that while they last, and all are listed on
the last line of stderr. Simpler choices give a simpler input that is still well-formed.
"""

import itertools
import marshal
import os
import random
import sys
from types import CodeType, ModuleType, SimpleNamespace

FRACTION = 1 << 53


def seed_random(seed: int, may_seed_itself: bool) -> None:
    true_seed = random.Random.seed
    seeds = itertools.count(seed << 16)

    def reseed(self: random.Random, a: "int | None" = None, version: int = 2) -> None:
        true_seed(self, a if may_seed_itself and a is not None else next(seeds), version)

    patch(seed=reseed)
    random.seed()


def seed_numpy(seed: int) -> None:
    """Seed NumPy when the generator imports it, since it is slow to load and may be absent."""
    seeds = itertools.count(seed << 16)

    def prepare(module: ModuleType) -> None:
        true_rng = module.default_rng
        module.seed(seed)
        vars(module)["default_rng"] = lambda seed=None: true_rng(
            next(seeds) if seed is None else seed
        )

    def find_spec(name: str, path: "list[str]", _: object = None) -> object:
        if name != "numpy.random":
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, path)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_prepare(module: ModuleType) -> None:
                load(module)
                prepare(module)

            vars(spec.loader)["exec_module"] = load_and_prepare
        return spec

    if "numpy.random" in sys.modules:
        prepare(sys.modules["numpy.random"])
    else:
        sys.meta_path.insert(0, SimpleNamespace(find_spec=find_spec))


def names_in(code: CodeType) -> "set[str]":
    inner = (names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


def record_choices(replayed: "list[int]") -> "list[int]":
    made: list[int] = []
    true_bits = random.Random.getrandbits

    def below(self: random.Random, bound: int) -> int:
        fresh = true_bits(self, bound.bit_length() + 32) % max(bound, 1)
        made.append(min(replayed[len(made)], bound - 1) if len(made) < len(replayed) else fresh)
        return made[-1]

    patch(
        _randbelow=below,
        random=lambda self: below(self, FRACTION) / FRACTION,
        getrandbits=lambda self, bits: below(self, 1 << bits),
    )
    return made


def patch(**methods: object) -> None:
    """Replace methods of `random.Random`, and the module's functions of the same names."""
    for name, method in methods.items():
        setattr(random.Random, name, method)
        if hasattr(random, name):
            setattr(random, name, getattr(vars(random)["_inst"], name))


def main() -> None:
    del sys.argv[0]
    sys.argv[0] = path = os.path.join(os.path.dirname(__file__), sys.argv[0])
    with open(path + ".code", "rb") as compiled:
        code = marshal.loads(compiled.read())
    seed = int(sys.argv[1])
    seed_random(seed, may_seed_itself=not names_in(code).isdisjoint(("argv", "argparse")))
    seed_numpy(seed)
    line = sys.stdin.readline()
    choices = record_choices([*map(int, line.split())]) if line else None

    own = sys.modules["__main__"]  # Kept, or its functions would lose their globals.
    module = sys.modules["__main__"] = type(own)("__main__")
    module.__file__ = path
    try:
        exec(code, vars(module))
    finally:
        if choices is not None:
            sys.stderr.write(f"\n{' '.join(map(str, choices))}\n")


if __name__ == "__main__":
    main()
