"""The product on emulated ARM processors. docs/arm.md has the method."""
