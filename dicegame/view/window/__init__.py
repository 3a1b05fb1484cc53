"""The Zelle window. Importing `zelle` opens the display, so import it only when needed."""
