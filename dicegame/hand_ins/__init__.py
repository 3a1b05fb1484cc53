"""Reads what students hand in: course-site downloads, archives, documents and pictures."""
