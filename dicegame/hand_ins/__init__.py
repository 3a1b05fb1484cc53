"""Reading what students hand in: downloads, archives, documents, and the game in a picture."""
