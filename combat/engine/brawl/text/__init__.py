"""Orders and sheets as typed text. `reading` takes a text through `clauses` to `steps`; `writing` goes back."""
