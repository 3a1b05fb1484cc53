"""What `tools/check_on_wine.sh` tries. It runs on the Windows side, with only Python."""
