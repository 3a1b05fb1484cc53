"""Play together: a whole class shares one die, and each student chooses when to sit down."""
