"""The only code that writes to fights. Each service locks the fight and checks again, so a repeat is safe."""


class Denied(Exception):
    """It cannot be done now. The text says why and what to do, in the active language, and holds no secret."""


class MovedOn(Denied):
    """The button or form was drawn for an earlier moment of the fight."""
