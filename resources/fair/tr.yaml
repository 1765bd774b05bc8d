# Turkish words that the data judge wrongly as answers, under the right verdict. Model-labelled.
name: >-
  acar acun adana adanalı adem adile afife ahlat akabe akalın akdoğan akkuş akman aksu aktan aktaş
  alaçam alemdar alevi ali aliye alkan allah alman almanca alp alperen altıntop amerikan anıl
  anıtkabir araban arap arapça arda arjantin arkan arkın arman arslan arzum asuman asım atabey ataş
  atiye atlanta aydemir aysan ayvacık ayvaz ayça aziziye ağca bahadır bahariye bahri balat balkan
  balkanlar baran bardakçı batman batur bayar bayındır bağcılar bağdat bedri begüm belen bengi berat
  beren bergüzar beril berk berkin berrin besim besni bilgen birsen bolu bostancı boydak bozdoğan
  buda bulancak buldan burcu burdur burhan bursa buse buğra bölükbaşı canan candan cebeci celal
  celil cem cemal cemil cemile cengiz cenk ceren cezire cihangir civelek coşar coşkun dalkılıç
  denizli denktaş derecik derya develi didem dikmen dilaver dilmen dursun düzce ebru ece eda ege
  eken ekinci elvan elçin emel emine emre engin ensar erden erenler ergene ergin erim erkan erkin
  ermeni eros ersin ertem erten esim esma evgin eşme eşref fahri fahriye faik fanta fars farsça
  fatih fazıl fehim fehmi ferda ferdi feride fethi feyyaz feyzi firuze floransa fulya funda füsun
  galata gamze gani gine giray gökmen gökçe gökçek gölbaşı gölcük gönen güdül gülbahar güler
  gülistan gülsen gülsüm gülsün gülşen gündeş gürcü gürün güvenç hakan halide halim halis haluk hami
  hamiyet handan hande harbiye hasan haseki haymana hayrettin hazar hersek hicaz hitler hizan hopa
  horasan hun hülya hüseyni hüsnü hızır idil ihsan ikitelli ilgin ilhan inal inalcık irfan ismet
  izzet izzettin jale kadir kadri kahire kalecik kalyoncu kaman kamil kanada kandıra kani kant
  kantarcı karaağaç karabulut karacan karagül karakuş karaman karan karasu karayılan karun kavala
  kayabaşı kaymaz kaynarca kayra kayseri kazım kağan kemal kerem kerim kocabaş korkmaz koyuncu kozan
  kozlu koçak kula kuzguncuk köroğlu kösem köyceğiz kırca kırım kıvanç laleli levent lokman mahir
  makbule malaga maliki malta maral marley mars martin maslak mazhar mehdi melike melisa menderes
  mersin mesut mete mevlana midilli mira miraç mirza mualla muammer muazzez muhittin muhlis murat
  muzaffer müge müjgan mümtaz müzeyyen müşerref nafiz nagehan nato nazilli nazım necip nedim nesimi
  nesrin neva nevin neşet nihan nisa nurdan odabaşı onat ongun ortaç otokar ovacık oğuz pasifik
  pazarcık pelin pilsen polat polatlı porto rahmi rami recep refik reha remzi resul reyhanlı reşit
  rika roma ruhi rumi saadettin sabancı sadettin safa saffet safiye salim salman saltık samsun sanem
  sapanca sarıca sava saylan seda selanik selen selim selin semih sena senem serdar sergen serhat
  serpil sevil sevim seyit sezen sezer sezgin seçil sinem solmaz soma sorgun soydan suna sungur
  sungurlu söke sönmez sürmene sütlüce tahran tarik tatar tavşanlı taylan taşkıran tekin tepebaşı
  tepecik tevfik tokatlı tokyo tolga topbaş tophane torbalı tortum toygar tuba tuna tunca turan
  turgay tuzla tuğrul türel ulvi umman urla utku vahdettin vahit vinci viyana yakacık yalman yalvaç
  yalçın yamanlar yatağan yavuz yaşar yekta yeliz yemen yener yezidi yeşilli yeşim yunan yunanca
  yücel yılmaz zara zekiye zerrin zeyrek zihni zile ziya zülfü çakan çakar çamlıca çanakçı çandır
  çayan çaykara çağan çağlar çelebi çermik çeçen çiller çorlu çorum çukurca özden özge özgen özgül
  ümran ışıl şaban şahbaz şahika şam şamil şebnem şefik şemsi şerife şevket şevki şile şişhane şişli
  şule şükran şükrü
