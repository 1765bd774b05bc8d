# Spanish words that the data judge wrongly as answers, under the right verdict. Model-labelled.
fair: >-
  alba alcohol alfa antes aorta atlas cal canon caray col cruz debut delta doctor estado flora gamma
  golf honor internet iris jamás jazz karma lima marina moreno ninja oasis ojalá once polio reojo
  rock ron sauce tan terror total usual virus
rare: >-
  ara arcediano aviar azur basal basamento dolo externado impulsión loa mayorazgo montonera
  montonero nao petitorio rada ramal salar taba tamil tao zonal
inflected: >-
  abate abro acelerada acepto acuse adoptando agote alegro aloja alquilo alzada ama amado ambos
  americana andas aparecido aplique apure atado automática bajito barata basada batida bloqueado
  bolita borra borro brusca buen burda busca buscarla calla calva carrito casita caí caído cerrada
  chiquito chupa chupe cierro clava comento comprueba condenado conteste contrata copada corro corta
  cuelga dale defendido dejada dejo del dele denunciado derrama desarrollado descargue descubierta
  desestima diestra dobla dolorosa dorada dormida duela echada efímera ejecutiva empiece energética
  enseña entendido escapo escriba estira fallecido falto finanzas gana gordito gran grata grita
  gruesa haz hueca indirecta iniciado instantánea internada inversa jura ladra lanzada lava lave
  leída ligando lisa llana llena llevada lloro mama manda mata mesita metida miente mira mojada mola
  monta montada muchísimo muda muera muerta mía noto olvídate operando ora ordenada ordenando paga
  pagarla pagina palito pasito pasiva pega pegada pego pelada peluda percibo perpetua perrito pica
  picada pincha pintada pisa plástica poquito porta posa preparado preste primitiva queda quedo
  quejo rechace reclame redonda refundido regala remite riquísimo ronca rosada roza rubia ruda saca
  sacada sacra salio saluda salve santísimo seguida sentada solitaria sucedido sufra sumando suplico
  suprema tardo toca torna trepa turbia tuya vacaciones varios vendo vendí venia verme viola votada
  íntima
rude: >-
  cachondeo cholo chupar chusma coger cogido esclavo fecal gentuza gitano gringo holocausto maldito
  mojón morbo negrito yanqui
name: >-
  adán alicante allende amaro angostura angélica apolo arcadia asunción atlántico augusto avellaneda
  avilés aznar babel balboa barreda barroso basilio batista bauza belén benjamín bermejo bernardo
  bolívar bombonera borgoña botero brasil bruno burgo calderón calero callao camilo campeche
  capitolio carla carranza carrasco carrizo casal castilla cato cepeda cesar chaco chano chola
  cicerón collado cora corea cornejo crespo creta cristo cuenca cupido cuzco córdoba damasco dina
  donoso escobar eta evo facundo fajardo falcón ferro fraga franco galileo galés gamarra garrido gil
  ginebra granada greco guaira herodes honda jacinto japón jara jerónimo judas landa lauro lego
  lidia lobato lucio machado magdalena mancera marga mariana matamoros mediterráneo melgar mena
  merced merino merlo merlín minerva mistral moisés momo montano montero málaga nacho nava navarro
  nerón noguera olimpo olivera olmedo oreo otero pacho padilla pancho pando parra pascual patricio
  pavón paúl peronista petra pineda pinocho pinzón pirineo piscis pomar potosí prieto pérsico
  quijote quino quintero quito rafa riera rinconada rioja robledo rocha roda romeo roque rosita royo
  rusia sabino salcedo sancho sarmiento serna serrano solana solano soler soriano sosa tapia tauro
  tenorio tito toral trípoli tulio valentino vaticano vega vera vero vieira virgo vito índico
abbreviation: >-
  afro agro anglo art chori cor demo ene etc hiper macro mega micro mili neo peque poli pre págs sil
  sud tac tic ultra
foreign: >-
  amateur blog cache camping casting chat clip combo crack dossier ferry flash hippie hobby junior
  kit memorial nova opus pin punk pívot scooter suite tempo tour web
odd: >-
  alero antemano aquél arre añada bajío barda bardo bateo beisbol bledo bocha borda bordo brasilero
  cabelludo cacha cacho calmo cante carpe cea cha chama chavo che chita choro chulo cinto comisaria
  conque corno corso craso cueca curro curul cápita dolar drago ejido ele elite elle embargo empero
  ende expensas facha flote foral fundo futbol grama grana groso guisa guita guión gules hueva jalón
  laudo lis magno mas mella menudo mir mocha mocho morra murga mutis nomás obstante ole omiso ostia
  palio parágrafo penca pes pichi piola pocho podre polis posta pucho pum quilombo rededor ros
  sendos setiembre sito sobretodo tacha tacho tambo tas terna testa tirso tongo trasporte través
  trova vos zafra zas zenit
