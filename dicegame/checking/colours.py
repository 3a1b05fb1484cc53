"""Tk's colour names. Most are the web's, which Pillow knows."""

import re
from functools import lru_cache

from PIL import ImageColor

Colour = tuple[int, int, int]

WINDOW_GREY: Colour = (217, 217, 217)
NOT_ON_THE_WEB: dict[str, Colour] = {
    "lightgoldenrod": (238, 221, 130),
    "lightslateblue": (132, 112, 255),
    "navyblue": (0, 0, 128),
    "violetred": (208, 32, 144),
}
# These come in four shades, from "red1", the brightest, to "red4".
SHADED = """
    antiquewhite aquamarine azure bisque blue brown burlywood cadetblue chartreuse chocolate
    coral cornsilk cyan darkgoldenrod darkolivegreen darkorange darkorchid darkseagreen
    darkslategray deeppink deepskyblue dodgerblue firebrick gold goldenrod green honeydew
    hotpink indianred ivory khaki lavenderblush lemonchiffon lightblue lightcyan lightgoldenrod
    lightpink lightsalmon lightskyblue lightsteelblue lightyellow magenta maroon mediumorchid
    mediumpurple mistyrose navajowhite olivedrab orange orangered orchid palegreen
    paleturquoise palevioletred peachpuff pink plum purple red rosybrown royalblue salmon
    seagreen seashell sienna skyblue slateblue slategray snow springgreen steelblue tan thistle
    tomato turquoise violetred wheat yellow
""".split()  # noqa: SIM905
BRIGHTNESS = {"1": 255, "2": 238, "3": 205, "4": 139}
UNLIKE_THEIR_SHADES: dict[str, Colour] = {
    "maroon": (255, 52, 179),
    "purple": (155, 48, 255),
    "tan": (255, 165, 79),
    "turquoise": (0, 245, 255),
}


@lru_cache(256)
def tk_colour(name: str) -> Colour | None:
    """Returns red, green and blue, or None if Tk would refuse the name. Shades are approximate."""
    if re.fullmatch(r"#([0-9a-fA-F]{3}){1,4}", name):
        digits = len(name) // 3
        red, green, blue = (
            int((name[n : n + digits] * 2)[:2], 16) for n in range(1, len(name), digits)
        )
        return red, green, blue
    if name != name.strip():
        return None
    name = name.replace(" ", "").lower()
    if grey := re.fullmatch(r"gr[ae]y(100|[1-9]?[0-9])", name):
        level = round(int(grey[1]) * 2.55)
        return level, level, level
    if name[-1:] in BRIGHTNESS and (base := name[:-1]) in SHADED:
        colour = UNLIKE_THEIR_SHADES.get(base) or _named(base) or WINDOW_GREY
        red, green, blue = (part * BRIGHTNESS[name[-1]] // max(colour) for part in colour)
        return red, green, blue
    if re.fullmatch(r"system[a-z0-9]+", name):  # the desktop's own colours, on Windows and macOS
        return (0, 0, 0) if "text" in name else WINDOW_GREY
    return _named(name)


def _named(name: str) -> Colour | None:
    if name not in ImageColor.colormap:
        return NOT_ON_THE_WEB.get(name)
    red, green, blue, *_ = ImageColor.getrgb(name)
    return red, green, blue
