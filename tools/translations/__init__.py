"""The catalogues of translations. See docs/languages.md."""
