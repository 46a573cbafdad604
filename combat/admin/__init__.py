"""The GM's desk, in Django's admin. Every module and subpackage here is loaded at start."""
