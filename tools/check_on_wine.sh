#!/usr/bin/env bash
# Tries this checkout on a Windows build of Python, under Wine. It needs over 1 GB while it runs.
#   tools/check_on_wine.sh           the double-click, a game, grading, the lab, Windows' faults (10 min)
#   tools/check_on_wine.sh --full    those, then the test suite and the standalone app (far longer)
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/..")
case "$*" in "" | --full) ;; *) sed -n 's/^# //;2,4p' "$0" >&2 && exit 2 ;; esac

if [ -z "${DICEGAME_WINE_WORK:-}" ]; then  # rerun this script on a virtual display
    missing=()
    for program in wine wineserver xvfb-run xauth setpriv python3 micromamba; do
        command -v "$program" >/dev/null || missing+=("$program")
    done
    python3 -m pip --version >/dev/null 2>&1 || missing+=(pip)
    if [ ${#missing[@]} -gt 0 ]; then
        echo "This needs: ${missing[*]}. On Debian 12, run" >&2
        echo "    sudo apt install wine wine64 xvfb xauth util-linux python3-pip" >&2
        echo "and for micromamba, see mamba.readthedocs.io." >&2
        exit 1
    fi
    work=$(mktemp -d)
    trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
    # Root can write to read-only folders, so drop that power for the read-only checks.
    as_user=()
    [ "$(id -u)" -ne 0 ] || as_user=(setpriv --bounding-set=-dac_override --inh-caps=-dac_override)
    DICEGAME_WINE_WORK=$work TMPDIR=$work "${as_user[@]}" \
        xvfb-run -a -s "-screen 0 1366x768x24 -nolisten tcp" bash "$0" "$@"
    exit
fi

work=$DICEGAME_WINE_WORK
export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8 XDG_RUNTIME_DIR=$work
# Wine 8's C runtime lacks crealf, which numpy needs, so use conda's. A crash must not open a dialog.
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b"
c=$WINEPREFIX/drive_c
mkdir "$work/home" "$work/wheels"
trap 'wineserver -k 2>/dev/null && wineserver -w || true' EXIT
quietly() { "$@" >"$work/log" 2>&1 || { tail -20 "$work/log" >&2 && return 1; }; }

echo "== Wine"
HOME=$work/home quietly wineboot -i  # or Pictures would be a link to the real home
HOME=$work/home quietly wine winecfg -v win10
for copy in "Jeux de dés" "Read only/game"; do
    mkdir -p "$c/$copy"
    tar -C "$checkout" -c --exclude='./.*' --exclude=./{build,dist} --exclude=__pycache__ . |
        tar -C "$c/$copy" -x
done
cp -r "$checkout/tests/data/hand-ins-1" "$c/Read only/class"
chmod -R a-w "$c/Read only"

echo "== Python ($SECONDS s)"  # 3.12 and later ask WMI, which crashes Wine 8
cp ~/.condarc ~/.mambarc "$work/home" 2>/dev/null || true  # micromamba gets a temporary home
HOME=$work/home MAMBA_ROOT_PREFIX=$work/mamba CONDA_PKGS_DIRS=$work/mamba/pkgs quietly \
    micromamba create -y -p "$c/Python" --platform win-64 -c conda-forge python=3.11 tk
# micromamba writes the folder's path into this library, and a long path breaks it.
find "$work/mamba" -name _tkinter.pyd -exec cp --remove-destination {} "$c/Python/DLLs" \;
rm -rf "${c:?}/Python/lib" "${c:?}/Python/bin" "$work/mamba"  # Linux leftovers; lib clashes with Lib

echo "== Wheels ($SECONDS s)"
# pip judges markers by this machine, so it must be told what only Windows needs, and only Linux.
mapfile -t wanted < <(cd "$checkout" && python3 -B -c 'from dicegame.launcher.environment import *
print(*requirements("dependencies", "test", "app"), sep="\n")' | grep -v linux)
export PIP_NO_CACHE_DIR=1
quietly python3 -m pip wheel --no-deps -w "$work/wheels" "$(printf '%s\n' "${wanted[@]}" | grep ^graphics)"
quietly python3 -m pip download -d "$work/wheels" -f "$work/wheels" --platform win_amd64 \
    --python-version 3.11 --only-binary=:all: "${wanted[@]}" colorama pefile pywin32-ctypes

export HOME=$work/home PIP_NO_INDEX=1 PIP_FIND_LINKS="Z:${work//\//\\}\\wheels"
export TCL_LIBRARY='C:\Python\Library\lib\tcl8.6'  # conda's Python does not know where it is
export PYTHONIOENCODING=utf-8  # for this script's output; the checks unset it
unset PIP_CERT DICEGAME_HOME CI PYTHONDONTWRITEBYTECODE
cd "$c/Jeux de dés"
# Pipes both ways: under Wine 8, Python cannot start with its output sent to a file.
python() { : | timeout 3000 wine 'C:\Python\python.exe' -u "$@" 2>&1 | cat; }

echo "== Checks ($SECONDS s)"
python -m tools.windows_checks 'C:\Read only'
if [ "$*" = --full ]; then
    echo "== The standalone app ($SECONDS s)"
    cp "$c/Python/ucrtbase.dll" "$c/windows/system32"  # where the app expects the C runtime
    # PyInstaller looks on the PATH for the libraries that conda keeps there.
    WINEPATH='C:\Python\Library\bin' python tools/build_app.py | grep -v "INFO:\|Anaconda"
    echo "== Tests ($SECONDS s)"
    python play.pyw --test -n 0 -q
fi
echo "== All passed in $SECONDS s"
