"""The loop, its workers and the watchdog. Private."""
