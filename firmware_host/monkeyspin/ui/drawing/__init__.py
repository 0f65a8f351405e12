"""The tools that screens draw with."""
