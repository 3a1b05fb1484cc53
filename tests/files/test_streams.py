"""Pipes, redirections and wildcards, as Windows has them and as Linux does."""

import codecs
import errno
import io
import os
import sys

import pytest

from dicegame.cli import main

from ..support.games import new, spawn, write_record


@pytest.mark.parametrize(
    "names",
    [codecs.BOM_UTF8 + "Zoë\r\nÉlo\r\n".encode(), "Zoë\nÉlo\n".encode(), b"Zo\xeb\r\n\xc9lo\r\n"],
    ids=["UTF-8 with a BOM", "UTF-8", "the code page"],
)
def test_piped_names_are_read_rightly_whatever_the_code_page(monkeypatch, capsys, names):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(names), "cp1252"))
    main(["classic"])
    out = capsys.readouterr().out
    assert "Zoë" in out and "Élo" in out and "ï»¿" not in out and "\ufeff" not in out


class Broken(io.StringIO):
    def __init__(self, number):
        super().__init__()
        self.error = OSError(number, os.strerror(number))

    def write(self, text):
        raise self.error


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL], ids=["Linux", "Windows"])
def test_a_closed_pipe_ends_it_quietly(tmp_path, monkeypatch, capsys, number):
    monkeypatch.setattr(sys, "stdout", Broken(number))
    assert main(["replay", str(write_record(tmp_path / "g.json", new("pig")))]) == 1
    assert capsys.readouterr().err == ""


@pytest.mark.skipif(not os.path.exists("/dev/full") or os.name == "nt", reason="no such device")
@pytest.mark.parametrize("command", [["rules"], ["--help"], ["play", "pig", "--text"]])
def test_output_to_a_full_disk_names_the_cause(command):
    with open("/dev/full", "w") as full:
        run = spawn(*command, stdout=full)
        _, err = run.communicate("", timeout=60)
    assert err == "dicegame: the output could not be written: no space left on device\n"
    assert run.returncode == 1


def test_a_wildcard_that_the_shell_left_alone_is_expanded(dicegame, tmp_path):
    (folder := tmp_path / "class [7b]").mkdir()
    for key in ("pig", "bunco"):
        write_record(folder / f"{key}.json", new(key))
    for command in ("replay", "hint"):
        run = dicegame(command, folder / "*.json", "--json")
        assert (run.status, len(run.out.splitlines())) == (0, 2)
    run = dicegame("replay", folder / "*.png")
    assert run.status == 1 and "*.png" in run.err
