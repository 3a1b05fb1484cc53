"""What runs in the process of a student's program. It needs only the standard library."""

# What a first-year dice game may import. The standalone app includes all of these.
STANDARD_MODULES = (
    *("__future__", "abc", "collections", "copy", "csv", "dataclasses", "datetime", "decimal"),
    *("enum", "fractions", "functools", "itertools", "json", "math", "operator", "os", "pathlib"),
    *("platform", "pprint", "random", "re", "secrets", "statistics", "string", "sys"),
    *("textwrap", "time", "typing"),
)
