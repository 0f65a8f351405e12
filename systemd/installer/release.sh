# Part of install.sh. Building a version in a directory of its own.

is_64_bit() { "$python" -Ic 'import sys; sys.exit(sys.maxsize < 2**32)'; }

install_packages() {
    [[ ! $wheels ]] || return 0
    # python3-pil brings the libraries that Pillow needs on 32-bit Pi OS, and alsa-utils ALSA's.
    local packages=(python3-venv python3-pil python3-spidev alsa-utils polkitd dbus) states
    is_64_bit || packages+=(python3-cffi) # For the speaker. PyPI has no wheel of it for 32-bit ARM.
    if [[ $(machine apt-cache show python3-lgpio 2>/dev/null) == Package:* ]]; then
        packages+=(python3-lgpio)
    fi
    # bookworm's is version 1, whose interface is quite different.
    if [[ $(machine apt-cache show python3-libgpiod 2>/dev/null) == *$'\nVersion: 2.'* ]]; then
        packages+=(python3-libgpiod)
    fi
    # shellcheck disable=SC2016  # dpkg-query's own syntax.
    if states=$(machine dpkg-query -Wf '${db:Status-Status}\n' "${packages[@]}" 2>/dev/null) &&
        ! grep -qvx installed <<<"$states"; then
        return
    fi
    say "Installing system packages: ${packages[*]}"
    change machine apt-get --quiet update
    DEBIAN_FRONTEND=noninteractive change machine \
        apt-get --quiet --yes --no-install-recommends install "${packages[@]}"
}

pip_install() {
    # The tested versions may have no wheels for 32-bit ARM, so there pip takes any that do.
    local from=()
    if is_64_bit; then
        from=(--constraint "$clone/constraints.txt")
    fi
    [[ ! $wheels ]] || from+=(--no-index --find-links "$wheels")
    change "$release/bin/python" -Im pip install --quiet --no-cache-dir \
        --disable-pip-version-check "${from[@]}" "$@"
}

# A checksum of all that a release is built from.
fingerprint() {
    cd "$clone"
    {
        "$python" -VV
        find pyproject.toml constraints.txt firmware_host hw/monkeyspin_hw sim systemd \
            -name __pycache__ -prune -o -type f -exec sha256sum {} + | LC_ALL=C sort
    } | sha256sum
}

# Changing a choice, such as --no-phones, needs no network. A plain run always builds afresh.
make_release() {
    local source
    source=$(fingerprint)
    if $changes_a_choice && [[ $previous && $source == "$(cat "$previous/source" 2>/dev/null)" ]]; then
        say "Copying the installed version to $release, since the clone has not changed"
        change cp -a "$previous" "$release"
    else
        install_packages
        build_release
        choose_back_end
        $dry_run || say "$source" >"$release/source"
    fi
    if $phones; then
        change install -m 644 -t "$release/systemd" \
            "$clone/systemd/monkeyspin-web.service" "$clone/systemd/phones.conf"
    else
        change rm -f "$release/systemd/monkeyspin-web.service" "$release/systemd/phones.conf"
    fi
}

build_release() {
    say "Building $release"
    # Pi OS packages lgpio, for which PyPI has no wheel on newer Pythons.
    local extra='[pi]'
    if [[ $wheels ]] ||
        "$python" -Ic 'import importlib.util as u, sys; sys.exit(not u.find_spec("lgpio"))'; then
        extra=
    fi
    change "$python" -m venv --system-site-packages "$release"
    pip_install --prefer-binary "$clone$extra"
    change install -m 755 "$clone/systemd/launcher.sh" "$release/bin/monkeyspin"
    change install -D -m 644 -t "$release/systemd" \
        "$clone"/systemd/{monkeyspin.service,50-monkeyspin.rules,monkeyspin-upkeep{.socket,@.service}}
    change install -m 755 -t "$release/systemd" "$clone/systemd/monkeyspin-power-cut.sh"
    change install -D -m 644 -t "$release/docs" "$clone/docs/service.md" "$clone/docs/phones.md"
}

# gpiod 2 comes from apt or as a wheel. 32-bit bookworm has neither.
choose_back_end() {
    if "$python" -Ic 'import gpiod.line_request' 2>/dev/null ||
        pip_install --only-binary=:all: 'gpiod>=2' 2>/dev/null; then
        say "The pins will use gpiod, which sleeps until a control moves"
    else
        say "pip could not get gpiod 2, so the pins will use lgpio, which polls them all the time"
        sed -i '/^Environment=GPIOZERO_PIN_FACTORY=/s/gpiod/lgpio/' \
            "$release/systemd/monkeyspin.service"
    fi
}
