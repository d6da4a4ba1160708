"""The clipboard. pygame marks its module experimental, so only this file touches it."""

import contextlib

import pygame


def paste() -> str:
    with contextlib.suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


def copy(words: str) -> bool:
    with contextlib.suppress(pygame.error):
        pygame.scrap.put_text(words)
        return True
    return False
