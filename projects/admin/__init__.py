"""Django's admin, for the server's owner. It changes things only through the functions that the API uses."""
