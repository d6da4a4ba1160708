"""The screens that every kind of run shares. Each kind gives them a `Look`."""
