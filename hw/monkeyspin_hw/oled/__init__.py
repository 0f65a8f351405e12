"""The 128x64 OLED, through luma: what to send, how each controller takes it, and on which bus."""
