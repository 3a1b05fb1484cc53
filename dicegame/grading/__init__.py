"""From a folder of screenshots to a grade sheet."""
