# A virtual screen and real clicks, for `.ci/window-check` and `.ci/windows-check`.
# They set $WORK (a folder for scraps) and $USER_FOLDER, and define `rehearse` to run rehearse.py.
ACROSS=1920 DOWN=1080

screenshot() { import -window root "$WORK/$1.png" 2>/dev/null || true; }

fail() {
    echo "$(basename "$0"): $*" >&2
    screenshot failed
    exit 1
}

await() {
    for _ in $(seq 300); do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.2
    done
    fail "gave up waiting for: $*"
}

# There is no window manager, which would hide a misplaced window by moving it.
start_screen() {
    rm -f "$WORK/display"
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 "${ACROSS}x${DOWN}x24" \
        3>"$WORK/display" 2>/dev/null &
    await test -s "$WORK/display"
    export DISPLAY=":$(cat "$WORK/display")"
}

# Waits for the window that xdotool finds by these options, and sets X, Y, WIDTH and HEIGHT.
find_window() {
    await xdotool search --onlyvisible "$@"
    eval "$(xdotool search --onlyvisible "$@" getwindowgeometry --shell)"
}

# Takes the arguments that `play` was given, and the steps to make in its window.
click_through() {
    local script action x y
    script=$(rehearse "$USER_FOLDER" "$WIDTH" "$HEIGHT" "$@" | tr -d '\r') || fail "$script"
    while read -r action x y; do
        case $action in
        point) xdotool mousemove $((X + x)) $((Y + y)) sleep 0.8 ;;
        click) xdotool click 1 sleep 0.6 ;;
        esac
    done <<<"$script"
}

saved() { grep -qF "$1" "$USER_FOLDER"/jobutsu/playing/*.json; }

expect_no_crash() {
    if [ -e "$USER_FOLDER/logs" ]; then fail "$(cat "$USER_FOLDER"/logs/*)"; fi
}
