"""These routes give a page the icon and the manifest that put it on a phone's home screen."""

import json
from pathlib import Path

from werkzeug.routing import Rule

from .content import Content

_FELT = "#12402f"


def home_screen_routes(name: str) -> list[Rule]:
    """Return the routes for a page with this name. Its address is the folder that they are in."""
    manifest = {
        "name": name,
        "start_url": "./",
        "display": "standalone",
        "theme_color": _FELT,
        "background_color": _FELT,
        "icons": [{"src": "icon.png", "sizes": "512x512", "type": "image/png"}],
    }
    files = {
        "/manifest.json": Content(json.dumps(manifest), "application/manifest+json"),
        "/icon.png": Content(Path(__file__).with_name("icon.png").read_bytes(), "image/png"),
    }
    return [Rule(path, endpoint=file.response, methods=["GET"]) for path, file in files.items()]
