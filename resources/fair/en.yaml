# English words that the data judge wrongly as answers, under the right verdict. Model-labelled.
fair: >-
  being media
inflected: >-
  acting aging anyways basics bigger blues born broke buying cleaner closer cons cooler costing
  demographics dos earnings felt financing finding following forging grounding guts haired hers his
  hotter ifs its jeans kiwis means mechanics mules ours pants poles posturing proving remains sales
  savings shook sitting splitting striving thanks theirs won yours
rude: >-
  cancerous ghetto leper racist slave slavery
name: >-
  anchorage android berry bible bitcoin bob bologna brill buster butte carol chi china chuck cliff
  cooper cox croft dean deb derrick dolly dory dun earl ecu eve fife fink firth fisher ford frank
  french gabby gaga garrison gill glen goldsmith guinea hale hamlet harry hart heath heather hobbit
  holly hulk jack jay jersey ken kindle laird lam lance lee levy mace madden mar marina martin mason
  matt mike miller moray newton nick nova pacific paddy paisley patty peter phoenix pierce pinto
  piper potter proctor rob robin rod roman rowan sally serge shah sherry shire sierra smith sterling
  sue surrey swain tam taser thatcher tinder tor trump turner twitter victor viola walker wally
  warren wellington wen wight wolverine wright zeppelin
abbreviation: >-
  amp anon biz bod cam cardio celeb cis combo deli expo fab fave fest frat gal gent glam grad indie
  info ism lib limo lite mic mil mono pic pol poly prep promo psych recon ref rev sim sis spec sub
  sup temp uni veg
foreign: >-
  amour circa lotto madame monsieur padre pasha passe sahib
odd: >-
  aback ado aforesaid aha ahem amino anti bah blah cant comfy corps cutie daddy dimer doggy duff duh
  dunno ere fella fer fro gee gimme girly giro gonna goo gosh gotta gran haw hey hiya hmm hoc hove
  hubby huh hyper inter jeez kiddo kinda lefty legit lemme loco mam mamma mater mega meh mes micro
  mid mini moi mommy multi mummy nah nee non nope ole ooh ouch outta perchance phew pokey pom pong
  pseudo qua quasi rondo shh sic situ sorta ssh tho thou thy ting tum ugh unto wanna whew whoa wont
  wot wow yea yeah yep yer yikes yuck yum yummy yup
