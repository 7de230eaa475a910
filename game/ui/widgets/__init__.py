"""Controls, and the form that holds those of one screen."""
