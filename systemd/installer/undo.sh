# Part of install.sh. Taking back an upgrade that failed, or that a power cut interrupted.

prepare_to_undo() {
    change rm -rf "$undo" "$saves.before-upgrade"
    change mkdir "$undo"
    [[ ! ${choices[*]}$given_config ]] || change cp -pL "$config" "$undo/config.toml"
    change sync --file-system "$undo"
    change ln -s "$previous" "$undo/previous"
    change ln -s "$release" "$undo/release"
    change sync --file-system "$undo"
}

# Each step may be taken twice. The link goes back first, so that the new version never meets the
# only good copy of the saves.
undo_upgrade() {
    if [[ $prefix/current -ef $release || -e $undo/had-switched ]]; then
        machine journalctl --no-pager --lines=15 --unit=monkeyspin.service --unit=monkeyspin-web
        machine systemctl stop monkeyspin.service
        touch "$undo/had-switched"
        activate "$previous"
        [[ $prefix/current -ef $previous ]] || fail "cannot go back to $previous"
        if [[ -d $saves.before-upgrade ]] && ! diff -rq "$saves"{,.before-upgrade} &>/dev/null; then
            say "Putting the saved games back"
            replace_saves "$saves.before-upgrade" "$saves.failed-upgrade" ||
                fail "cannot put the saves back; they are safe in $saves.before-upgrade"
        fi
    fi
    # The old version may not know a key that was just added.
    if [[ -L $undo/release && -e $undo/config.toml ]] && ! cmp -s "$undo/config.toml" "$config"; then
        mv "$undo/config.toml" "$(realpath "$config")"
    fi
    forget_all_but "$previous"
}

forget_all_but() {
    change rm -f "$undo/release"
    change sync --file-system "$1"
    local old
    for old in "$undo" "$prefix"/release-* "$saves.before-upgrade"; do
        [[ $old -ef $1 ]] || change rm -rf "$old"
    done
}

finish_what_was_cut_off() {
    [[ -L $undo/release ]] && ! $dry_run || return 0
    say "Finishing an upgrade that was cut off"
    previous=$(readlink "$undo/previous") release=$(readlink "$undo/release")
    if [[ $prefix/current -ef $release ]] && activate "$release" && start_and_watch; then
        forget_all_but "$release"
    else
        undo_upgrade
        stopped=true
    fi
}

# Runs on every way out of an unfinished install, including Ctrl-C and a lost SSH connection.
take_back() {
    trap '' INT TERM HUP PIPE
    set +e
    if [[ ! $previous ]]; then
        rm -rf "$release"
        fail "failed; the service was not installed"
    fi
    undo_upgrade
    if $stopped && ! start_and_watch; then
        fail "the upgrade failed, and the old version does not start either: try monkeyspin doctor"
    fi
    fail "the upgrade failed; the old version is still installed"
}
