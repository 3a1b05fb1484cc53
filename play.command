#!/bin/sh
# Double-click this to play on macOS or Linux. It finds a Python and hands over to play.pyw.
here=$(dirname "$0")
python=
is_recent='import sys; sys.exit(sys.version_info < (3, 10))'

# The first recent Python on the PATH that can run the code in $1.
find_python() {
    IFS=:
    for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python3.10 python; do
        for folder in $PATH; do
            if [ -z "$python" ] && "$folder/$name" -S -c "$1; $is_recent" 2>/dev/null; then
                python=$folder/$name
            fi
        done
    done
    unset IFS
}

find_python "import _tkinter"
find_python "pass" # one with no tkinter can still play in the console, or say what it lacks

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
