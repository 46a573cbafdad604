"""The duel's own forms and pages."""
