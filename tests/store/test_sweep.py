"""The short form of the sweep, and proof that it can fail."""

import pytest

from monkeyspin.store import checking, files, pages
from tests.store.sweep import HARMS, SETUPS, flip_a_bit, sweep, zero_a_page


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("setup", SETUPS)
def test_damage_breaks_no_promise(tmp_path, setup, harm):
    assert sweep(tmp_path, setup, harm, cases=2, seed=2)[1] == []


@pytest.mark.parametrize(
    ("module", "function", "harm", "complaint"),
    [
        (checking, "check", zero_a_page, "is damaged"),
        (files, "_keep_aside", zero_a_page, "was not kept"),
        (pages, "_cell_offsets", flip_a_bit, "is lost"),
    ],
)
def test_a_planted_fault_is_caught(tmp_path, monkeypatch, module, function, harm, complaint):
    monkeypatch.setattr(module, function, lambda *_, **__: [])
    _, failures = sweep(tmp_path, "database", harm, cases=3, seed=2)
    assert any(complaint in failure for failure in failures)
