#!/bin/sh
# Give the guest the GPIO chip, I2C bus, PWM and revision code of a Pi Zero 2 W.
set -eu
modprobe -a gpio-sim i2c-recorder

chip=/sys/kernel/config/gpio-sim/header
mkdir "$chip" "$chip/bank"
echo 54 >"$chip/bank/num_lines"
echo pinctrl-bcm2835 >"$chip/bank/label"
echo 1 >"$chip/live"

mount --bind /usr/local/lib/test-rig/cpuinfo /proc/cpuinfo

# As a Pi's firmware does, route PWM to a pin only if config.txt asks for it. x86 has no device tree.
tree=/sys/firmware/devicetree/base gpio=/soc/gpio@7e200000
mount -t tmpfs -o mode=755 firmware /sys/firmware
mkdir -p "$tree/__symbols__" "$tree$gpio"
printf '%s\0' "$gpio" >"$tree/__symbols__/gpio"
pin=$(sed -n 's/^dtoverlay=pwm,pin=\(1[23]\),func=4$/\1/p' /boot/firmware/config.txt)
if [ "$pin" ]; then
    mkdir "$tree$gpio/pwm_pins"
    printf '\0\0\0%b' "\\0$(printf %o "$pin")" >"$tree$gpio/pwm_pins/brcm,pins"
    modprobe pwm-recorder
fi
