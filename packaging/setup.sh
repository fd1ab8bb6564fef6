# Shared by the scripts that build Rackoner on Debian or Ubuntu. Source it from the top of the repository.

build_packages=(
    g++ cmake ninja-build ccache mold
    qt6-base-dev qt6-charts-dev libqt6opengl6-dev libgl-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins libqt6sql6-sqlite libqcustomplot-dev nlohmann-json3-dev fonts-inter
    pkgconf libpoppler-glib-dev libxlsxwriter-dev zlib1g-dev libarchive-dev qt6-translations-l10n
)

# The tests read reports back with Poppler, recalculate workbooks in LibreOffice, and compile a German locale.
test_packages=(poppler-utils libreoffice-calc-nogui python3 fonts-noto-cjk locales)

deb_packages=(dpkg-dev file lintian desktop-file-utils appstream)

# Installs those of the named packages that are missing, and says so first.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. Going on as if the equivalents of these were installed: $*"
        return
    fi
    # Some of the names are packages in one release and provided by another package in the next.
    local present package missing=()
    present=" $(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed//p' | tr ',\n' '  ') "
    for package in "$@"; do
        [[ $present == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    echo "About to install these system packages${as_root:+, with sudo}: ${missing[*]}"
    "${as_root[@]}" apt-get update || echo "Some package lists could not be updated. Trying with the others."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
}

# Configures a preset and builds the named targets, or all.
build() {
    local preset=$1
    shift
    cmake --preset "$preset" --log-level=WARNING
    cmake --build --preset "$preset" ${1:+--target "$@"}
}
