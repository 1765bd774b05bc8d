# English words that the data judge wrongly as answers, under the right verdict. Model-labelled.
fair: >-
  being media
inflected: >-
  acting anyways basics bigger blues born broke buying cleaner closer cons cooler demographics dos
  drunk earnings felt finding following guts haired hers his ifs its jeans means mechanics ours
  pants poles remains sales savings shook sitting thanks theirs won yours
rude: >-
  booty fatty hell hoe naked prick psycho queer racist slave slavery tramp
name: >-
  android berry bible bitcoin bob buster butch carol chi china chuck cliff cooper cox dean dolly
  earl eve fisher ford frank gaga garrison gill glen hale harry hart heath heather holly jack jay
  jersey lance lee levy mace mar marina martin mason matt mike miller newton nick nova pacific paddy
  patty peter phoenix pierce piper potter rob robin rod roman rowan sally sherry shire smith
  sterling tor trump turner twitter victor viola walker wally warren wellington wright
abbreviation: >-
  cis combo fest gal grad indie info lib lite mic mil mono pic poly prep promo psych ref rev sim sis
  spec sub sup temp uni
foreign: >-
  lotto madame monsieur
odd: >-
  ado aha amino anti blah comfy corps cutie daddy doggy duh dunno fella fro gee gimme girly gonna
  goo gotta hey hmm hubby huh hyper inter kiddo kinda lefty legit mamma mater mega micro mid mini
  mommy multi mummy nah non nope ooh outta quasi sorta tho thou thy ugh unto wanna wot wow yea yeah
  yep yikes yummy yup
