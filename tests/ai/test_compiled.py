"""The compiled-code cache, seen from fresh processes."""

import os
import subprocess
import sys

import pytest

RULES = """
from ai.compiled import kernel
from tuning import BONUS

@kernel
def score(hits):
    return 10 * hits + BONUS
"""
PROGRAM = """
from ai.compiled import entry
from rules import score

@entry
def total(hits):
    return score(hits)
"""
RUN = "from program import total; print(total.is_cached(), total(2))"
ASK = "from program import total; print(total.is_cached())"


def python(folder, code, **settings):
    home = {"XDG_CACHE_HOME": str(folder / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.check_output(
        [sys.executable, "-c", code], cwd=folder, env=os.environ | home | settings, text=True
    ).strip()


@pytest.fixture(scope="module")
def compiled_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("program")
    # The comment keeps this program's cache apart from earlier runs' where XDG is not honoured.
    (folder / "program.py").write_text(f"{PROGRAM}# {os.urandom(8).hex()}\n")
    (folder / "rules.py").write_text(RULES)
    (folder / "tuning.py").write_text("BONUS = 1")
    assert python(folder, RUN) == "False 21"
    return folder


@pytest.fixture
def folder(compiled_folder):
    (compiled_folder / "rules.py").write_text(RULES)
    (compiled_folder / "tuning.py").write_text("BONUS = 1")
    return compiled_folder


def test_a_second_process_compiles_nothing(folder):
    misses = "; print(len(total._run.stats.cache_misses))"
    assert python(folder, RUN + misses).split() == ["True", "21", "0"]


def test_editing_a_kernel_in_another_module_takes_effect(folder):
    (folder / "rules.py").write_text(RULES.replace("10 *", "20 *"))
    assert python(folder, RUN) == "False 41"


def test_editing_a_constant_in_another_module_takes_effect(folder):
    (folder / "tuning.py").write_text("BONUS = 5")
    assert python(folder, RUN) == "False 25"


def test_a_numba_setting_gets_a_cache_of_its_own(folder):
    assert python(folder, ASK) == "True"
    assert python(folder, ASK, NUMBA_OPT="1") == "False"


def test_reading_and_flattening_networks_does_not_import_numba(tmp_path):
    code = "import sys, ai.nets.blueprint, ai.nets.network, ai.nets.flatten; print(*sys.modules)"
    assert not {"numba", "neat", "pygame", "game"} & set(python(tmp_path, code).split())
