"""What any stage may use, and which knows no stage."""
