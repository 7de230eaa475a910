import json
import shlex
import sys

import pytest

from game.cli.main import main


@pytest.fixture
def redqueen(monkeypatch, capsys, tmp_path):
    """Runs a command. Returns its JSON, or the message if it exits with 2."""
    monkeypatch.chdir(tmp_path)

    def run(command):
        monkeypatch.setattr(sys, "argv", ["redqueen", *shlex.split(command), "--json"])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        if stop.value.code == 2:
            assert out == ""
            return err
        assert (stop.value.code, err) == (0, "")
        return json.loads(out)

    return run
