"""The behaviour-tree panel, for any mode: watching, debugging and editing a live tree."""
