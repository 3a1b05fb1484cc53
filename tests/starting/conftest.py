import shutil
import zipfile

import pytest

from ..support.games import ROOT


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Make a wheel of one module, in the only folder where pip can find any."""
    folder = tmp_path / "wheels"
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", folder.as_uri())

    def make(name):
        folder.mkdir(exist_ok=True)
        with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"{name}.py", "ANSWER = 42\n")
            about = f"{name}-1.dist-info"
            wheel.writestr(
                f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n"
            )
            wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{about}/RECORD", "")

    return make


@pytest.fixture
def clone(tmp_path):
    """A fresh copy of the project. It needs the package `tiny`, and would like `extra`."""
    folder = tmp_path / "Jeux de dés (copy)"
    shutil.copytree(ROOT / "dicegame", folder / "dicegame")
    for name in ("play.pyw", "play.command"):
        shutil.copy(ROOT / name, folder)
    needs = '\ndependencies = [\n    # one\n    "tiny>=1",\n    "extra",  # optional\n]\n'
    (folder / "pyproject.toml").write_text(needs)
    return folder
