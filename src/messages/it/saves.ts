import type { saves as english } from '../en/saves';

export const saves: Record<keyof typeof english, string> = {
  'saves.mayBeErased':
    'Questo browser può cancellare i tuoi progressi dopo una settimana di assenza. Per sicurezza installa il gioco (Condividi, poi Aggiungi alla schermata Home o al Dock), oppure esporta un backup dalle opzioni.',
  'saves.notStoredHeading':
    '{count, plural, one {# elemento non è salvato} other {# elementi non sono salvati}}',
  'saves.notStored':
    'La memoria del browser è bloccata o piena. Ciò che è elencato qui funziona finché la pagina resta aperta, e il gioco continua a provare a salvarlo. Conserva il file e libera spazio, o rimuovi i labirinti a cui non giochi più.',
  'saves.notStoredYet': 'Ancora da salvare: {list}. Il gioco continua a provare.',
  'saves.tryAgain': 'Riprova',
  'saves.close': 'Chiudi',
  'saves.allStored': 'Ora è tutto salvato.',
  'saves.record':
    '{what, select, imported {Il labirinto «{title}»} group {La raccolta «{title}»} game {La tua partita a «{title}»} wins {Le tue vittorie in «{title}»} drafts {La bozza «{title}»} settings {Le tue impostazioni} met {Le dimostrazioni già viste} made {Le stanze che hai creato} daily {Le tue stanze del giorno} motus {I tuoi progressi in Motus} other {{key}}}',

  'backup.refused': 'Il backup non è stato importato',
  'backup.unchanged': 'Non è stato modificato nulla.',
  'backup.tooLarge': 'Il file supera il limite di 20 MB.',
  'backup.notJson': 'Non è un backup, oppure è troncato: il file non è un JSON leggibile.',
  'backup.foreign': 'Non è un backup di XorGramana.',
  'backup.newer':
    'Viene da una versione più recente del gioco. Ricarica la pagina per aggiornare, poi riprova.',
  'backup.unknownRecord': 'Questa versione del gioco non conosce la sua voce «{name}».',
  'backup.damagedRecord': 'La sua voce «{name}» è danneggiata.',
  'backup.merged': 'Il backup è stato unito. Ha portato {list}.',
  'backup.nothingNew': 'Il backup è stato unito. Non conteneva nulla di nuovo.',
  'backup.brought':
    '{what, select, wins {vittorie in {count, plural, one {# labirinto} other {# labirinti}}} game {{count, plural, one {# partita} other {# partite}}} imported {{count, plural, one {# labirinto} other {# labirinti}}} group {{count, plural, one {# raccolta} other {# raccolte}}} drafts {{count, plural, one {# bozza} other {# bozze}}} daily {{count, plural, one {# stanza} other {# stanze}} del giorno} made {{count, plural, one {# stanza creata} other {# stanze create}} da te} settings {impostazioni} motus {progressi in Motus} other {altri progressi}}',
  'backup.choices': 'Che cosa è stato tenuto',
  'backup.gameFromBackup':
    '«{title}»: continua la partita del backup, alla mossa {moves}. Quella di qui era alla mossa {other}.',
  'backup.gameFromHere':
    '«{title}»: continua la partita di qui, alla mossa {moves}. Quella del backup era alla mossa {other}.',
  'backup.settingsTaken': 'Impostazioni prese dal backup: {list}.',
  'backup.settingsKept': 'Impostazioni che restano come le hai scelte qui: {list}.',
  'backup.setting':
    '{name, select, threshold {scorrimento} viewSize {ampiezza della vista} speed {velocità delle animazioni} arrows {frecce sulle tessere} xorLetters {oggetti di Xor} volume {volume} muted {audio} motion {animazioni ridotte} highContrast {contrasto elevato} warnWhenLost {avviso di partita persa} previewPushes {anteprima delle spinte} bareMap {mappa essenziale} touchPad {tasti a schermo} replaySpeed {velocità del replay} keys {tasti} language {lingua} other {{name}}}',

  'open.dropHint': 'Rilascia qui labirinti, un replay o un backup per aprirli',
  'open.ok': 'OK',
  'open.about': '{file}: {text}',
  'open.unreadable': 'Il browser non è riuscito a leggerlo. Forse è una cartella, o è stato spostato.',
  'open.refused':
    '{total, plural, one {Il file non è stato aperto} other {{count, plural, one {# file su {total} non è stato aperto} other {# file su {total} non sono stati aperti}}}}',
  'open.opened': '{count, plural, one {# labirinto aperto} other {# labirinti aperti}}.',
  'open.openedPack':
    'Aperta «{name}», una raccolta di {count, plural, one {# labirinto} other {# labirinti}}.',
  'open.replayStops': 'Il replay si ferma prima della fine. {fault}',
};
