"""How long work reports to whoever waits for it."""

from collections.abc import Callable

Progress = Callable[[int, int], None]  # called with (done, total); it may raise to cancel
