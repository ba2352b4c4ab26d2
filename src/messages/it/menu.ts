import type { menu as english } from '../en/menu';

export const menu: Record<keyof typeof english, string> = {
  'pack.xorgramana.name': 'XorGramana',
  'pack.xorgramana.blurb':
    'Spingi, fai cadere, ribalta e fai esplodere le lettere per comporre parole, poi fuggi.',
  'pack.xorgramana.ending':
    'L’ultimo cancello svanisce e, per la prima volta, non cade nulla. Ogni lettera è al suo posto. I due scudi escono alla luce del giorno, fianco a fianco, senza più parole da comporre.',
  'pack.xor.name': 'Xor',
  'pack.xor.blurb': 'Raccogli tutte le maschere, poi fuggi, con le regole del 1987.',
  'pack.xor.footnote':
    'Per giocare ai 15 labirinti originali del 1987, scegli Apri e prendi i loro file (.xcm o .txt) dalla cartella maps/ della tua copia di XorCurses. Resteranno in «I tuoi labirinti».',
  'pack.xor.ending':
    'Cade l’ultima maschera, e dietro c’è solo la porta aperta. I pesci si fermano e i polli si appollaiano. I due scudi se ne vanno insieme, e sui labirinti scende il silenzio.',
  'pack.imported.name': 'I tuoi labirinti',
  'pack.imported.blurb': 'I labirinti che hai aperto o ricevuto.',
  'pack.imported.footnote':
    'Scegli Apri, o trascina i file su questa pagina, per aggiungere file .maze, XorCurses o Chroma. Puoi sceglierne più d’uno alla volta.',

  'menu.mazes': 'Labirinti',
  'menu.sets': 'Serie di labirinti',
  'menu.more': 'Altro',
  'menu.motus': 'Motus',
  'menu.editor': 'Editor',
  'menu.open': 'Apri',
  'menu.picker': 'Apri dei labirinti o un replay',
  'menu.options': 'Opzioni',
  'menu.help': 'Guida',
  'menu.solvedCount': '{solved} su {total}',
  'menu.seeEnding': 'Guarda il finale',
  'menu.quitTo': 'Torna al menu',
  'menu.partFailed': 'Questa parte del gioco non si è caricata',
  'menu.partFailedAdvice': 'Controlla la connessione e ricarica la pagina.',
  'menu.numbered': '{number}. {title}',
  'menu.untitled': 'Senza titolo',
  'menu.unnamedPack': 'I miei labirinti',
  'menu.best': '{helped, select, true {Record: {moves}, con aiuto} other {Record: {moves}}}',
  'menu.solvedEarlier': 'Risolto in una versione precedente',
  'menu.underWay': '{status, select, lost {Perso alla mossa {moves}} other {In corso, alla mossa {moves}}}',
  'menu.par': 'Par {par}',
  'menu.medal': 'Medaglia',
  'menu.solved': 'Risolto',
  'menu.watchBest': 'Rivedi la tua partita migliore di «{title}»',
  'menu.removeNamed': 'Rimuovi «{title}»',
  'menu.removeQuestion': 'Rimuovere «{title}»?',
  'menu.removeWarning': 'Perderai anche i progressi che vi hai fatto. Il file d’origine resta intatto.',
  'menu.removePack': 'Rimuovi la raccolta «{name}»',
  'menu.removePackWarning':
    '{count, plural, one {Il suo labirinto sarà rimosso} other {I suoi # labirinti saranno rimossi}}, insieme ai tuoi progressi. Il file d’origine resta intatto.',
  'menu.remove': 'Rimuovi',
  'menu.keep': 'Conserva',

  'open.outdatedReplay':
    'Questo replay è di una versione precedente del labirinto, e viene riprodotto su quella.',

  'link.shared': 'Un labirinto condiviso',
  'link.sharedBy': 'Un labirinto condiviso, di {author}',
  'link.differs': 'Hai già un’altra versione di questo labirinto',
  'link.keep': 'Conservalo',
  'link.kept': 'Lo trovi nel menu, in «{set}».',
  'link.update': 'Aggiornalo',
  'link.updated': 'La tua copia è aggiornata e i tuoi progressi restano.',
  'link.watch': 'Guarda il suo replay',
  'link.editCopy': 'Modifica',
  'link.copy': 'Copia un link',
  'link.refused': 'Il link non si è aperto',
  'link.refusedAdvice': 'Fatti rimandare il link, oppure il labirinto come file.',

  'ending.tiles': 'liberi',
  'ending.heading': 'Hai completato {name}',
  'ending.totals':
    '{mazes, plural, one {# labirinto} other {# labirinti}} in {moves, plural, one {# mossa} other {# mosse}}, con {medals, plural, one {# medaglia} other {# medaglie}}.',
  'ending.medalsLeft': 'Ogni labirinto dà una medaglia a chi ne eguaglia il par.',
  'ending.nothingLeft': 'Non resta da battere che un labirinto tutto tuo.',
  'ending.thanks': 'Grazie per aver giocato.',
  'ending.menu': 'Menu',
  'ending.makeMaze': 'Crea un labirinto',
};
