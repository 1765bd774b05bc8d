"""Boards made to order, and the search for the best one."""
