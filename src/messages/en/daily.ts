// The room of the day, and its archive.

export const daily = {
  'daily.title': 'Room of the day',
  'daily.subtitle': '{date} · {language}',
  'daily.task':
    'Work out the {length}-letter {language, select, fr {French} it {Italian} other {English}} word, push it onto the blanks, then reach the exit.',
  'daily.language': '{language, select, fr {Français} it {Italiano} other {English}}',
  'daily.languages': 'Language of the word',
  'daily.languages.about': 'Each day has a different room in each language. Your game in this one is kept.',
  'daily.sameLanguage': 'Stay in {language, select, fr {French} it {Italian} other {English}}',
  'daily.card.solved': 'You solved this room in {moves, plural, one {# move} other {# moves}}. Par is {par}.',
  'daily.notice.late': 'This is the room of {date}. A past day does not count for your streak.',
  'daily.notice.early': 'This is the room of {date}. A day still to come does not count for your streak.',
  'daily.notice.stillCounts':
    'You began this room on its day. Finish it today, and it counts for your streak.',
  'daily.card.unfinished':
    'Yesterday’s room is unfinished. Win it today, and it still counts for your streak.',
  'daily.finishYesterday': 'Finish it',
  'daily.otherLanguage': 'Play in {language, select, fr {French} it {Italian} other {English}}',
  'daily.today': 'Today’s room',
  'daily.archive': 'Archive',
  'daily.toArchive': 'Back to the archive',
  'daily.streak': '{count, plural, =0 {No streak yet} one {Streak: # day} other {Streak: # days}}',
  'daily.notCounted': 'Only a room won on its own day counts for the streak.',
  'daily.tomorrow': 'A new room opens at midnight.',
  'daily.share': 'Share result',
  'daily.copy': 'Copy result',
  'daily.copied': 'Result copied. It does not give the word away.',
  'daily.result.heading': 'XorGramana · Room of the day · {language} · {date}',
  'daily.result.score':
    '{moves, plural, one {# move} other {# moves}}, par {par}, {helped, select, true {with help 💡} other {no help}}',
  'daily.result.streak': '🔥 {count, plural, one {# day} other {# days}} in a row',

  'daily.refused': 'There is no room at that address',
  'daily.refused.date':
    '“{text}” is not a day of the calendar. Write the year, the month and the day, as in {example}.',
  'daily.refused.language': 'There are no rooms in “{text}”. The languages are en, fr and it.',

  'daily.archive.title': 'Rooms of the day',
  'daily.archive.back': 'Back',
  'daily.archive.languages': 'Language',
  'daily.archive.earlier': 'Earlier month',
  'daily.archive.later': 'Later month',
  'daily.archive.day':
    '{date}: {state, select, medal {solved, with a medal} won {solved} playing {under way} other {not played}}{counts, select, true {, on its day} other {}}',
  'daily.archive.streak': 'Streak',
  'daily.archive.longest': 'Longest',
  'daily.archive.solved': 'Solved',
  'daily.archive.medals': 'Medals',
  'daily.archive.key.won': 'Solved',
  'daily.archive.key.medal': 'At par',
  'daily.archive.key.playing': 'Under way',
  'daily.archive.key.counts': 'On its day',
  'daily.archive.note':
    'Rooms rise from easy on Monday to hard on Saturday. A win in any language keeps the streak.',
} as const;
