"""Measuring PDFs as a viewer sees them: parsed and rasterised by PDFium."""

import numpy as np
import pypdfium2 as pdfium

MM = 72 / 25.4
DOTS = 10  # to the millimetre


def images(page):
    return list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))


def size(item):
    left, bottom, right, top = item.get_bounds()
    return (right - left) / MM, (top - bottom) / MM


def raster(page):
    return np.asarray(page.render(DOTS / MM).to_pil().convert("RGB"))


def runs(flags):
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def blocks(pixels, channel=0):
    """Return each patch of a pure colour as left, top, right and bottom in millimetres."""
    others = np.maximum(pixels[..., channel - 1], pixels[..., channel - 2])
    mask = (pixels[..., channel] > 128) & (others < 100)
    found = [
        (left, top, right, bottom)
        for top, bottom in runs(mask.sum(axis=1) > 30)
        for left, right in runs(mask[top:bottom].sum(axis=0) > 30)
    ]
    return np.array(found) / DOTS


def words(page):
    return page.get_textpage().get_text_range()
