"""The mounts are those that Debian's overlayroot makes, which raspi-config switches on."""

import pytest

from monkeyspin.app import volatile
from monkeyspin.doctor import saves
from monkeyspin.doctor.findings import Verdict

LAYERS = "rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay,workdir=/media/root-rw/work"
CARD = "21 1 179:2 / / rw,noatime shared:1 - ext4 /dev/mmcblk0p2 rw\n"
OVERLAY = f"""\
21 23 179:2 / /media/root-ro ro,relatime shared:2 - ext4 /dev/mmcblk0p2 ro
22 23 0:20 / /media/root-rw rw,relatime shared:3 - tmpfs tmpfs-root rw
23 1 0:21 / / rw,relatime shared:1 - overlay overlayroot {LAYERS}
"""
PARTITION = "30 23 179:3 / {saves} rw - ext4 /dev/mmcblk0p3 rw\n"
CONTAINER = "23 1 0:21 / / rw - overlay overlay rw,lowerdir=/a,upperdir=/var/lib/docker/b\n"


@pytest.mark.parametrize(
    ("mounts", "verdict"),
    [
        (CARD, Verdict.OK),
        (OVERLAY, Verdict.FAIL),
        (OVERLAY + PARTITION, Verdict.OK),
        (OVERLAY + PARTITION.replace("{saves}", "{saves}-old"), Verdict.FAIL),
        (CARD + "30 21 0:30 / {saves} rw - tmpfs  rw\n", Verdict.WARN),
        (CONTAINER, Verdict.OK),
    ],
)
def test_saves_in_memory_are_never_ok(tmp_path, monkeypatch, mounts, verdict):
    (directory := tmp_path / "my saves").mkdir()
    monkeypatch.setattr(volatile, "MOUNTS", tmp_path / "mountinfo")
    volatile.MOUNTS.write_text(mounts.format(saves=str(directory).replace(" ", r"\040")))
    [finding] = saves.check(directory)
    assert finding.verdict == verdict
    assert ("vanishes at power-off" in finding.text) == (verdict != Verdict.OK)
