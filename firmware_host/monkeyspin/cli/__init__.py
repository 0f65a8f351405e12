"""The commands: the only place that wires host, hardware and simulator together. Private."""
