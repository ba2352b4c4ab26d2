import type { daily as english } from '../en/daily';

const TONGUE = '{language, select, fr {français} it {italien} other {anglais}}';

export const daily: Record<keyof typeof english, string> = {
  'daily.title': 'Salle du jour',
  'daily.subtitle': '{date} · {language}',
  'daily.task': `Trouvez le mot ${TONGUE} de {length} lettres, poussez-le sur les cases vides, puis gagnez la sortie.`,
  'daily.language': '{language, select, fr {Français} it {Italiano} other {English}}',
  'daily.languages': 'Langue du mot',
  'daily.languages.about':
    'Chaque jour, chaque langue a sa propre salle. Votre partie dans celle-ci est conservée.',
  'daily.sameLanguage': `Rester en ${TONGUE}`,
  'daily.card.solved':
    'Vous avez résolu cette salle en {moves, plural, one {# coup} other {# coups}}. L’objectif est de {par}.',
  'daily.notice.late': 'Voici la salle du {date}. Un jour passé ne compte pas pour votre série.',
  'daily.notice.early': 'Voici la salle du {date}. Un jour à venir ne compte pas pour votre série.',
  'daily.notice.stillCounts':
    'Vous avez commencé cette salle le jour même. Finissez-la aujourd’hui, et elle comptera pour votre série.',
  'daily.card.unfinished':
    'La salle d’hier est inachevée. Résolvez-la aujourd’hui, et elle comptera encore pour votre série.',
  'daily.finishYesterday': 'La finir',
  'daily.otherLanguage': `Jouer en ${TONGUE}`,
  'daily.today': 'Salle du jour',
  'daily.archive': 'Archives',
  'daily.toArchive': 'Retour aux archives',
  'daily.streak': '{count, plural, =0 {Pas encore de série} one {Série : # jour} other {Série : # jours}}',
  'daily.notCounted': 'Seule une salle résolue le jour même compte pour la série.',
  'daily.tomorrow': 'Une nouvelle salle ouvre à minuit.',
  'daily.share': 'Partager le résultat',
  'daily.copy': 'Copier le résultat',
  'daily.copied': 'Résultat copié. Il ne dévoile pas le mot.',
  'daily.result.heading': 'XorGramana · Salle du jour · {language} · {date}',
  'daily.result.score':
    '{moves, plural, one {# coup} other {# coups}}, objectif {par}, {helped, select, true {avec aide 💡} other {sans aide}}',
  'daily.result.streak': '🔥 {count, plural, one {# jour} other {# jours}} de suite',

  'daily.refused': 'Il n’y a pas de salle à cette adresse',
  'daily.refused.date':
    '« {text} » n’est pas un jour du calendrier. Écrivez l’année, le mois et le jour, comme dans {example}.',
  'daily.refused.language': 'Il n’y a pas de salles en « {text} ». Les langues sont en, fr et it.',

  'daily.archive.title': 'Salles du jour',
  'daily.archive.back': 'Retour',
  'daily.archive.languages': 'Langue',
  'daily.archive.earlier': 'Mois précédent',
  'daily.archive.later': 'Mois suivant',
  'daily.archive.day':
    '{date} : {state, select, medal {résolue, avec médaille} won {résolue} playing {en cours} other {pas jouée}}{counts, select, true {, le jour même} other {}}',
  'daily.archive.streak': 'Série',
  'daily.archive.longest': 'Record',
  'daily.archive.solved': 'Résolues',
  'daily.archive.medals': 'Médailles',
  'daily.archive.key.won': 'Résolue',
  'daily.archive.key.medal': 'Médaille',
  'daily.archive.key.playing': 'En cours',
  'daily.archive.key.counts': 'Le jour même',
  'daily.archive.note':
    'Les salles vont de facile le lundi à difficile le samedi. Une victoire dans n’importe quelle langue prolonge la série.',
};
