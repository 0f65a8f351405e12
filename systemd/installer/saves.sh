# Part of install.sh. Replacing the saves, without deleting any.

# Puts a copy of one directory in the saves' place, and first keeps those under a name of their own.
# The directory itself stays, since it may be a mount point.
replace_saves() {
    local aside=$2 number=1
    while [[ -e $aside ]]; do aside=$2-$((++number)); done
    say "What was in $saves is kept in $aside"
    change mkdir -p "$saves" &&
        change cp -a "$saves" "$aside" &&
        change sync --file-system "$aside" &&
        change find "$saves/" -mindepth 1 -delete &&
        change cp -a "$1/." "$saves" &&
        change sync --file-system "$saves"
}

restore_backup() {
    say "Restoring the saves from $backup"
    local staged=$saves.to-restore
    change rm -rf "$staged"
    change install -d -m 750 "$staged"
    change find "$backup" -maxdepth 1 \( -name 'monkeyspin*.db' -o -name 'monkeyspin*.db-journal' \) \
        -exec install -m 640 -t "$staged" {} +
    change machine chown -R monkeyspin: "$staged"
    change machine systemctl stop monkeyspin.service
    replace_saves "$staged" "$saves.before-restore" || fail "the backup could not be restored"
    change rm -rf "$staged"
    start_and_watch || fail "restored, but the service does not start: try monkeyspin doctor"
}
