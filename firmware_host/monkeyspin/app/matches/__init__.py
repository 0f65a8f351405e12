"""What `monkeyspin match` adds to the engine's matches: more cores, and a report."""
