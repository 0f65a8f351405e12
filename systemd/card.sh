#!/bin/bash
# The Pi's half of `monkeyspin card`, which puts this on the boot partition as monkeyspin.sh.
#
# With no argument, as a hook of the first boot, it only adds a unit that runs it at every boot.
# That unit does any job that is on the card. The job is removed last, so that after a power cut it
# simply starts again.
set -uo pipefail
shopt -s extglob
umask 022

boot=/boot/firmware
card=$boot/monkeyspin
job=$card/job
state=/var/lib/monkeyspin-card
work=$state/work
config=/etc/monkeyspin/config.toml
reboot_flag=/run/monkeyspin-needs-reboot

add_unit() {
    cat >/etc/systemd/system/monkeyspin-card.service <<END || return
[Unit]
Description=Changes to monkeyspin that a laptop left on the SD card
RequiresMountsFor=$boot
ConditionPathExists=$boot/monkeyspin.sh
# A new card has no room until it has been resized.
After=kernel-command-line.service resize2fs_once.service rpi-resize.service systemd-growfs-root.service

[Service]
# Not oneshot, for which the rest of the boot would wait.
Type=exec
ExecStart=/bin/bash $boot/monkeyspin.sh --at-boot
SyslogIdentifier=monkeyspin-card

[Install]
WantedBy=multi-user.target
END
    systemctl --quiet enable monkeyspin-card.service && sync || return
    # Otherwise Imager's script has called this, and will reboot when it has finished.
    if grep -q "systemd.run=$boot/monkeyspin.sh" /proc/cmdline; then
        remove_hook
        systemctl --no-block start monkeyspin-card.service
    fi
}

