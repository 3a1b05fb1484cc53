"""Checks what pyproject.toml asks for. It needs `packaging`, which the lint and test lists bring.

wheels   Can each system install everything without a compiler? It downloads about 1 GB.
lowest   Prints the requirements pinned at their lower bounds, for `pip install -r`.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import zipfile
from email.parser import BytesHeaderParser
from functools import cache
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import Version

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from dicegame.launcher.environment import requirements

LISTS = ("dependencies", "test", "app")
PYTHONS = ("3.10", "3.11", "3.12", "3.13", "3.14", "3.15")
PURE_SOURCE = {"graphics-py"}  # it has no wheel, but installs anywhere without a compiler
FINAL_RELEASE = r"\d+(\.\d+)*(\.post\d+)?"
MAX_SECONDS = 600  # for one run of pip


class System(NamedTuple):
    name: str
    platform: str  # a value of `sys.platform`
    machine: str
    tags: tuple[str, ...]  # the wheel platform tags that the system accepts
    pythons: tuple[str, ...] = PYTHONS


def linux_tags(machine: str) -> tuple[str, ...]:
    """Returns the tags for glibc 2.28 (Debian 10). pip adds older tags only for macOS."""
    kinds = [*(f"manylinux_2_{minor}" for minor in range(28, 4, -1)), "manylinux2014"]
    return tuple(f"{kind}_{machine}" for kind in kinds)


SYSTEMS = (
    System("Windows x64", "win32", "AMD64", ("win_amd64",)),
    # python.org has no Python 3.10 for Windows ARM.
    System("Windows ARM", "win32", "ARM64", ("win_arm64",), PYTHONS[1:]),
    System("macOS 13 Intel", "darwin", "x86_64", ("macosx_13_0_x86_64",)),
    System("macOS 13 Apple", "darwin", "arm64", ("macosx_13_0_arm64",)),
    System("Linux x86_64", "linux", "x86_64", linux_tags("x86_64")),
    System("Linux aarch64", "linux", "aarch64", linux_tags("aarch64")),
)


class Target(NamedTuple):
    system: System
    python: str

    def needs(self, requirement: Requirement) -> bool:
        """Evaluates the marker for this target. `pip download` would use this computer instead."""
        platform = self.system.platform
        environment = {
            "sys_platform": platform,
            "platform_system": {"win32": "Windows", "darwin": "Darwin", "linux": "Linux"}[platform],
            "os_name": "nt" if platform == "win32" else "posix",
            "platform_machine": self.system.machine,
            "python_version": self.python,
            "python_full_version": f"{self.python}.0",
            "implementation_name": "cpython",
            "platform_python_implementation": "CPython",
            "extra": "",
        }
        return requirement.marker is None or requirement.marker.evaluate(environment)

    def pip_options(self) -> list[str]:
        return [f"--python-version={self.python}", *(f"--platform={t}" for t in self.system.tags)]


def pip(*arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "pip", *arguments, "--disable-pip-version-check"]
    return subprocess.run(command, capture_output=True, text=True, timeout=MAX_SECONDS)


def download(wanted: list[str], target: Target, folder: Path) -> list[Path]:
    """Returns the wheels, skipping packages that have none. Reuses those already in `folder`."""
    options = ["--only-binary=:all:", "--no-deps", f"--dest={folder}", *target.pip_options()]
    done = pip("download", *options, *wanted)
    if done.returncode == 0:
        paths = re.findall(r"(?:Saved|already downloaded) (.+\.whl)", done.stdout)
        return [folder / Path(path).name for path in paths]
    if len(wanted) == 1:
        return []
    return [wheel for package in wanted for wheel in download([package], target, folder)]


def needs_of(wheel: Path) -> list[Requirement]:
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (n for n in archive.namelist() if re.fullmatch(r"[^/]+-info/METADATA", n))
        metadata = BytesHeaderParser().parsebytes(archive.read(name))
    return [Requirement(line) for line in metadata.get_all("Requires-Dist", [])]


@cache
def releases(name: str, *options: str) -> list[Version]:
    """Returns the final releases that pip would choose from, with or without a wheel."""
    done = pip("index", "versions", name, *options)
    if not (found := re.search("Available versions: (.+)", done.stdout)):
        sys.exit(f"pip could not list the releases of {name}:\n{done.stderr}")
    return [Version(text) for text in found[1].split(", ") if re.fullmatch(FINAL_RELEASE, text)]


def newer_source(name: str, allowed: SpecifierSet, has: Version, target: Target) -> Version | None:
    """Returns any newer release with no wheel, which `pip install` would try to compile."""
    # The first query is cached for all targets, and usually makes the second unnecessary.
    for options in (["--ignore-requires-python"], target.pip_options()):
        newest = max(allowed.filter(releases(name, *options)), default=has)
        if newest <= has:
            return None
    return newest


def gaps_for(target: Target, folder: Path) -> list[str]:
    """Returns the problems with installing on the target, including indirect requirements."""
    allowed: dict[str, SpecifierSet] = {}
    versions: dict[str, Version] = {}
    waiting = [Requirement(line) for line in requirements(*LISTS)]
    while waiting:
        to_fetch = set()
        for requirement in filter(target.needs, waiting):
            name: str = canonicalize_name(requirement.name)
            allowed[name] = allowed.get(name, SpecifierSet()) & requirement.specifier
            if name not in PURE_SOURCE and not (
                name in versions and versions[name] in allowed[name]
            ):
                versions.pop(name, None)
                to_fetch.add(name)
        wanted = [f"{name}{allowed[name]}" for name in sorted(to_fetch)]
        waiting = []
        for wheel in download(wanted, target, folder) if wanted else []:
            name, version, *_ = parse_wheel_filename(wheel.name)
            versions[name] = version
            waiting += needs_of(wheel)

    to_play = {canonicalize_name(Requirement(line).name) for line in requirements("dependencies")}
    gaps = [f"the markers leave out {name}" for name in to_play - allowed.keys()]
    for name in allowed.keys() - PURE_SOURCE:
        if name not in versions:
            gaps.append(f"no wheel was found for {name}{allowed[name]}")
        elif newer := newer_source(name, allowed[name], versions[name], target):
            gaps.append(f"pip would compile {name} {newer}; the last wheel is {versions[name]}")
    return sorted(gaps)


def check_wheels(folder: Path) -> int:
    gaps = []
    print(" " * 16, *(f"{python:5}" for python in PYTHONS))
    for system in SYSTEMS:
        found = {python: gaps_for(Target(system, python), folder) for python in system.pythons}
        cells = ["-" if p not in found else "GAP" if found[p] else "ok" for p in PYTHONS]
        print(f"{system.name:16}", *(f"{cell:5}" for cell in cells), flush=True)
        gaps += [f"{system.name}, {python}: {gap}" for python in found for gap in found[python]]
    print(f"Installed from pure-Python source: {', '.join(sorted(PURE_SOURCE))}", *gaps, sep="\n")
    return 1 if gaps else 0


def pinned_lowest(line: str) -> str:
    requirement = Requirement(line)
    bounds = [each.version for each in requirement.specifier if each.operator in (">=", "==")]
    if len(bounds) != 1:
        sys.exit(f"{line} must have one lower bound")
    requirement.specifier = SpecifierSet(f"=={bounds[0]}")
    return str(requirement)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("wheels").add_argument(
        "--keep", type=Path, metavar="DIR", help="keep the downloads here, for the next run"
    )
    commands.add_parser("lowest").add_argument(
        "lists", nargs="*", default=["dependencies"], metavar="LIST", help=", ".join(LISTS)
    )
    args = parser.parse_args()
    if args.command == "wheels":
        with tempfile.TemporaryDirectory() as folder:
            return check_wheels(args.keep or Path(folder))
    if not set(args.lists) <= set(LISTS):
        parser.error(f"the lists are {', '.join(LISTS)}")
    print(*map(pinned_lowest, requirements(*args.lists)), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
