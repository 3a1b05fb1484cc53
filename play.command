#!/bin/sh
# Double-click this to play on macOS or Linux. It finds a Python and hands over to play.pyw.
here=$(dirname "$0")
python=
for name in python3 python3.14 python3.13 python3.12 python3.11 python3.10 python; do
    if "$name" -S -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
        python=$name
        break
    fi
done

give_up() {
    echo "$1" >&2
    for box in "zenity --error --text" "kdialog --error" "xmessage -center"; do
        if [ ! -t 2 ] && command -v "${box%% *}" >/dev/null; then
            $box "$1" 2>/dev/null
            break
        fi
    done
    status=1
}

if [ ! -f "$here/play.pyw" ]; then
    give_up "The rest of Dice Games is not beside play.command. Unpack all of it, then try again."
elif [ -z "$python" ]; then
    give_up "Dice Games needs Python 3.10 or later. Install it from python.org, then try again."
else
    "$python" "$here/play.pyw" "$@"
    status=$?
fi

# A terminal opened by the double-click would close before a message could be read.
if [ "$status" -ne 0 ] && [ $# -eq 0 ] && [ -t 0 ]; then
    printf 'Press Enter to close. '
    read -r _
fi
exit "$status"
