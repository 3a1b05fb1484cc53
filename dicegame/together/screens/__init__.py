"""The screens of Play together."""
