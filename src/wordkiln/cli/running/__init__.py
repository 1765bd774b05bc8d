"""The process that `wordkiln run` becomes: Snakemake, with a calmer face."""
