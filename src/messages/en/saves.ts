// Storage, backups and opening files.

export const saves = {
  'saves.mayBeErased':
    'This browser may erase your progress after a week away. To be safe, install the game (Share, then Add to Home Screen or Dock), or export a backup from Options.',
  'saves.notStoredHeading': '{count, plural, one {# thing is} other {# things are}} not saved',
  'saves.notStored':
    'This browser’s storage is blocked or full. What is listed here works until the page is closed, and the game keeps trying to save it. Keep the file, and free some space or remove mazes that you no longer play.',
  'saves.notStoredYet': 'Not saved yet: {list}. The game keeps trying.',
  'saves.tryAgain': 'Try again',
  'saves.close': 'Close',
  'saves.allStored': 'Everything is saved now.',
  'saves.record':
    '{what, select, imported {The maze “{title}”} group {The pack “{title}”} game {Your game of “{title}”} wins {Your wins in “{title}”} drafts {The draft “{title}”} settings {Your settings} met {The demonstrations that you have seen} made {The rooms that you made} daily {Your rooms of the day} motus {Your Motus progress} other {{key}}}',

  'backup.refused': 'That backup was not imported',
  'backup.unchanged': 'Nothing has been changed.',
  'backup.tooLarge': 'It is larger than the limit of 20 MB.',
  'backup.notJson': 'It is not a backup, or it is cut short: it cannot be read as JSON.',
  'backup.foreign': 'It is not a XorGramana backup.',
  'backup.newer': 'It was made by a newer version of the game. Reload the page to update, then try again.',
  'backup.unknownRecord': 'This version of the game does not know its record "{name}".',
  'backup.damagedRecord': 'Its record "{name}" is damaged.',
  'backup.merged': 'The backup is merged. It brought {list}.',
  'backup.nothingNew': 'The backup is merged. It held nothing new.',
  'backup.brought':
    '{what, select, wins {{count, plural, one {wins in # maze} other {wins in # mazes}}} game {{count, plural, one {# game} other {# games}}} imported {{count, plural, one {# maze} other {# mazes}}} group {{count, plural, one {# pack} other {# packs}}} drafts {{count, plural, one {# draft} other {# drafts}}} daily {{count, plural, one {# room of the day} other {# rooms of the day}}} made {{count, plural, one {# room that you made} other {# rooms that you made}}} settings {settings} motus {Motus progress} other {other progress}}',
  'backup.choices': 'What was kept',
  'backup.gameFromBackup':
    '“{title}”: the backup’s game goes on, at move {moves}. The one here was at move {other}.',
  'backup.gameFromHere':
    '“{title}”: the game here goes on, at move {moves}. The backup’s was at move {other}.',
  'backup.settingsTaken': 'Settings from the backup: {list}.',
  'backup.settingsKept': 'Settings that stay as you chose them here: {list}.',
  'backup.setting':
    '{name, select, threshold {scrolling} viewSize {view size} speed {animation speed} arrows {behaviour arrows} xorLetters {letters in Xor} volume {volume} muted {mute} motion {motion} highContrast {high contrast} warnWhenLost {dead-end warnings} previewPushes {push preview} bareMap {the bare map} touchPad {touch pad} replaySpeed {replay speed} keys {keys} language {language} other {{name}}}',

  'open.dropHint': 'Drop mazes, a replay or a backup to open them',
  'open.ok': 'OK',
  'open.about': '{file}: {text}',
  'open.unreadable': 'The browser could not read it. It may be a folder, or it may have moved.',
  'open.refused':
    '{total, plural, one {That file was not opened} other {{count, plural, one {# of {total} files was not opened} other {# of {total} files were not opened}}}}',
  'open.opened': 'Opened {count, plural, one {# maze} other {# mazes}}.',
  'open.openedPack': 'Opened “{name}”, a pack of {count, plural, one {# maze} other {# mazes}}.',
  'open.replayStops': 'The replay stops early. {fault}',
} as const;
