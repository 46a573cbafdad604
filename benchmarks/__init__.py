from typing import Final

LANGUAGE: Final = "ru"  # its words are the longer to read and to send
NAMES = ("Анна", "Борис", "Вера", "Глеб")
BASELINES_REPLY = "Order accepted."
