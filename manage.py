#!/usr/bin/env python
from punchcity.cli import main

if __name__ == "__main__":
    main()
