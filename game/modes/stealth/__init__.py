"""The `stealth` mode: one agent sneaks past guards to a goal, after Pierce."""
