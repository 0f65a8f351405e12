#!/bin/sh
# Give the guest the GPIO chip, I2C bus and revision code of a Pi Zero 2 W.
set -eu
modprobe -a gpio-sim i2c-recorder

chip=/sys/kernel/config/gpio-sim/header
mkdir "$chip" "$chip/bank"
echo 54 >"$chip/bank/num_lines"
echo pinctrl-bcm2835 >"$chip/bank/label"
echo 1 >"$chip/live"

mount --bind /usr/local/lib/test-rig/cpuinfo /proc/cpuinfo
