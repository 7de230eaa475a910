"""What drives a tank when no person does."""
