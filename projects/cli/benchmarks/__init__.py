"""What `diorama bench` runs."""
