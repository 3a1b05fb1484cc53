"""The loops that turn clicks, keys and typed lines into moves."""
