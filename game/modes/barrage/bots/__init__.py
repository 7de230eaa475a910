"""What a tank in a barrage can sense and do."""
