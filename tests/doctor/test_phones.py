"""The service for phones."""


def test_the_service_for_phones_is_checked_if_it_is_installed(pi, examine):
    assert "phones" not in examine(0).replace(str(pi.root), "")
    web = pi.units["monkeyspin-web.service"] = pi.service | {"ExecStart": "--listen 0.0.0.0:8080 ;"}
    pi.service["ExecStart"] = "monkeyspin run"
    examine(1, "does not listen.*install.sh --phones")
    pi.service["ExecStart"] += " --phones"
    pi.network_address = lambda: None
    examine(0, "no network")
    pi.network_address = lambda: "192.168.1.5"
    assert "served on 192.168.1.5, port 8080" in examine(0)
    web.update(ActiveState="activating", SubState="auto-restart")
    examine(1, "not ready: auto-restart.*journalctl")
    web.update(ActiveState="inactive", UnitFileState="disabled")
    examine(1, "stopped.*start monkeyspin-web", "power-on.*enable monkeyspin-web")
