"""Makes an SDK by its steps, several at a time. A step that has been done by the same recipe is not repeated."""

from __future__ import annotations

import concurrent.futures
import copy
import fcntl
import hashlib
import inspect
import shutil
import sys
import time
from typing import Callable, NamedTuple

from ports.builder import JOBS, Builder
from ports.debian_sources import DebianSources


class Step(NamedTuple):
    name: str
    work: Callable[[Builder], None]
    version: str = ""  # With one, the work is done in Debian's source package of that name.
    after: str = ""  # The names of the earlier steps that it needs.
    release: str = "bookworm"
    inputs: object = None  # What else it depends on than its own code.


def _do(builder: Builder, step: Step, sources: DebianSources) -> None:
    recipe = hashlib.sha256(repr((step.version or step.inputs, inspect.getsource(step.work))).encode()).hexdigest()
    stamp = builder.root / "steps" / step.name
    if stamp.exists() and stamp.read_text() == recipe:
        return
    stamp.unlink(missing_ok=True)
    began = time.monotonic()
    if step.version:
        with sources.unpacked(builder, step.name, step.version, step.release):
            step.work(builder)
    else:
        step.work(builder)
    stamp.write_text(recipe)
    print(f"Made {step.name} for {builder.system} in {time.monotonic() - began:.0f} s", file=sys.stderr, flush=True)


def make_sdk(builder: Builder, tools: list[Step], libraries: list[Step]) -> None:
    """Prints where it is. The tools are made in turn. The libraries start in their order, so the slow come first."""
    if not shutil.which("micromamba"):
        sys.exit(f"The build for {builder.system} takes its compiler from conda-forge, and so needs micromamba.\n"
                 "Put micromamba on the PATH, and try again.")
    lock = (builder.root / "lock").open("w")
    fcntl.flock(lock, fcntl.LOCK_EX)  # Another run may be making it.
    sources = DebianSources()
    for step in tools:
        _do(builder, step, sources)
    started: dict[str, concurrent.futures.Future[None]] = {}

    def do_in_turn(step: Step) -> None:
        for name in step.after.split():
            started[name].result()
        _do(copy.copy(builder), step, sources)

    with concurrent.futures.ThreadPoolExecutor(int(JOBS)) as pool:
        for step in libraries:
            started[step.name] = pool.submit(do_in_turn, step)
    for each in started.values():
        each.result()
    print(builder.root)
