from types import SimpleNamespace

from monkeyspin.daemon.inputs import Inputs
from monkeyspin.shell.actions import Press, Release, Turn


def source(*actions):
    waiting = list(actions)
    return SimpleNamespace(
        read=lambda now: [waiting.pop() for _ in range(len(waiting))],
        deadline=lambda: None,
        close=lambda: None,
    )


def test_the_actions_of_several_sources_are_taken_in_the_order_of_their_times(player):
    box = player()
    loop = box.simulation.loop
    turns = source(Turn(1, at=0.1), Turn(1, at=0.2), Turn(1, at=2.0))
    pushes = source(Press("push", at=1.0), Release("push", at=1.1))
    loop.inputs = Inputs(pushes, turns, loop.inputs)
    box.jump(3)
    box.wait(0)
    assert box.reads("Spinner and score"), "the second of the companions"
