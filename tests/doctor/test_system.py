"""Groups and the service."""

import pytest


def test_a_missing_group_is_reported_once(pi, examine):
    pi.member_of -= {"gpio", "i2c"}
    pi.joined = {"i2c"}
    examine(
        1, r"gpiochip0.*adduser \$USER gpio", "i2c-1.*after you logged in", *["not checked"] * 2
    )


def test_a_device_that_the_service_may_not_open(pi, examine):
    pi.groups["i2c-1"] = "screens"
    pi.member_of.add("screens")
    examine(1, "service may not open.*SupplementaryGroups=screens")


@pytest.mark.parametrize(
    ("properties", "status", "pattern"),
    [
        ({"ActiveState": "activating", "SubState": "auto-restart"}, 1, "auto-restart.*journalctl"),
        ({"NRestarts": "3"}, 0, "failure: 3.*journalctl"),
        ({"UnitFileState": "disabled"}, 0, "systemctl enable"),
        ({"LoadState": "masked"}, 1, "systemctl unmask"),
    ],
)
def test_the_service(pi, examine, properties, status, pattern):
    pi.service |= properties
    examine(status, pattern)
