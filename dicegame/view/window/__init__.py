"""The Zelle window. Importing `zelle` opens the display, so do it late."""
