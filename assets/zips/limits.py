"""How much an import may hold. docs/reference/pictures.md states the same numbers."""

from saves.disk.files import MB

ARCHIVE_BYTES = 200 * MB  # a zip file, and all the images of one import together
IMAGE_BYTES = 50 * MB
FILES = 2000
DEPTH = 20  # folders within folders
PICTURES = 300
MEGAPIXELS = 50  # room for an A4 scan at 600 dpi
TOTAL_MEGAPIXELS = 600