# FAT has no journal, and a Pi cannot boot without this file. So it keeps its place and its length.
remove_hook() {
    local line word
    line=$(<"$boot/cmdline.txt") || return
    for word in "systemd.run=$boot/monkeyspin.sh" systemd.run_{success,failure}_action=none \
        systemd.unit=multi-user.target systemd.wants=kernel-command-line.service; do
        line=${line/"$word"/${word//?/ }}
    done
    printf %s "$line" | dd of="$boot/cmdline.txt" bs=4096 iflag=fullblock conv=notrunc,fsync status=none
}

join_wifi() {
    [[ -e $job/wifi.nmconnection ]] || return 0
    local profile=/etc/NetworkManager/system-connections/monkeyspin.nmconnection status=0
    if grep -qs '^\[wifi\]' "$job/wifi.nmconnection"; then # Or it was being wiped.
        echo "Setting the Wi-Fi up"
        install -D -m 600 "$job/wifi.nmconnection" "$profile" &&
            raspi-config nonint do_wifi_country "$(<"$job/country")" || status=1
        sync
        # Whether it is in reach just now does not matter.
        systemctl start NetworkManager.service && nmcli radio wifi on &&
            nmcli connection load "$profile" && nmcli --wait 0 connection up monkeyspin &>/dev/null
    fi
    shred --iterations=0 --zero "$job/wifi.nmconnection" && rm "$job/wifi.nmconnection" || status=1
    return $status
}

checksum() { sha256sum <"$card/config.toml" | cut -c1-64; }

# Otherwise the card's config holds nothing of its own, and must not undo changes made on the Pi.
config_was_edited() {
    [[ -s $card/config.toml && $(checksum) != "$(cat "$card/config.sha256" 2>/dev/null)" ]]
}

# Takes a file's name on the card, and its content from standard input.
put_on_card() {
    cat >"$card/$1.new" && sync "$card/$1.new" && mv "$card/$1.new" "$card/$1" && sync "$card/$1"
}

show_config_on_card() {
    cmp -s "$config" "$card/config.toml" || put_on_card config.toml <"$config" || return
    checksum | put_on_card config.sha256
}

# Or an edit on the card would undo what has been changed on the Pi since.
refresh_config_on_card() {
    [[ ! -s $config ]] || config_was_edited || cmp -s "$config" "$card/config.toml" ||
        show_config_on_card
}

# This stops the game, and is stopped when the game starts.
show_on_oled() {
    systemctl stop monkeyspin-progress.service 2>/dev/null
    modprobe --all --quiet i2c-dev spidev
    systemd-run --quiet --collect --unit=monkeyspin-progress --working-directory="$work" \
        --property={Conflicts,Before}=monkeyspin.service --setenv=GPIOZERO_PIN_FACTORY=gpiod \
        --setenv=PYTHONPATH=firmware_host:hw:libraries \
        /usr/bin/python3 -sBm monkeyspin.card.progress "$@"
}

unpack() {
    rm -rf "$work"
    if ! /usr/bin/python3 -Im zipfile --extract "$job/program.zip" "$work" 2>&1 | tail -n 1; then
        echo "The program on the card is damaged, or the Pi has no room for it."
        return 1
    fi
    wheels=$work/wheels/$(/usr/bin/python3 -V | grep -o '3\.[0-9]*' | head -n 1)
    if [[ ! -d $wheels ]]; then
        echo "This version is for Raspberry Pi OS bookworm and trixie, and has no ${wheels#"$work"/}."
        return 1
    fi
    # So that the OLED can be used before anything is installed.
    /usr/bin/python3 -Ic 'import sys, zipfile
for wheel in sys.argv[2:]: zipfile.ZipFile(wheel).extractall(sys.argv[1])' \
        "$work/libraries" "$wheels"/!(setuptools-*|hatchling-*)
}

install_program() {
    local wheels options wiring=$config
    unpack || return
    mapfile -t options <"$job/options"
    if [[ -s $card/config.toml && ! -s $config ]] || config_was_edited; then
        # The choices are in it already, unless somebody has thought better of them.
        mapfile -t options < <(grep -e 'phones$' "$job/options")
        options+=(--config "$card/config.toml")
        wiring=$card/config.toml
    fi
    if [[ -e $job/restore/monkeyspin.db ]]; then
        options+=(--restore "$job/restore")
    else
        (cd "$work" && PYTHONPATH=firmware_host:hw:libraries \
            /usr/bin/python3 -sBm monkeyspin.card.downgrade /var/lib/monkeyspin) || return
    fi
    show_on_oled "$wiring"
    bash "$work/systemd/install.sh" --wheels "$wheels" "${options[@]}"
}

change_config() {
    /opt/monkeyspin/current/bin/python -Pm monkeyspin.install.configure \
        "$config" "$boot/config.txt" "$reboot_flag" --source "$card/config.toml" --upgrade &&
        systemctl restart monkeyspin.service
}

report() {
    if (($1 == 0)); then
        echo "The box is set up, with $(/usr/local/bin/monkeyspin --version)."
    else
        echo "SOMETHING FAILED. The lines below say what. No saved game has been deleted."
        echo "Put that right, and run the same 'monkeyspin card' command again."
        echo "For a mistake in config.toml on a box that plays, it is enough to mend that file."
    fi
    printf '\n%s, Linux %s\n\n' "$(grep ^PRETTY_NAME /etc/os-release | cut -d'"' -f2)" "$(uname -rm)"
    grep -v 'sudo reboot$' "$state/log" # That is done below.
}

# Imager's set-up must not be cut short. The wizard that asks for a user may never end.
reboot_when_quiet() {
    for _ in {1..300}; do
        systemctl list-jobs --no-legend | grep -v userconfig | grep running >/dev/null || break
        sleep 2
    done
    systemctl reboot
}

at_boot() {
    local task status=0
    if [[ -e $job/options ]]; then
        task=install_program
    elif [[ -e $config ]] && config_was_edited && ! cmp -s "$card/config.toml" "$state/failed"; then
        task=change_config
    elif [[ -e $job/wifi.nmconnection ]]; then
        task=true
    else
        refresh_config_on_card
        return
    fi
    mkdir -p "$state"
    { join_wifi; wifi=$?; "$task" && ((wifi == 0)); } 2>&1 | tee "$state/log" || status=1

    if ((status == 0)); then
        [[ $task == true ]] || show_config_on_card
        rm -rf "$state/failed" "$work"
    else
        refresh_config_on_card # So that a mistake in it can be mended there.
        # For the doctor, and so that a wrong config is tried only once.
        cat "$card/config.toml" >"$state/failed" 2>/dev/null
    fi
    report $status | put_on_card report.txt
    sync
    rm -f "$job/options" && sync && rm -rf "$job" && sync

    if [[ -e $reboot_flag ]]; then
        reboot_when_quiet
    elif ! systemctl start monkeyspin.service; then
        show_on_oled "$card/config.toml" --failed
    fi
}

if [[ ${1:-} == --at-boot ]]; then at_boot; else add_unit; fi
