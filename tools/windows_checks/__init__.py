"""The checks that `tools/check_on_wine.sh` runs inside Wine. They need only Python."""
