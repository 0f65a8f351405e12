"""The server for phones and the table screen. It serves files and relays messages."""
