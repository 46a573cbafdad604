"""Orders, loadouts and sheets as typed text: `reading` and `writing` are the two ways."""
