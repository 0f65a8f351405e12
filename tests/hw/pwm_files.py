"""The files that a Pi has in /sys once config.txt has asked for PWM."""


def route(root, *pins):
    tree = root / "sys/firmware/devicetree/base"
    (node := tree / "soc/gpio@7e200000/pwm_pins").mkdir(parents=True, exist_ok=True)
    (tree / "__symbols__").mkdir(exist_ok=True)
    (tree / "__symbols__/gpio").write_text("/soc/gpio@7e200000\0")
    (node / "brcm,pins").write_bytes(b"".join(pin.to_bytes(4) for pin in pins))


def add_chip(root, device="3f20c000.pwm", number=2):
    chip = root / f"sys/bus/platform/devices/{device}/pwm/pwmchip{number}"
    chip.mkdir(parents=True)
    (chip / "export").touch()
    return chip


def export(chip, number):
    (channel := chip / f"pwm{number}").mkdir()
    for name in "period", "duty_cycle", "enable":
        (channel / name).write_text("0\n")
    return channel
