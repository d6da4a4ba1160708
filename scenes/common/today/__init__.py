"""The Today page, and the calendars behind it."""
