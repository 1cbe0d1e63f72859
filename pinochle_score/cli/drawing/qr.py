"""A QR code in half blocks."""

import io

import segno

_MARGIN = 2  # Half the standard's, so that the code and its address fit 24 rows.


def qr_code(text: str) -> list[str]:
    """The blocks are the code's light squares."""
    drawn = io.StringIO()
    segno.make_qr(text, error="L").terminal(drawn, border=_MARGIN, compact=True)
    return drawn.getvalue().splitlines()
