"""The OLED's bus and the LED board's port."""

from tests.doctor.pi import SPEED


def test_i2c_is_off(pi, examine):
    pi.device("i2c-1").unlink()
    examine(1, "do_i2c 0")
    pi.put("run/monkeyspin-needs-reboot")
    examine(1, "sudo reboot")


def test_spi_is_off(pi, examine):
    pi.config.write_text('[oled]\ninterface = "spi"')
    pi.put("run/monkeyspin-needs-reboot", b"I2C\n")
    examine(1, "do_spi 0")
    pi.put("run/monkeyspin-needs-reboot", b"I2C and SPI\n")
    examine(1, "sudo reboot")


def test_a_slow_bus_only_warns(pi, examine):
    pi.put(SPEED, (100_000).to_bytes(4))
    examine(0, "100 kHz.*i2c_arm_baudrate=400000")


def test_an_oled_at_the_other_address_is_found_without_writing_to_it(pi, examine):
    pi.on_the_bus = {0x3D}
    examine(1, "set address = 0x3D")
    assert pi.written_to == {0x3C}


def test_an_oled_on_spi_needs_spi_and_two_more_pins(pi, examine):
    pi.config.write_text('[oled]\ninterface = "spi"')
    pi.holders[24] = "backlight"
    examine(1, r"GPIO 24 \(dc_pin\)", r"spidev0\.0.*do_spi 0")


def test_an_unplugged_board_is_no_failure_and_other_ports_are_offered(pi, examine):
    pi.put("dev/serial/by-id/usb-Pico")
    assert "usb-Pico" in examine(0)
    pi.config.write_text(f'[board]\nport = "{pi.root}/dev/serial/by-id/usb-Pica"')
    examine(0, "plays without it.*usb-Pico")


def test_the_boards_port_is_a_device_that_the_service_may_open(pi, examine):
    pi.config.write_text('[board]\nport = "/dev/null"')
    examine(0)
    pi.service["DeviceAllow"] = "char-ttyACM rw"
    examine(1, "DeviceAllow=/dev/null")
    pi.put("null")
    pi.config.write_text(f'[board]\nport = "{pi.root}/null"')
    examine(1, "not a serial port")


def test_a_bus_that_follows_the_core_clock_is_pointed_out(pi, examine):
    assert "core_freq_min" in examine(0)
    pi.put("proc/device-tree/compatible", b"raspberrypi,5-model-b\0brcm,bcm2712\0")
    assert "core_freq_min" not in examine(0)
