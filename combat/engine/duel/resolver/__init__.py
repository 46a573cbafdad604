"""The rules. `rounds` lays two orders on a `timeline`, which has a `lane` for each fighter."""
