import sys

from dicegame.cli import main  # absolute, as PyInstaller runs this file as a script

sys.exit(main())
