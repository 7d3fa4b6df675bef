"""Django's PostgreSQL back end, made to recover at once when the server has dropped its connections."""
