"""What each command does. `dicegame.cli` reads the arguments."""
