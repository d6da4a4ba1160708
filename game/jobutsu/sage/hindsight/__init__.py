"""Looking back on a game. Each function reads a history up to its cursor, and never changes it."""
