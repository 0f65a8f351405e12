import sys

import pytest

from tests.torture import TortureError
from tests.torture.kills import torture

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGKILL")


def test_kills_lose_no_move_that_was_shown_and_change_no_result(tmp_path):
    figures = torture(tmp_path, kills=4, seed=1)
    assert figures["moves shown"] > 15


@pytest.mark.parametrize(
    ("plant", "complaint"), [("show-without-saving", "^lost"), ("other-luck", "^changed")]
)
def test_a_planted_fault_is_caught(tmp_path, plant, complaint):
    with pytest.raises(TortureError, match=complaint):
        torture(tmp_path, kills=6, seed=1, plant=plant)
