from tests.web.fuzz import fuzz


def test_a_few_seconds_of_fuzzing_reach_the_daemon_and_break_nothing():
    assert fuzz(seconds=4, seed=1)["state"] > 0
