name: Example
values:
  1: aeinrst
  4: åø
unconfirmed:
  8: cz
