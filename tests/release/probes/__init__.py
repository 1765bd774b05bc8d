"""Probes use wordkiln as a user's program would, and yield what they find as lines of text.

Each line is one fact that can be lost without touching another. So today's wordkiln keeps its
promises if it still yields every line that a release did, whatever it yields besides.
"""
