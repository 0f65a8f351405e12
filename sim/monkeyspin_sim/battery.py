"""A battery, and the chip that gauges it. It shares no code with the driver."""

import errno
from bisect import bisect_left

from monkeyspin_hw.config import BatteryConfig
from monkeyspin_sim.clock import Clock

# Percent and volts of a lithium cell. Between the ends, as on the curve in PiSugar's server.
_PERCENTS = (0, 4.5, 25.6, 49, 65, 88, 100)
_VOLTS = (3.0, 3.32, 3.49, 3.58, 3.70, 3.90, 4.2)


class BatteryModel:
    """It begins full, and holds its charge until `drain` is called. Any thread may use it."""

    def __init__(self, config: BatteryConfig, clock: Clock) -> None:
        self.charging = False
        """Whether the gauge says that a charger is plugged in. The charge goes by `drain` alone."""
        self.answering = True
        self.reads = 0
        self._config = config
        self._clock = clock
        self._course = (100.0, clock(), 0.0)  # A charge, its time, and the percent lost a minute.

    @property
    def percent(self) -> float:
        percent, since, per_minute = self._course
        return min(100.0, max(0.0, percent - per_minute * (self._clock() - since) / 60))

    @percent.setter
    def percent(self, percent: float) -> None:
        self._course = (percent, self._clock(), self._course[2])

    def drain(self, percent_per_minute: float) -> None:
        """From now on. 0 stops it, and less than 0 is a charger that fills the battery."""
        self._course = (self.percent, self._clock(), percent_per_minute)
        self.charging = percent_per_minute < 0

    @property
    def volts(self) -> float:
        percent = self.percent
        above = max(1, bisect_left(_PERCENTS, percent))
        share = (percent - _PERCENTS[above - 1]) / (_PERCENTS[above] - _PERCENTS[above - 1])
        return _VOLTS[above - 1] + share * (_VOLTS[above] - _VOLTS[above - 1])

    # The rest stands in for smbus2.SMBus, with the gauge on it.

    def read_byte_data(self, address: int, register: int) -> int:
        return self.read_i2c_block_data(address, register, 1)[0]

    def read_i2c_block_data(self, address: int, register: int, length: int) -> list[int]:
        self.reads += 1
        if not self.answering or address != self._config.address():
            raise OSError(errno.EIO, "Remote I/O error")
        chip = self._pisugar3 if self._config.gauge == "pisugar3" else self._ina219
        return list(chip(register)[:length])

    def close(self) -> None:
        """There is no file to let go of."""

    def _pisugar3(self, register: int) -> bytes:
        """Registers of one byte. In 0x02, bit 7 is USB power, 6 allows charging, 5 output."""
        memory = bytearray(256)
        memory[0x02] = self.charging << 7 | 0b0110_0000
        memory[0x22:0x24] = round(1000 * self.volts).to_bytes(2)
        memory[0x2A] = round(self.percent)
        return bytes(memory[register:])

    def _ina219(self, register: int) -> bytes:
        """Registers of two bytes. Power and current read 0 until the chip is calibrated."""
        shunt_microvolts = 5_000 if self.charging else -3_000
        conversion_ready = 0b10
        words = {
            0: 0x399F,
            1: shunt_microvolts // 10 & 0xFFFF,
            2: round(self.volts / 0.004) << 3 | conversion_ready,
        }
        return words.get(register, 0).to_bytes(2)
