"""The rules that every mode shares. No window, no files, no clock."""
