"""A classroom dice table.

The public interface is the `dicegame` command, its files, `cli.main`, `lab.duel`,
`dicegame.rules` and `dicegame.classic`. Every other module is internal and may change.
"""

__version__ = "1.3.0"
