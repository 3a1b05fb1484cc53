"""Everything that is shown: screens as shapes, the painters of shapes, and console text."""
