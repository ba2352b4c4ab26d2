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
  'shell.copyByHand': 'Copy this text',
  'shell.ok': 'OK',
  'shell.updateWaiting': 'A new version is ready. It will load when you pause at the menu.',
  'shell.loadFailed': 'That part of the game did not load',
  'shell.loadFailed.advice': 'Check your connection, then try again.',
  'shell.languageFailed': '“{name}” could not be downloaded. A language needs a connection the first time.',
  'shell.tryAgain': 'Try again',
  'shell.menu': 'Menu',
  'shell.unknownAddress': 'There is nothing at that address, so here is the menu.',
  'shell.unknownPad':
    'The browser does not know this gamepad’s layout, so the game leaves it alone. Try its XInput mode.',
  'shell.muted': 'Sound is off.',
  'shell.unmuted': 'Sound is on.',
  'shell.key.Escape': 'Esc',
  'shell.key.Delete': 'Del',
  'shell.key.Enter': 'Enter',
  'shell.key.Backspace': 'Backspace',
  'shell.key.Space': 'Space',
  'shell.key.Home': 'Home',
  'shell.key.End': 'End',
  'shell.key.PageUp': 'PageUp',
  'shell.key.PageDown': 'PageDown',
  'shell.key.Shift': 'Shift',
  'shell.key.Control': 'Ctrl',
  'shell.key.Command': 'Cmd',
  'shell.pad': '{button, select, Up {Up} Down {Down} Left {Left} Right {Right} other {{button}}}',
  'shell.page.description':
    'Three puzzle games: push letters through a maze to spell words, collect masks, or guess the word.',
  'shell.page.noStart': 'XorGramana could not start',
  'shell.page.fromFile':
    'A browser will not run the game straight from a file. In the game’s folder, run “npm start” and open the address that it prints, or put this folder on any web server.',
  'shell.page.notLoaded':
    'Part of the game did not load. Check your connection, then reload the page. If that does not help, update your browser. Your progress is safe.',
  'shell.page.noScript': 'XorGramana needs JavaScript.',
  'shell.clue': 'Clue',
} as const;
