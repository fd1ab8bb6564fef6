"""Runs clang-tidy on every source of a build, and skips those that have passed before with the same content.

Most of clang-tidy's time goes into library headers, so the build's batches are checked several at a time.

Usage: tidy.py BUILD_FOLDER [PATH_PREFIX...]
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

TOP = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "rackoner-tidy"
# Larger runs would leave a core idle at the end.
SOURCES_IN_A_RUN = 60
# The static analyzer follows this many steps in each function. Its own limit, 225,000, takes most of a run's time.
ANALYZER_LIMIT = ("-Xclang", "-analyzer-config", "-Xclang", "max-nodes=25000")


class Batch(NamedTuple):
    sources: tuple[Path, ...]
    compiler: str
    flags: tuple[str, ...]


def flags_of(words: list[str]) -> tuple[str, ...]:
    """The flags that decide what the code means. Clang cannot read GCC's precompiled headers."""
    flags = []
    for word, following in zip(words, words[1:]):
        if word == "-isystem":
            flags += [word, following]
        elif word.startswith(("-I", "-D", "-std=", "-fPI")):
            flags.append(word)
    return tuple(flags)


def batches_in(build: Path, prefixes: tuple[str, ...]) -> list[Batch]:
    batches = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit, words = Path(entry["file"]), shlex.split(entry["command"])
        names = re.findall(r'#include "(.+)"', unit.read_text()) if unit.parent.name == "Unity" else [unit]
        ours = (path for name in names if not (path := Path(name).resolve()).is_relative_to(build))
        if wanted := tuple(path for path in ours if str(path.relative_to(TOP)).startswith(prefixes)):
            batches.append(Batch(wanted, words[0], flags_of(words)))
    return sorted(batches)


def sources_of(batches: list[Batch]) -> list[Path]:
    return [source for batch in batches for source in batch.sources]


def unit_of(batches: list[Batch]) -> str:
    return "".join(f'#include "{source}" // NOLINT\n' for source in sources_of(batches))


@functools.cache
def digest_of(path: str) -> bytes:
    return hashlib.sha256(Path(path).read_bytes()).digest()


def key_of(batch: Batch, tool: bytes) -> str:
    """Covers the tool, its settings, the flags and every included file, but not where the checkout lies."""
    command = [batch.compiler, "-M", *batch.flags, "-x", "c++", "-"]
    listing = subprocess.check_output(command, input=unit_of([batch]), text=True)
    key = hashlib.sha256(tool + " ".join(batch.flags).replace(str(TOP), "").encode())
    for path in shlex.split(listing.replace("\\\n", " "))[1:]:
        key.update(digest_of(path))
    return key.hexdigest()


def runs_of(batches: list[Batch]) -> list[list[Batch]]:
    """Groups batches that have the same flags. The largest group comes first."""
    runs: list[list[Batch]] = []
    for batch in sorted(batches, key=lambda batch: batch.flags):
        if runs and runs[-1][0].flags == batch.flags and len(sources_of([*runs[-1], batch])) <= SOURCES_IN_A_RUN:
            runs[-1].append(batch)
        else:
            runs.append([batch])
    return sorted(runs, key=lambda run: len(sources_of(run)), reverse=True)


def passing(run: list[Batch]) -> list[Batch]:
    with tempfile.TemporaryDirectory() as folder:
        # By this name, the static analyzer knows to look into the included sources.
        unit = Path(folder) / "UnifiedSource.cpp"
        unit.write_text(unit_of(run))
        command = ["clang-tidy", "--quiet", f"--config-file={TOP / '.clang-tidy'}", str(unit), "--"]
        result = subprocess.run([*command, *run[0].flags, *ANALYZER_LIMIT], capture_output=True, text=True)
    if result.returncode == 0:
        return run
    if len(run) > 1 and "[clang-diagnostic-error]" in result.stdout:
        # Two folders may use the same name in an unnamed namespace.
        half = len(run) // 2
        return passing(run[:half]) + passing(run[half:])
    print(result.stdout or result.stderr, flush=True)
    return []


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    tool = subprocess.check_output(["clang-tidy", "--version"]) + (TOP / ".clang-tidy").read_bytes()
    batches = batches_in(Path(sys.argv[1]).resolve(), tuple(sys.argv[2:]) or ("",))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        stamps = dict(pool.map(lambda batch: (batch, CACHE / key_of(batch, tool)), batches))
        for passed in pool.map(passing, runs_of([batch for batch in batches if not stamps[batch].exists()])):
            for batch in passed:
                stamps[batch].touch()
    failed = sources_of([batch for batch in batches if not stamps[batch].exists()])
    print(f"clang-tidy: {len(sources_of(batches))} files, {len(failed)} in runs with findings")
    return 1 if failed or not batches else 0


if __name__ == "__main__":
    sys.exit(main())
