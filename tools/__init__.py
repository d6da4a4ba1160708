"""Thin commands over the packages beneath."""

import os

# The sage's matrices are small. More threads would only spin, and take cores from the window.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
