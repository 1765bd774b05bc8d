"""What the 16x2 display shows beyond ASCII: accented capitals, pictures and its few words."""
