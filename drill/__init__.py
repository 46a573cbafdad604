"""The fault drill: fights played to the end while the service is broken at random. See docs/reliability.md."""
