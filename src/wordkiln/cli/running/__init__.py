"""The process that `wordkiln run` becomes: Snakemake, with a progress display for its output."""
