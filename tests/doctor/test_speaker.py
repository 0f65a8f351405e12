import pytest


@pytest.fixture
def fit(pi):
    def fit(device, *cards):
        pi.config.write_text(f'[speaker]\ndevice = "{device}"')
        for number, name in enumerate(["vc4hdmi", *cards]):
            pi.put(f"proc/asound/card{number}/id", f"{name}\n".encode())
            pi.put(f"proc/asound/card{number}/pcm0{'c' if name == 'Mic' else 'p'}/info")
            (pi.root / f"proc/asound/card{number}/usbid").unlink(missing_ok=True)
            if name in ("Mic", "UACDemo"):
                pi.put(f"proc/asound/card{number}/usbid")

    return fit


@pytest.mark.parametrize(
    ("device", "card"),
    [
        ("usb", "UACDemo"),
        ("max98357a", "MAX98357A"),
        ("plughw:1,0", "Other"),
        ("plughw:CARD=UACDemo,DEV=0", "UACDemo"),
    ],
)
def test_neither_hdmi_nor_a_microphone_passes_for_the_speaker(fit, examine, device, card):
    fit(device, "Mic")
    examine(0, "speaker +no sound card is .* there are: vc4hdmi\n")
    fit(device, card)
    assert f"the sound card {card}" in examine(0)


def test_an_amplifier_that_was_just_turned_on_needs_a_reboot(pi, fit, examine):
    fit("max98357a")
    pi.put("run/monkeyspin-needs-reboot", b"I2S")
    examine(0, "speaker.*sudo reboot")


def test_what_would_keep_the_service_from_a_card_is_named(pi, fit, examine):
    fit("usb", "UACDemo")
    pi.service["SupplementaryGroups"] = "gpio i2c"
    examine(0, "may not use sound cards")
    pi.libraries.clear()
    examine(0, "apt install alsa-utils")


def test_a_folder_of_clips_that_is_missing_is_named(pi, examine):
    pi.config.write_text('[play]\nvoices = "voices"')
    examine(0, "config +there is no folder .*voices")
    (pi.config.parent / "voices").mkdir()
    assert "no folder" not in examine(0)
