"""Tools for whoever works on monkeyspin. None of them is installed."""
