"""The dictionaries stage: SCOWL and users' lists, filtered and counted."""
