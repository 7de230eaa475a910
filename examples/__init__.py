"""Small programs that use `ai` as a library."""
