"""The window: scenes, drawing, input and sound."""
