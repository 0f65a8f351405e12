"""The game in progress: the session, its clients, the table and its luck. No threads or drawing."""
