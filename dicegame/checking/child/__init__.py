"""What runs in the process of a student's program. It needs only the standard library."""
