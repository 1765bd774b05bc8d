# German words that the data judge wrongly as answers, under the right verdict. Model-labelled.
fair: >-
  abends agent alibi also anders anfangs ansteckend april atem august baby beige beleg bewölkt bitte
  bluse bronze busch butter bäcker bär bürde chaos chip chlor chrom clown daumen degen deich demut
  depot detail dezember diele dollar doppelt dreck durst döner dürre echo erdbeben erneut euro extra
  fakt falls fast faust filet flirt fluch fokus fort frack front frost früher galle geduld gehör
  gelee general genie gnade groll großmutter großvater hacke hafer handy held her heute hobby
  homepage humor humus inklusive internet joker jubel juli juni kaiser kakao kanon kerbe kilo
  kindergarten klaue knall knie kniff komik lasso legende linde links lotto luchs luxus magie mama
  million mimik mitten mixer modern monitor moped morgens motto mühe müsli national november nudel
  null nylon obhut oktober olive ostern pacht papa pasta piano poker prima pro prosa prost pudel
  puder puls qualm quark quatsch radar rechts robbe rosa rucksack sauna scham scherz schulter
  september sesam sich sieben socke sofa spott spüle steak still stress student sumpf super sushi
  säbel süß tadel tango taste taxi toast trauer troll träne verheiratet verliebt vernunft vorsicht
  was wette wiege winter wolf wrack würze zebra zeche zecke zenit zoo zukunft zunft zügel ärger
  überblick
rare: >-
  futur kurie
inflected: >-
  aalen anderer angelegte ans arge arten asse aufs ausgebildete bahnen baute bedankt befolgt beim
  berechtigte bereite bereut beste bestochen bezeugt bildende blassen blusen booten bosse brach
  brauch briefen buben bussen bäumen daten der deutscher diamanten dicke dieben dingen dosen
  dringende dubiose durchs düsen ehren ehrliche eigene eingefallen einiger eisige enden entgegnet
  entrissen erblichen erden erlag erschienen erster faxen feinden fertige feuchte fliegende folgende
  fraß freunden fugen fähige fürs gallen gasen gatten geahnt gebadet gebaute gebetet gebildete
  gebohrt geborene gebundene gebühren gedankt gedruckte geendet geerbt gefegt gefreut gefundene
  gefährliche gefällt gefühlte geführte gefüllte gegründete gehaltene gehende geleckt gelernte gelte
  gemachte gemeinden gemeine gemischte genannte geplante geprägte gesagte geschlossene geschäften
  gesetzte gestellte gesuchte getragene gewittern gewonnene gewählte geübte gilden glatte gleiche
  gleisen gläsern gnaden gruppen gurken haaren haarige habe hallen hat hau hege heiße herzen hexen
  hinterm hinters hol höhen höhlen hülsen innige ins iren jährige kapiert karten kehlen kellern
  kernen kohlen kommende kontakten krabben kranker kräftige kurven köpfen lampen las laufende leite
  leitende lese letzter liege liegende linsen losen löchern löhnen mach mache mannen marken mengen
  mentale mitgebracht moderne möbeln mögliche mühen netzwerken nudeln näher offene orten papieren
  pausen pfaden posen punkten quoten radikaler rauen reicher rädern rät sage sang schalen schau
  scheiben schied schiefe schoss selige serben sponsoren spuren stehende steigende stieg stunden
  ständige suppen sümpfen tagen taxen tischen torten tote trage tragende trank treibende tritt
  tränen turnieren typen tätige tönen türken tüten ufern umgebracht ums unbekannte unterm urkunden
  verloren verübt volle voller vom vorm wachsende wart weis wellen werken wirkende wolle worten
  wuchs wurzeln würde zehnte zinsen zum zur zwecken zweigen zwiebeln zähnen älteste übers
rude: >-
  abschaum abstechen antisemit arier asozial bekloppt bombenanschlag devot endlösung freitod
  indianer inzucht jungfer killen killer kopfschuss machtergreifung massengrab maul mohr rasse
  tötung verflucht verrecken versauen weib überfremdung
name: >-
  ada afrika ahlen alpen alster amerika anden anke anne asien athener augustus australien baden
  bayern ben berger bergisch berliner bern berner bert bildzeitung bingen brandenburg brandenburger
  bremer bundesliga burgenland castor cebit chi commerzbank cäsar dell deutschland don dortmunder
  dresdner düsseldorfer eden eder eiffelturm ellen elsass emden erich essener esser europa fischer
  frankfurter frankreich freiburger führer graz grimm götze hagen handelsblatt harz henkel hessen
  hochrhein hofburg holm horst hunsrück ingo italien jochen kant kapitol karlsruher kassel kiel
  kurfürstendamm kölner lahn lausitz lech leipziger lenz lima londoner lore lotte löwenherz mainzer
  malte mark meier mittelmeer mittelrhein mosel moskauer müller münchener münchner niger nikolaus
  nürnberger oberrhein odenwald pariser peter pfalz pfälzer piratenpartei polen rainer reeperbahn
  reichstag rhein rheinland rheinprovinz rio rom rommel ruhrgebiet russland rügen saarland
  salzburger sam san schlesien schwarzwald schweiz schweizer sophie spanien stuttgarter suse
  tagesschau theodor thurgau thüringer tiroler tokio tom troja türkei ude ute van volksbank walküre
  walter warentest wedel weser wien wimmer winterkorn wuppertal zentrumspartei ägypten äthiopien
  österreich
abbreviation: >-
  ami ard bzw cia dpa eur hiv ice isdn lan log min ngo pin raf tel umts vize
foreign: >-
  allegro anno biker bot camp cluster codex dato ergo flyer gens login loser morbus numerus passé
  primus puncto shop sketch smart user voilà webserver
odd: >-
  abhanden dannen dar dritt einher einzel fachen fehl feil finanz fünft genus hader hauer heuer hie
  inne instand intus irgend jeher klamm legat letzt limes lumen manch muten nebst nord nächst ost
  pelle polis prozentig pulle rapid remis ren rum schlucker sonder spann statten steig stuss süd
  tross typus umhin vag viert wacht west wisch zehnt zugute zumute zunutze zutage zuteil zutun zweit
  überein
