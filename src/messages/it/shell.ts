import type { Catalogue } from '../translate';

export const shell = {
  'shell.storage.unsaved':
    'Impossibile salvare i progressi: la memoria del browser è bloccata o piena. Puoi continuare a giocare.',
  'shell.storage.delayed':
    'Impossibile salvare i progressi all’istante: parte della memoria del browser è bloccata o piena. L’ultima mossa prima di chiudere la pagina potrebbe andare persa.',
  'shell.storage.damaged':
    'Un salvataggio danneggiato è stato messo da parte. Il resto dei progressi è al sicuro.',
  'shell.storage.newer':
    'Parte dei progressi viene da una versione più recente del gioco e resta com’è. Ricarica la pagina.',
  'shell.noFullScreen': 'Questo browser non consente lo schermo intero qui.',
  'shell.dismiss': 'Chiudi',
  'shell.ok': 'OK',
  'shell.updateWaiting': 'Una nuova versione è pronta. Verrà caricata quando ti fermerai al menu.',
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
} satisfies Catalogue;
