# wordkiln run --workflow-profile slurm. It needs the `slurm` extra.
executor: slurm
jobs: 50
# The most that one job asks of a node.
cores: 4
rerun-incomplete: true
scheduler: greedy
latency-wait: 60
# A job's own message is in its log, not on this terminal.
show-failed-logs: true

# Jobs of a few seconds travel together, or queueing would take longer than the work.
groups:
  dictionary: words
  frequencies: words
  hangman_scores: words
  encode: codecs
  encode_each: codecs
  sizes: codecs
  device_costs: codecs
  hangman_correlations: hangman_tables
group-components:
  hangman_tables: 2

# With sacct and no accounting database, a failed job is never noticed. squeue works everywhere.
slurm-status-command: squeue
slurm-init-seconds-before-status-checks: 2
