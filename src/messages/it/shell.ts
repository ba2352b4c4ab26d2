import type { shell as english } from '../en/shell.ts';

export const shell: Record<keyof typeof english, string> = {
  'shell.storage.unsaved':
    'Impossibile salvare i progressi: la memoria del browser è bloccata o piena. Puoi continuare a giocare ed esportare un backup dalle opzioni.',
  'shell.storage.delayed':
    'Impossibile salvare i progressi all’istante: parte della memoria del browser è bloccata o piena. L’ultima mossa prima di chiudere la pagina potrebbe andare persa.',
  'shell.storage.damaged':
    'Un salvataggio danneggiato è stato messo da parte. Il resto dei progressi è al sicuro. I backup includono anche la parte danneggiata.',
  'shell.storage.newer':
    'Parte dei progressi viene da una versione più recente del gioco e resta com’è. Ricarica la pagina per aggiornare.',
  'shell.noFullScreen': 'Questo browser non consente lo schermo intero qui.',
  'shell.dismiss': 'Chiudi',
  'shell.copyByHand': 'Copia questo testo',
  'shell.ok': 'OK',
  'shell.updateWaiting': 'Una nuova versione è pronta. Verrà caricata quando ti fermerai al menu.',
  'shell.loadFailed': 'Questa parte del gioco non si è caricata',
  'shell.loadFailed.advice': 'Controlla la connessione e riprova.',
  'shell.languageFailed':
    'Impossibile scaricare «{name}». La prima volta, una lingua richiede la connessione.',
  'shell.tryAgain': 'Riprova',
  'shell.menu': 'Menu',
  'shell.unknownAddress': 'A quell’indirizzo non c’è nulla, quindi ecco il menu.',
  'shell.unknownPad':
    'Il browser non conosce i tasti di questo controller, quindi il gioco lo ignora. Prova la modalità XInput.',
  'shell.muted': 'L’audio è spento.',
  'shell.unmuted': 'L’audio è acceso.',
  'shell.key.Escape': 'Esc',
  'shell.key.Delete': 'Canc',
  'shell.key.Enter': 'Invio',
  'shell.key.Backspace': 'Backspace',
  'shell.key.Space': 'Spazio',
  'shell.key.Home': 'Home',
  'shell.key.End': 'Fine',
  'shell.key.PageUp': 'PagSu',
  'shell.key.PageDown': 'PagGiù',
  'shell.key.Shift': 'Maiusc',
  'shell.key.Control': 'Ctrl',
  'shell.key.Command': 'Cmd',
  'shell.pad': '{button, select, Up {Su} Down {Giù} Left {Sinistra} Right {Destra} other {{button}}}',
  'shell.page.description':
    'Tre rompicapi: spingi le lettere in un labirinto per comporre parole, raccogli le maschere o indovina la parola.',
  'shell.page.noStart': 'Impossibile avviare XorGramana',
  'shell.page.fromFile':
    'Un browser non avvia il gioco direttamente da un file. Nella cartella del gioco esegui «npm start» e apri l’indirizzo che compare, oppure metti questa cartella su un server web.',
  'shell.page.notLoaded':
    'Una parte del gioco non si è caricata. Controlla la connessione e ricarica la pagina. Se non basta, aggiorna il browser. I tuoi progressi sono al sicuro.',
  'shell.page.noScript': 'XorGramana richiede JavaScript.',
  'shell.clue': 'Traccia',
};
