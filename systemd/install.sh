#!/bin/bash
# Installs, upgrades or removes the monkeyspin service on Raspberry Pi OS.
#
# Each version is built in a directory of its own, with its unit, while the old one still runs.
# A link then names the current one, so a failed upgrade is taken back by moving the link.
# What that needs is on the disk first, so that the next run can finish after a power cut.
set -euo pipefail
umask 022

clone=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
source "$clone/systemd/installer/release.sh"
source "$clone/systemd/installer/units.sh"
source "$clone/systemd/installer/saves.sh"
source "$clone/systemd/installer/undo.sh"

usage() {
    cat <<'END'
Usage: sudo systemd/install.sh [OPTION]...

Installs monkeyspin from this clone and starts it at every boot. Run it again to upgrade.

  --preset NAME    set the box up for a bought board: waveshare-oled-hat, adafruit-oled-bonnet
                   or oled-knob-module
  --battery GAUGE  read the battery's charge from a pisugar3 or an ina219
  --speaker KIND   speak through a usb speaker, or through a max98357a amplifier
  --config FILE    use this config; one that it replaces is kept as config.toml.replaced
  --restore DIR    take the saves from this backup, and set aside those that are there
  --wheels DIR     use no network: take the libraries from DIR, and install no system package
  --phones         let phones and a table screen join, through port 8080; an upgrade keeps this
  --no-phones      take that away again
  --dry-run        say what would be done, and change nothing
  --uninstall      remove the service, keeping the config and the saved games
  --python PATH    make the virtual environment with this Python (default: /usr/bin/python3)
  --root DIR       put the files under DIR and leave this machine alone: apt-get, systemctl and
                   the like are skipped, unless DIR/stand-ins has a program of that name
END
}

say() { printf '%s\n' "$*"; }
fail() { printf 'install.sh: %s\n' "$1" >&2; exit "${2:-1}"; }

