import type { files as english } from '../en/files';

export const files: Record<keyof typeof english, string> = {
  'problem.size': 'La griglia è {width}×{height}, ma un labirinto va da {least}×{least} a {most}×{most}.',
  'problem.raggedFirstRow':
    'Le righe sono disuguali: questa ha {length, plural, one {# casella} other {# caselle}} e le altre ne hanno {expected}.',
  'problem.raggedRow':
    'Le righe sono disuguali: questa ha {length, plural, one {# casella} other {# caselle}} e la prima ne ha {expected}.',
  'problem.unknownGlyph': 'Questa casella contiene qualcosa che il gioco non conosce.',
  'problem.holeInBorder': 'C’è un buco nel bordo, che dev’essere tutto di muri.',
  'problem.foreignLetter':
    'Un labirinto Xor non ha la lettera {glyph}: usa solo pesci, polli, bombe e bambole.',
  'problem.extraShield': 'C’è più di uno scudo {shield, select, 1 {blu} other {rosso}}.',
  'problem.noShield': 'Manca lo scudo: serve quello blu, quello rosso o entrambi.',
  'problem.absentStart':
    'Deve iniziare lo scudo {shield, select, 1 {blu} other {rosso}}, ma non è nel labirinto.',
  'problem.teleports':
    '{count, plural, one {C’è un solo teletrasporto} other {Ci sono # teletrasporti}}: ne servono due, o nessuno.',
  'problem.noExit': 'Manca l’uscita.',
  'problem.moves': 'Il limite di mosse dev’essere un numero intero da 1 a {most, number}.',
  'problem.foreignWord': 'Un labirinto Xor non ha parole.',
  'problem.spelling': 'Una parola si scrive con le lettere dalla a alla z, e * per uno scudo.',
  'problem.wordOffGrid': 'La parola in {cell} esce dalla griglia.',
  'problem.gate': 'Il cancello in {cell} non è un campo di forza.',
  'problem.tipOffGrid': 'La casella {cell} del consiglio è fuori dalla griglia.',
  'problem.roomOffGrid': 'La casella {cell} della stanza è fuori dalla griglia.',

  'problemInFile.unknownGlyph':
    'Simbolo sconosciuto: {look, select, tab {una tabulazione} hidden {il carattere U+{hex}} other {"{glyph}"}}.',
  'problemInFile.foreignLetter': 'Un labirinto {rules} non ha la lettera "{glyph}": usa solo {letters}.',
  'problemInFile.extraShield': 'C’è più di uno scudo {shield}.',
  'problemInFile.noShield': 'Manca lo scudo: serve un 1, un 2 o entrambi.',
  'problemInFile.absentStart': 'Deve iniziare lo scudo {shield}, ma non è nella griglia.',
  'problemInFile.noExit': 'Manca l’uscita (>).',
  'problemInFile.foreignWord': 'Un labirinto xor non ha parole.',
  'problemInFile.gate': 'Il cancello in {cell} non è un campo di forza (- o |).',

  'moveFault.refused':
    'La mossa {number} ({move}) è rifiutata: lo scudo non può andare {move, select, l {a sinistra} r {a destra} u {in su} other {in giù}}.',
  'moveFault.noOtherShield': 'La mossa {number} ({move}) è rifiutata: non c’è un altro scudo.',
  'moveFault.noShieldLeft': 'La mossa {number} fa perdere la partita: non resta nessuno scudo.',
  'moveFault.noMovesLeft': 'La mossa {number} fa perdere la partita: non restano mosse.',

  'fault.placed': 'riga {line}, colonna {column}: {reason}',
  'fault.tooLarge': 'Il file supera il limite di 1 MB.',
  'fault.empty': 'Il file è vuoto.',
  'fault.notText': 'Non è un file di testo, quindi non è un labirinto.',
  'fault.backup': 'È un backup di partite salvate, non un labirinto. Aprilo dal menu del gioco.',
  'fault.xorCursesReplay':
    'È un replay di XorCurses, che contiene mosse ma nessun labirinto. I labirinti sono nella cartella maps di XorCurses.',
  'fault.xorCursesOther':
    'È un file di XorCurses senza labirinto, come un replay o i punteggi. I labirinti sono nella sua cartella maps.',
  'fault.chromaPosition': 'È una posizione salvata da Chroma a metà partita. Apri il livello vero e proprio.',
  'fault.severalMazes': 'È una raccolta di {count, number} labirinti, mentre ne serve uno solo.',
  'fault.tooManyMazes': 'Il file supera il limite di {limit, number} labirinti.',

  'fault.notKeyValue': 'Serve "chiave: valore", non {found}.',
  'fault.repeatedKey': '"{key}" compare già alla riga {line}.',
  'fault.badChoice': '"{key}" dev’essere {others} o {last}, non {found}.',
  'fault.badNumber': '"{key}" dev’essere un numero intero da {least} a {most}, solo in cifre, non {found}.',
  'fault.badMove': 'La mossa {number} è {found}, ma una mossa si scrive l, r, u, d o s.',
  'fault.tooManyMoves': 'L’elenco supera il limite di {limit, number} mosse.',
  'fault.strayClue': 'Una definizione deve avere sopra di sé la sua riga "word".',
  'fault.newerReplay': 'Questo replay è stato salvato da una versione più recente del gioco.',
  'fault.unexpected': 'Qui serve {wanted}, non {found}. Scrivi per esempio: {example}',
  'fault.lineEnds': 'Qui serve {wanted}, ma la riga finisce. Scrivi per esempio: {example}',
  'fault.wanted':
    '{part, select, spelling {una parola} cell {una casella nella forma x,y} direction {"across" o "down"} other {"{part}"}}',
  'fault.example':
    '{key, select, word {word: ape at 1,3 across opens 6,2} other {{key}: 1,1 to 8,5 Spingi la a verso destra.}}',

  'fault.missingKey': 'Manca la riga "{key}:".',
  'fault.rowsWithoutGrid':
    'Le righe del labirinto devono seguire una riga "grid:". Un commento inizia con un punto e virgola.',
  'fault.rowsBesideGrid': 'Le righe della griglia iniziano sotto "grid:".',
  'fault.noRows': 'La griglia non ha righe.',
  'fault.gridNotLast': 'La griglia va per ultima: sposta questa riga sopra "grid:".',
  'fault.blankInGrid': 'C’è una riga vuota dentro la griglia.',
  'fault.unknownSymbol': 'Simbolo sconosciuto: {found}.',

  'fault.otherChromaGame': 'Questo livello di Chroma non ha "mode: xor", quindi appartiene a un altro gioco.',
  'fault.badSize': 'Scrivi le dimensioni così: "size: 32 32".',
  'fault.wrongSize': 'Le dimensioni dichiarate sono {width}×{height}, ma le righe danno {columns}×{rows}.',
  'fault.noData': 'Non ci sono righe dopo "data:".',

  'fault.cutShort': 'Il file è troncato.',
  'fault.rowsCutShort': 'Il file è troncato: ha {count} delle sue {expected} righe.',
  'fault.positionsCutShort':
    'Il file è troncato: dopo le righe servono {expected} posizioni, per le inquadrature e i pezzi di mappa.',
  'fault.badPosition': 'Dopo le {rows} righe serve una posizione "x y", non {found}.',
  'fault.rowLength':
    'Le righe sono disuguali: questa ha {length, plural, one {# casella} other {# caselle}} e ognuna deve averne {expected}.',
  'fault.lineLength':
    'Questa riga ha {length, plural, one {# carattere} other {# caratteri}} e ognuna deve averne {expected}.',
  'fault.checksum': 'Il checksum non corrisponde: questa riga è danneggiata.',
  'fault.notHex': 'Serve una cifra esadecimale, non {found}.',

  'fault.linkDamaged': 'Il link è danneggiato: alcuni caratteri sono cambiati strada facendo.',
  'fault.linkTooLarge': 'Il link supera il limite di 1 MB per labirinto.',
  'fault.linkNewer':
    'Il link viene da una versione più recente del gioco. Ricarica la pagina per aggiornare.',
  'fault.linkMissing': 'Il link è tagliato: manca quasi tutto.',
  'fault.linkCutOff':
    'Il link è tagliato: {count, plural, one {manca # carattere} other {mancano # caratteri}}.',
  'fault.linkUnplayable': 'Il link non contiene un labirinto giocabile. {reason}',

  'fault.writtenTooLarge': 'Il file supererebbe il limite di 1 MB e non si potrebbe più aprire.',
  'fault.writtenTooManyMoves': 'Un file può contenere {limit, number} mosse, e questa partita ne ha di più.',
  'fault.writtenTooManyMazes': 'Una raccolta può contenere {limit, number} labirinti, e questa ne ha di più.',
  'fault.writtenNoMazes': 'Una raccolta deve avere almeno un labirinto.',

  'fileWarning.unknownKey': 'La chiave sconosciuta {found} viene ignorata.',
  'fileWarning.joinedKey':
    'Questa riga sembra la chiave "{key}", ma è rientrata, quindi è stata unita alla riga "{above}" che la precede.',
  'fileWarning.solutionFails': 'La soluzione non vince, quindi il labirinto non ha un par.',
};
