"""Running a fight: its one page, what a GM can do from there, and its rounds and orders."""