parse_options() {
    dry_run=false action=install_or_upgrade python=/usr/bin/python3 root='' phones='' choices=()
    given_config='' backup='' wheels=''
    while (($#)); do
        case $1 in
        --dry-run) dry_run=true ;;
        --phones) phones=true ;;
        --no-phones) phones=false ;;
        --uninstall) action=uninstall ;;
        --preset=* | --battery=* | --speaker=*) choices+=("${1%%=*}" "${1#*=}") ;;
        --preset | --battery | --speaker)
            [[ ${2:--} != -* ]] || fail "$1 needs a name; --help lists them" 2
            choices+=("$1" "$2") && shift
            ;;
        --config)
            [[ -f ${2:-} ]] || fail "--config needs a file" 2
            given_config=$(realpath "$2") && shift
            ;;
        --restore)
            [[ -f ${2:-}/monkeyspin.db ]] || fail "--restore needs a folder with a monkeyspin.db" 2
            backup=$(realpath "$2") && shift
            ;;
        --wheels)
            [[ -d ${2:-} ]] || fail "--wheels needs a directory" 2
            wheels=$(realpath "$2") && shift
            ;;
        --python)
            command -v "${2:-}" >/dev/null || fail "--python needs the path of a Python" 2
            python=$(realpath --no-symlinks "$(command -v "$2")") && shift
            ;;
        --root)
            [[ -d ${2:-} && ! $2 -ef / ]] || fail "--root needs a directory other than /" 2
            root=$(realpath "$2") && shift
            ;;
        -h | --help) usage && exit ;;
        *) fail "unknown option '$1'; --help lists them" 2 ;;
        esac
        shift
    done
    [[ $action != uninstall || ${#choices[@]} == 0 ]] ||
        fail "--uninstall keeps the config, so leave out ${choices[0]}" 2
    [[ $action != uninstall || ! $given_config$backup ]] ||
        fail "--uninstall keeps the config and the saves, so leave out --config and --restore" 2
    [[ $action != uninstall || ! $phones ]] ||
        fail "--uninstall removes everything; to remove only phones, use --no-phones alone" 2

    prefix=$root/opt/monkeyspin
    undo=$prefix/undo
    config=$root/etc/monkeyspin/config.toml
    saves=$root/var/lib/monkeyspin
    [[ $backup/ != "$saves"/* ]] || fail "--restore needs a folder outside $saves" 2
    unit=$root/etc/systemd/system/monkeyspin.service
    web_unit=$root/etc/systemd/system/monkeyspin-web.service
    phones_drop_in=$unit.d/phones.conf
    wifi_settings=$root/etc/NetworkManager/conf.d/50-monkeyspin-wifi.conf
    changes_a_choice=false
    [[ ! $phones${choices[*]}$given_config$backup$wheels ]] || changes_a_choice=true
    [[ $phones ]] || if [[ -e $web_unit ]]; then phones=true; else phones=false; fi
    polkit_rule=$root/etc/polkit-1/rules.d/50-monkeyspin.rules
    udev_rule=$root/etc/udev/rules.d/90-monkeyspin-pwm.rules
    # A release has these from the version that brought them.
    later_files=(
        "$root"/etc/systemd/system/monkeyspin-upkeep{.socket,@.service}
        "$root/usr/lib/systemd/system-shutdown/monkeyspin-power-cut.sh"
    )
    card_unit=$root/etc/systemd/system/monkeyspin-card.service
    command_link=$root/usr/local/bin/monkeyspin
    boot_config=$root/boot/firmware/config.txt
    reboot_flag=$root/run/monkeyspin-needs-reboot
}

# Every command that changes something goes through this, so that a dry run can print it instead.
change() {
    if $dry_run; then
        [[ $1 != machine ]] || shift
        say "    would run:$(printf ' %q' "$@")"
    else
        "$@"
    fi
}

# For commands that act on the running machine, wherever the files go.
machine() {
    if [[ -z $root ]]; then
        "$@"
    elif [[ -x $root/stand-ins/$1 ]]; then
        "$root/stand-ins/$1" "${@:2}"
    else
        say "    skipped under --root: $*"
    fi
}

# Runs a Python on the clone's own source, and leaves no file there that belongs to root.
in_clone() {
    (cd "$clone" && PYTHONPATH=firmware_host:hw "$1" -sB "${@:2}")
}

take_charge() {
    $dry_run && return
    if [[ -z $root ]]; then
        ((EUID == 0)) || fail "this needs root: run it with sudo, or try --dry-run"
        [[ -d /run/systemd/system ]] || fail "this machine does not run systemd"
    fi
    mkdir -p "$root/run"
    exec 9>"$root/run/monkeyspin-install.lock"
    flock --nonblock 9 || fail "another install.sh is running"
}

add_user() {
    say "Making sure of the user monkeyspin and the groups gpio, i2c, spi, dialout and audio"
    change machine systemd-sysusers "$clone/systemd/sysusers.conf"
    local person=${SUDO_USER:-root}
    if [[ $person != root && " $(id -nG "$person" 2>/dev/null) " != *" monkeyspin "* ]]; then
        say "Letting $person read the saved games, from their next login"
        change machine usermod --append --groups monkeyspin "$person"
    fi
}

allow_pwm() {
    change install -D -m 644 "$clone/systemd/${udev_rule##*/}" "$udev_rule"
    change machine udevadm control --reload
    change machine udevadm trigger --subsystem-match=pwm
}

add_config() {
    if [[ -e $config ]]; then
        say "Keeping $config"
    else
        say "Writing $config"
        change install -D -m 644 "${given_config:-$clone/systemd/config.toml}" "$config"
    fi
}

# Puts --config and the choices in the config, and turns on the buses and the PWM that it needs.
configure() {
    local arguments=(-m monkeyspin.install.configure "$config" "$boot_config" "$reboot_flag")
    local source=$given_config
    [[ $source || -e $config ]] || source=$clone/systemd/config.toml # A dry run has not copied it.
    arguments+=("${choices[@]}" ${source:+--source "$source"} ${previous:+--upgrade})
    if $dry_run; then
        # Nothing has been built, and the system's Python may lack a library that this needs.
        local borrowed=${previous:+$previous/bin/python}
        in_clone "${borrowed:-$python}" "${arguments[@]}" --dry-run 2> >(grep '^install.sh: ' >&2) ||
            say "    would check $config, and turn on the buses that it needs"
    else
        in_clone "$release/bin/python" "${arguments[@]}"
    fi
}

install_or_upgrade() {
    "$python" -Ic 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        fail "monkeyspin needs Python 3.11 or later, as on Raspberry Pi OS bookworm and trixie"
    in_clone "$python" -m monkeyspin.install.options "${choices[@]}" || exit 2
    stopped=false
    finish_what_was_cut_off
    # A Pi has no clock, so after a power cut the time and the process may be the same again.
    release=$prefix/release-$(date +%Y%m%d-%H%M%S)-$SRANDOM previous=''
    [[ ! -d $prefix/current ]] || previous=$(realpath "$prefix/current")
    $dry_run || trap take_back EXIT

    make_release
    add_user
    allow_pwm
    add_config
    if [[ $previous ]]; then upgrade; else install_afresh; fi
    [[ ! $backup ]] || restore_backup

    if $dry_run; then
        say "That was a dry run: nothing was changed."
    elif [[ -e $reboot_flag ]]; then
        local buses
        buses=$(<"$reboot_flag")
        say "Done. A reboot is needed, for ${buses:-I2C}: sudo reboot"
    else
        say "Done. No reboot is needed."
    fi
}

install_afresh() {
    configure
    say "Installing and starting monkeyspin.service"
    activate "$release"
    trap - EXIT
    forget_all_but "$release"
    start_and_watch ||
        fail "installed, but the service does not start: reboot, then try monkeyspin doctor"
}

upgrade() {
    prepare_to_undo
    configure
    say "Stopping the old version and starting the new one"
    stopped=true
    change machine systemctl stop monkeyspin.service
    if [[ -d $saves ]]; then # A new version may rewrite them in a form that the old one cannot read.
        change cp -a "$saves/." "$saves.before-upgrade"
        change sync --file-system "$saves.before-upgrade"
    fi
    activate "$release"
    start_and_watch
    trap - EXIT
    forget_all_but "$release"
}

uninstall() {
    say "Removing monkeyspin.service, the command and $prefix"
    remove_phones
    [[ ! -e $unit ]] || change machine systemctl --quiet disable --now monkeyspin.service
    [[ ! -e ${later_files[0]} ]] || change machine systemctl stop monkeyspin-upkeep.socket
    [[ ! -e $card_unit ]] || change machine systemctl --quiet disable monkeyspin-card.service
    change rm -rf "$unit" "$card_unit" "${later_files[@]}" "$polkit_rule" "$udev_rule" \
        "$command_link" "$prefix"
    change machine systemctl daemon-reload
    say "Kept: the games in $saves, their user monkeyspin, $config and the lines in config.txt."
    ! $dry_run || say "That was a dry run: nothing was changed."
}

parse_options "$@"
take_charge
"$action"
