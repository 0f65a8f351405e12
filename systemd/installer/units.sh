# Part of install.sh. Making a version the one that systemd runs, and seeing that it stays up.

# A release has phones if it was built with their unit. A dry run has built nothing.
has_phones() {
    if $dry_run; then $phones; else [[ -e $1/systemd/monkeyspin-web.service ]]; fi
}

remove_phones() {
    [[ -e $web_unit ]] || return 0
    change machine systemctl --quiet disable --now monkeyspin-web.service
    change rm -f "$web_unit" "$phones_drop_in" "$wifi_settings"
    [[ ! -d $unit.d ]] || change rmdir --ignore-fail-on-non-empty "$unit.d"
}

activate() {
    local units=(monkeyspin.service) file
    if has_phones "$1"; then
        units+=(monkeyspin-web.service)
        change install -D -m 644 "$1/systemd/monkeyspin-web.service" "$web_unit"
        change install -D -m 644 "$1/systemd/phones.conf" "$phones_drop_in"
        [[ -e $wifi_settings ]] || say "Turning Wi-Fi's power saving off, from the next boot"
        change install -D -m 644 "$clone/systemd/${wifi_settings##*/}" "$wifi_settings"
    else
        remove_phones
    fi
    change install -D -m 644 "$1/systemd/monkeyspin.service" "$unit"
    change install -D -m 644 "$1/systemd/50-monkeyspin.rules" "$polkit_rule"
    for file in "${later_files[@]}"; do
        if $dry_run || [[ -e $1/systemd/${file##*/} ]]; then
            change mkdir -p "${file%/*}"
            change cp "$1/systemd/${file##*/}" "$file"
        else
            rm -f "$file"
        fi
    done
    change mkdir -p "${command_link%/*}"
    change ln -sfn "$prefix/current/bin/monkeyspin" "$command_link"
    change sync --file-system "$1" # Or a power cut could leave a link to half a release.
    change ln -sfn "${1##*/}" "$prefix/current"
    change machine systemctl daemon-reload
    change machine systemctl --quiet enable "${units[@]}"
    change sync --file-system "$1"
}

start_and_watch() {
    if $dry_run; then
        say "    would start the service, and check that it stays up"
        return
    fi
    keeps_running monkeyspin.service && { [[ ! -e $web_unit ]] || keeps_running monkeyspin-web; }
}

# Succeeds if a unit starts, and is still the same process a few seconds later.
keeps_running() {
    local before
    machine systemctl restart "$1" || return
    before=$(machine systemctl show --property=MainPID "$1")
    machine sleep 3
    [[ $before != MainPID=0 ]] &&
        [[ $before == "$(machine systemctl show --property=MainPID "$1")" ]]
}
