#!/bin/sh
# Double-click this to play on macOS or Linux. It finds a Python and hands over to play.pyw.
here=$(dirname "$0")
python=
for name in python3 python3.14 python3.13 python3.12 python3.11 python3.10 python; do
    if command -v "$name" >/dev/null 2>&1; then
        # If none is new enough, the first one found gets to say so.
        python=${python:-$name}
        if "$name" -S -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
            python=$name
            break
        fi
    fi
done

if [ -n "$python" ]; then
    "$python" "$here/play.pyw" "$@"
    status=$?
else
    message="Dice Games needs Python 3.10 or later. Install it from python.org, then try again."
    echo "$message" >&2
    [ -t 2 ] || zenity --error --text="$message" 2>/dev/null || xmessage "$message" 2>/dev/null
    status=1
fi

# A terminal opened by the double-click would close before a message could be read.
if [ "$status" -ne 0 ] && [ $# -eq 0 ] && [ -t 0 ]; then
    printf 'Press Enter to close. '
    read -r _
fi
exit "$status"
