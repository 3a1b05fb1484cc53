"""Each screen as a function from what is to be shown to shapes and click regions."""
