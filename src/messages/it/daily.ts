import type { daily as english } from '../en/daily';

const TONGUE = '{language, select, fr {francese} it {italiano} other {inglese}}';

export const daily: Record<keyof typeof english, string> = {
  'daily.title': 'Stanza del giorno',
  'daily.subtitle': '{date} · {language}',
  'daily.task':
    'Trova la parola {language, select, fr {francese} it {italiana} other {inglese}} di {length} lettere, spingila sulle caselle vuote e raggiungi l’uscita.',
  'daily.language': '{language, select, fr {Français} it {Italiano} other {English}}',
  'daily.languages': 'Lingua della parola',
  'daily.languages.about':
    'Ogni giorno c’è una stanza diversa per ogni lingua. La tua partita in questa resta salvata.',
  'daily.sameLanguage': `Resta in ${TONGUE}`,
  'daily.card.solved':
    'Hai risolto questa stanza in {moves, plural, one {# mossa} other {# mosse}}. Il par è {par}.',
  'daily.notice.late': 'Questa è la stanza di un giorno passato ({date}): non conta per la tua serie.',
  'daily.notice.early': 'Questa è la stanza di un giorno futuro ({date}): non conta per la tua serie.',
  'daily.notice.stillCounts':
    'Hai iniziato questa stanza nel suo giorno. Finiscila oggi e conterà per la tua serie.',
  'daily.card.unfinished':
    'La stanza di ieri è rimasta a metà. Risolvila oggi e conterà ancora per la tua serie.',
  'daily.finishYesterday': 'Finiscila',
  'daily.otherLanguage': `Gioca in ${TONGUE}`,
  'daily.today': 'Stanza di oggi',
  'daily.archive': 'Archivio',
  'daily.toArchive': 'Torna all’archivio',
  'daily.streak': '{count, plural, =0 {Ancora nessuna serie} one {Serie: # giorno} other {Serie: # giorni}}',
  'daily.notCounted': 'Per la serie conta solo una stanza risolta nel suo giorno.',
  'daily.tomorrow': 'A mezzanotte si apre una nuova stanza.',
  'daily.share': 'Condividi il risultato',
  'daily.copy': 'Copia il risultato',
  'daily.copied': 'Risultato copiato. Non svela la parola.',
  'daily.result.heading': 'XorGramana · Stanza del giorno · {language} · {date}',
  'daily.result.score':
    '{moves, plural, one {# mossa} other {# mosse}}, par {par}, {helped, select, true {con aiuto 💡} other {senza aiuto}}',
  'daily.result.streak': '🔥 {count, plural, one {# giorno} other {# giorni}} di fila',

  'daily.refused': 'A quell’indirizzo non c’è nessuna stanza',
  'daily.refused.date':
    '«{text}» non è un giorno del calendario. Scrivi anno, mese e giorno, come in {example}.',
  'daily.refused.language': 'Non ci sono stanze in «{text}». Le lingue sono en, fr e it.',

  'daily.archive.title': 'Stanze del giorno',
  'daily.archive.back': 'Indietro',
  'daily.archive.languages': 'Lingua',
  'daily.archive.earlier': 'Mese precedente',
  'daily.archive.later': 'Mese successivo',
  'daily.archive.day':
    '{date}: {state, select, medal {risolta, con medaglia} won {risolta} playing {in corso} other {non giocata}}{counts, select, true {, nel suo giorno} other {}}',
  'daily.archive.streak': 'Serie',
  'daily.archive.longest': 'Record',
  'daily.archive.solved': 'Risolte',
  'daily.archive.medals': 'Medaglie',
  'daily.archive.key.won': 'Risolta',
  'daily.archive.key.medal': 'Medaglia',
  'daily.archive.key.playing': 'In corso',
  'daily.archive.key.counts': 'Nel suo giorno',
  'daily.archive.note':
    'Le stanze vanno da facili il lunedì a difficili il sabato. Una vittoria in qualsiasi lingua mantiene la serie.',
};
