# English words that the data judge wrongly as answers, under the right verdict. Model-labelled.
fair: >-
  being media
inflected: >-
  acting anyways basics bigger blues born broke buying cleaner closer cons cooler costing
  demographics dos earnings felt finding following forging guts haired hers his hotter ifs its jeans
  means mechanics ours pants poles proving remains sales savings shook sitting splitting striving
  thanks theirs won yours
rude: >-
  ghetto racist slave slavery
name: >-
  anchorage android berry bible bitcoin bob bologna buster carol chi china chuck cliff cooper cox
  dean deb derrick dolly dory dun earl ecu eve fife fink fisher ford frank french gaga garrison gill
  glen goldsmith guinea hale hamlet harry hart heath heather hobbit holly hulk jack jay jersey ken
  kindle lam lance lee levy mace madden mar marina martin mason matt mike miller newton nick nova
  pacific paddy paisley patty peter phoenix pierce piper potter proctor rob robin rod roman rowan
  sally shah sherry shire sierra smith sterling sue surrey tam thatcher tinder tor trump turner
  twitter victor viola walker wally warren wellington wen wolverine wright zeppelin
abbreviation: >-
  amp anon biz bod cam cardio cis combo deli expo fab fave fest frat gal gent glam grad indie info
  ism lib limo lite mic mil mono pic pol poly prep promo psych ref rev sim sis spec sub sup temp uni
  veg
foreign: >-
  lotto madame monsieur
odd: >-
  ado aha ahem amino anti bah blah cant comfy corps cutie daddy doggy duff duh dunno ere fella fer
  fro gee gimme girly giro gonna goo gosh gotta gran haw hey hiya hmm hoc hove hubby huh hyper inter
  jeez kiddo kinda lefty legit loco mam mamma mater mega meh mes micro mid mini moi mommy multi
  mummy nah nee non nope ole ooh ouch outta phew pom pong pseudo qua quasi shh sic situ sorta ssh
  tho thou thy ting tum ugh unto wanna whew whoa wont wot wow yea yeah yep yer yikes yuck yum yummy
  yup
