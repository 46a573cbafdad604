"""The rules. `rounds` plays `turns`, a turn is made of `steps`, and all of them change one `play`."""
