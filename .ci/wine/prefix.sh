# Windows Python under Wine, with code page 932, a Japanese user name and a Japanese checkout path.
# Everything is kept in $WORK, so that only the first run of `.ci/windows-check` is slow.
WORK=${FUDAYA_WINE:-${TMPDIR:-/tmp}/fudaya-wine}
COPY="$WORK/home/札屋 表"
USER_FOLDER="$WORK/prefix/drive_c/users/山田/AppData/Local/fudaya"

# Python under Wine needs pipes as its standard streams. NumPy needs crealf, which conda's ucrtbase
# has and Wine's lacks.
windows() {
    true | env -u LANG -u LANGUAGE -u FUDAYA_HOME -u SDL_VIDEODRIVER -u PYTHONDONTWRITEBYTECODE \
        HOME="$WORK/home" USER=山田 LOCPATH="$WORK/loc" LC_ALL=ja_JP.UTF-8 \
        WINEPREFIX="$WORK/prefix" WINEDEBUG=-all WINEPATH="${CONDA_PATH:-}" \
        WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b" \
        PIP_NO_INDEX=1 PIP_FIND_LINKS="Z:$WORK/wheels" FUDAYA_AUTHOR_PAGE=about:blank \
        timeout 900 "$@" 2>&1 | iconv -c -f cp932 -t utf-8
}

in_copy() (cd "$COPY" && CONDA_PATH="Z:$WORK/py;Z:$WORK/py/Library/bin" windows wine "$@")
python() { in_copy "$WORK/py/python.exe" "$@"; }
venv_python() { in_copy .venv/Scripts/python.exe "$@"; }

# Ends the programs of this Wine prefix alone, and as abruptly as a crash.
stop_wine() {
    WINEPREFIX="$WORK/prefix" wineserver -k 2>/dev/null || true
    WINEPREFIX="$WORK/prefix" wineserver -w 2>/dev/null || true
}

set_scaling() {
    windows wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD \
        /d $((96 * $1 / 100)) /f >/dev/null
    stop_wine # it is read when Wine starts
}

install_wine() {
    command -v micromamba >/dev/null || fail "micromamba is needed, to fetch Windows Python"
    if ! type wine Xvfb xdotool >/dev/null 2>&1 || [ ! -e /usr/share/i18n/locales/ja_JP ]; then
        local sudo
        sudo=$([ "$(id -u)" = 0 ] || echo sudo)
        $sudo apt-get update -qq
        DEBIAN_FRONTEND=noninteractive $sudo apt-get install -y -qq --no-install-recommends \
            wine wine64 locales xvfb xdotool >/dev/null
    fi
    mkdir -p "$WORK/home" "$WORK/loc"
    localedef -i ja_JP -f UTF-8 "$WORK/loc/ja_JP.UTF-8"
    printf 'pcm.!default { type null }\nctl.!default { type null }\n' >"$WORK/home/.asoundrc"
    # Python 3.12 calls WMI, which aborts Wine 8.
    micromamba create -qy -r "$WORK/mamba" -p "$WORK/py" --platform win-64 -c conda-forge python=3.11
    rm -rf "$WORK/py/lib" # it would shadow Lib
    windows wineboot -i >/dev/null
    windows winecfg -v win10
    touch "$WORK/prepared"
}

# pip judges markers by this system, so what only Windows needs is named here.
requirements() {
    python3 -c 'import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))
groups = project["dependency-groups"]
print(*project["project"]["dependencies"], *groups["test"], *groups["bundle"], sep="\n")
print("colorama", "pefile", "pywin32-ctypes", sep="\n")'
}

set_up() {
    [ -e "$WORK/prepared" ] || install_wine
    stop_wine
    mkdir -p "$COPY"
    find "$COPY" -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -rf {} +
    git ls-files -z --cached --others --exclude-standard |
        tar -c --ignore-failed-read --null -T - | tar -x -C "$COPY"
    if [ "$(requirements)" != "$(cat "$WORK/requirements" 2>/dev/null)" ]; then
        python3 -m pip download -qq -d "$WORK/wheels" --platform win_amd64 --python-version 3.11 \
            --only-binary=:all: -r <(requirements)
        requirements >"$WORK/requirements"
    fi
}
