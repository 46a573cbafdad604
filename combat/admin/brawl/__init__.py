"""The brawl's own forms and pages."""
