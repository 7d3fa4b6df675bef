"""What people say about a project without editing it: versions and comments."""
