"""Model answers to the Twenty-One sheet. They are copied out, so none may import dicegame."""
