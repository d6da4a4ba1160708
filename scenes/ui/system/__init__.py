"""Sound, the clipboard, threads and SDL."""
