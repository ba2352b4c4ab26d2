import type { StorageTrouble } from '../platform/storage';

type Texts = Record<StorageTrouble | 'noFullScreen' | 'dismiss', string>;

const ENGLISH: Texts = {
  unsaved:
    'Progress cannot be saved: this browser’s storage is blocked or full. You can play on, and export a backup from Options.',
  damaged:
    'A damaged save was set aside, and the rest of your progress is safe. Backups include the damaged part.',
  newer: 'Some progress was saved by a newer version of the game, and is left as it is. Reload to update.',
  noFullScreen: 'This browser does not allow full screen here.',
  dismiss: 'Dismiss',
};

const TRANSLATIONS: Record<string, Texts> = {
  fr: {
    unsaved:
      'La progression ne peut pas être enregistrée : le stockage du navigateur est bloqué ou plein. Vous pouvez continuer à jouer.',
    damaged: 'Une sauvegarde endommagée a été mise de côté. Le reste de votre progression est intact.',
    newer:
      'Une partie de la progression vient d’une version plus récente du jeu et reste telle quelle. Rechargez la page.',
    noFullScreen: 'Ce navigateur ne permet pas le plein écran ici.',
    dismiss: 'Fermer',
  },
  it: {
    unsaved:
      'Impossibile salvare i progressi: la memoria del browser è bloccata o piena. Puoi continuare a giocare.',
    damaged: 'Un salvataggio danneggiato è stato messo da parte. Il resto dei progressi è al sicuro.',
    newer:
      'Parte dei progressi viene da una versione più recente del gioco e resta com’è. Ricarica la pagina.',
    noFullScreen: 'Questo browser non consente lo schermo intero qui.',
    dismiss: 'Chiudi',
  },
};

/** The messages that can appear over any screen, in the page's language, which Motus changes. */
export function shellTexts(): Texts {
  return TRANSLATIONS[document.documentElement.lang.slice(0, 2)] ?? ENGLISH;
}
