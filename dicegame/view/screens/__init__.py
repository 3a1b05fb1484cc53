"""The screens. Each is a function that turns data into shapes and clickable regions."""
