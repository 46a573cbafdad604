from punchcity.language import *  # noqa: F403

SECRET_KEY = "tests"
