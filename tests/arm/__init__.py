"""The product on emulated ARM processors. docs/testing.md says what that shows."""
