"""One file a game. `dicegame.model.catalogue` lists them."""
