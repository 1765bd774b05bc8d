"""Boards, letter values and scoring."""
