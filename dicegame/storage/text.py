"""Turning a user's file into text. JSON needs no help, as `json.loads` takes bytes."""

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
CODE_PAGES = [*(f"cp{number}" for number in (*range(1250, 1258), 932, 936, 949)), "mac_roman"]
# Low-confidence guesses (as for a short list with one accent) fall back to a common code page.
MIN_CONFIDENCE, DEFAULT_ENCODING = 0.08, "cp1252"


def decode(data: bytes) -> tuple[str, str]:
    """Returns the text and the guessed encoding, which is "" for ASCII or Unicode."""
    import chardet  # imported late, as it is slow to load

    guess = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=UNICODE + CODE_PAGES)
    is_sure = guess["confidence"] > MIN_CONFIDENCE or guess["language"] == "zh"
    encoding = (is_sure and guess["encoding"]) or DEFAULT_ENCODING
    is_guess = not (data.isascii() or encoding.lower().startswith("utf"))
    return data.decode(encoding, "replace"), encoding if is_guess else ""
