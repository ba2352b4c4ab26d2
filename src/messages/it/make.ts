import type { make as english } from '../en/make';

const WORD = 'una parola {kind, select, fr {francese} it {italiana} other {inglese}}';
const TASK = 'Spingi le lettere sulle caselle vuote per comporre';

export const make: Record<keyof typeof english, string> = {
  'make.title': 'Crea una stanza',
  'make.back': 'Indietro',
  'make.word': 'Una parola o un nome',
  'make.wordLimits': 'Da {shortest} a {longest} lettere',
  'make.surprise': 'Scegli una parola per me',
  'make.noWords': 'Impossibile scaricare l’elenco di parole. Scrivine una tu.',
  'make.kind': 'Tipo di parola',
  'make.kind.name': 'Un nome',
  'make.difficulty': 'Difficoltà',
  'make.level': '{difficulty, select, easy {Facile} medium {Media} other {Difficile}}',
  'make.clue': 'Definizione (facoltativa)',
  'make.start': 'Crea la stanza',
  'make.empty': 'Scrivi prima una parola.',
  'make.clueTells': 'La definizione contiene la parola e la svelerebbe.',
  'make.invitation': 'Scrivi una parola e guarda un rompicapo crescerle intorno.',
  'make.progress': 'Creazione della stanza',
  'make.stage.start': 'Dispongo le lettere…',
  'make.stage.walls': 'Sposto i muri…',
  'make.stage.twist': 'Cerco un colpo di scena…',
  'make.stage.proof': 'Verifico la via più breve…',
  'make.cancel': 'Annulla',
  'make.cancelled': 'Creazione annullata.',
  'make.none': 'Nessuna stanza trovata per questa parola. Riprova o scegli un’altra difficoltà.',
  'make.failed': 'Impossibile caricare il generatore di stanze. Controlla la connessione e riprova.',
  'make.roomTitle': 'Stanza {number}',
  'make.facts': '{title} · {level} · par {par}',
  'make.myRooms': 'Le tue stanze',
  'make.flaw.stopped': 'Hai fermato la ricerca: questa è la stanza migliore trovata fin lì.',
  'make.flaw.plain': 'Questa è venuta un po’ banale. Un’altra potrebbe avere più sale.',
  'make.told': 'Un amico leggerà: «{text}»',
  'make.play': 'Gioca',
  'make.send': 'Invia',
  'make.another': 'Un’altra',
  'make.edit': 'Modifica',
  'make.earlier': 'Stanza precedente',
  'make.later': 'Stanza successiva',
  'make.place': '{place} di {count}',
  'make.delete': 'Elimina questa stanza',
  'make.delete.heading': 'Eliminare «{title}»?',
  'make.delete.body': 'I link che hai già inviato continueranno a funzionare.',
  'make.delete.keep': 'Tienila',
  'make.delete.confirm': 'Elimina',
  'make.sendToFriend': 'Invia a un amico',
  'make.leave': 'Torna alla creazione',
  'make.missing':
    'Quella stanza è stata creata in un altro browser, oppure eliminata. Per passare una stanza a qualcuno, usa Invia.',
  'make.sheet': 'Invia il link',
  'make.watchSolution': 'Guarda la soluzione',

  'make.task.clue': `${TASK} la parola che risponde alla definizione.`,
  'make.task.word': `${TASK} ${WORD}.`,
  'make.task.begins': `${TASK} ${WORD} che inizia per {first}.`,
  'make.task.name': `${TASK} un nome che inizia per {first}.`,
  'make.task.unlisted': `${TASK} un nome o una parola rara che inizia per {first}.`,

  'make.here.whole':
    'La stanza sostituisce l’intero labirinto. Per metterla in un punto preciso, seleziona prima delle caselle.',
  'make.here.selection': 'La stanza sostituisce le {width}×{height} caselle selezionate.',
  'make.here.keepWalls': 'Mantieni i muri esistenti',
  'make.here.noWords': 'Xor non ha parole. Per creare una stanza, cambia le regole nella scheda Labirinto.',
  'make.here.tooLarge':
    'Seleziona prima le caselle della stanza: al massimo {width}×{height}, compresi i muri intorno.',
  'make.here.done': 'La stanza è al suo posto. Basta annullare per toglierla.',
  'make.here.joined':
    'La stanza è al suo posto, con {count, plural, one {una porta} other {# porte}} verso il resto del labirinto. Basta annullare per toglierla.',
  'make.here.sealed':
    'La stanza è al suo posto, ma qualsiasi porta l’avrebbe rovinata. Aprine una tu, oppure annulla e riprova.',

  'checks.title': 'Esame della stanza',
  'checks.language': 'Lingua della parola',
  'checks.running': 'Esploro tutti i percorsi della stanza…',
  'checks.failed': 'Impossibile caricare l’esame. Controlla la connessione e riprova.',
  'checks.summary':
    '{count, plural, =0 {Niente da correggere. Solo giocando si scopre se è divertente.} one {Un punto da rivedere.} other {# punti da rivedere.}}',
  'checks.close': 'Chiudi',
  'checks.verdict':
    '{verdict, select, pass {Superato:} fail {Non superato:} unknown {Incerto:} other {Non verificato:}}',
  'checks.size.pass': 'Sta in una schermata.',
  'checks.size.fail': 'È più grande di una schermata, cioè {width}×{height} caselle.',
  'checks.size.unsearched':
    'Gli altri controlli valgono per una sola stanza. Copiane una in una bozza a parte per esaminarla.',
  'checks.winnable.pass': 'Si può risolvere.',
  'checks.winnable.fail': 'Non si può risolvere.',
  'checks.winnable.unknown': 'La ricerca si è fermata prima di trovare una soluzione.',
  'checks.par.pass': 'Il par è {par}, e non c’è via più breve.',
  'checks.par.fail':
    'La via più breve richiede {par} mosse. Una stanza dovrebbe richiederne al massimo {mostMoves}.',
  'checks.par.unknown': 'La ricerca si è fermata prima di stabilire la via più breve.',
  'checks.limit.pass': 'Il limite di mosse lascia spazio ai tentativi.',
  'checks.limit.fail': 'Il limite di mosse è stretto. Concedine almeno {limit}.',
  'checks.fair.pass': 'Sulle caselle non si può comporre nessun’altra parola del dizionario.',
  'checks.fair.fail':
    'Un giocatore potrebbe comporre {rivals} sulle caselle. Aggiungi una definizione o sbarra la strada.',
  'checks.fair.unknown': 'La ricerca si è fermata prima di escludere {rivals}.',
  'checks.fair.skipped': 'Ogni parola ha la sua definizione, quindi nessun’altra può trarre in inganno.',
  'checks.fair.noDictionary':
    'Manca un dizionario per questa parola, quindi le altre non sono state escluse.',
  'checks.lesson.pass': 'La sua idea non si può aggirare. «{idea}»',
  'checks.lesson.fail': 'Un giocatore può aggirare la sua idea. «{idea}»',
  'checks.lesson.unknown':
    'La ricerca si è fermata prima di dimostrare che la sua idea è necessaria. «{idea}»',
  'checks.lesson.skipped':
    'Non è emersa nessuna idea da verificare, come una lettera che faccia da strumento.',
  'checks.clutter.pass': 'Ogni oggetto ha il suo ruolo.',
  'checks.clutter.fail': 'Si gioca allo stesso modo senza {objects}.',
  'checks.clutter.unknown': 'La ricerca si è fermata prima di trovare un ruolo per {objects}.',
  'checks.clutter.object': '{object} in {cell}',
  'checks.obvious.pass': 'Spingere le lettere dritte alle loro caselle non basta.',
  'checks.obvious.fail': 'È ovvia: basta spingere le lettere dritte alle loro caselle.',
  'checks.obvious.unknown': 'La ricerca si è fermata prima di stabilire se basta la via più ovvia.',
  'checks.shuffle.pass':
    'Richiede {pushes, plural, one {# spinta} other {# spinte}}, con poco avanti e indietro.',
  'checks.shuffle.fail':
    'Troppo avanti e indietro: {pushes, plural, one {# spinta} other {# spinte}}, con {reversals, plural, one {# inversione} other {# inversioni}}.',
};
