// What any screen may show: dialogs, warnings, updates and key names.

export const shell = {
  'shell.storage.unsaved':
    'Progress cannot be saved: this browser’s storage is blocked or full. You can play on, and export a backup from Options.',
  'shell.storage.delayed':
    'Progress cannot be saved instantly: part of this browser’s storage is blocked or full. The last move before you close the page may be lost.',
  'shell.storage.damaged':
    'A damaged save was set aside, and the rest of your progress is safe. Backups include the damaged part.',
  'shell.storage.newer':
    'Some progress was saved by a newer version of the game, and is left as it is. Reload to update.',
  'shell.noFullScreen': 'This browser does not allow full screen here.',
  'shell.dismiss': 'Dismiss',
  'shell.ok': 'OK',
  'shell.updateWaiting': 'A new version is ready. It will load when you pause at the menu.',
  'shell.loadFailed': 'That part of the game did not load',
  'shell.loadFailed.advice': 'Check your connection, then try again.',
  'shell.tryAgain': 'Try again',
  'shell.menu': 'Menu',
  'shell.unknownAddress': 'There is nothing at that address, so here is the menu.',
} as const;
