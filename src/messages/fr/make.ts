import type { make as english } from '../en/make';

const WORD = 'un mot {kind, select, fr {français} it {italien} other {anglais}}';
const TASK = 'Poussez les lettres sur les cases vides pour former';

export const make: Record<keyof typeof english, string> = {
  'make.title': 'Créer une salle',
  'make.back': 'Retour',
  'make.word': 'Un mot ou un nom',
  'make.wordLimits': 'De {shortest} à {longest} lettres',
  'make.surprise': 'Choisir un mot pour moi',
  'make.noWords': 'La liste de mots n’a pas pu être téléchargée. Tapez un mot de votre choix.',
  'make.kind': 'Type de mot',
  'make.kind.name': 'Un nom',
  'make.difficulty': 'Difficulté',
  'make.level': '{difficulty, select, easy {Facile} medium {Moyenne} other {Difficile}}',
  'make.clue': 'Définition (facultative)',
  'make.start': 'Créer la salle',
  'make.empty': 'Tapez d’abord un mot.',
  'make.clueTells': 'La définition contient le mot, et le dévoilerait.',
  'make.invitation': 'Tapez un mot, et regardez une énigme se bâtir autour.',
  'make.progress': 'Création de la salle',
  'make.stage.start': 'Mise en place des lettres…',
  'make.stage.walls': 'Déplacement des murs…',
  'make.stage.twist': 'Recherche d’une astuce…',
  'make.stage.proof': 'Calcul du plus court chemin…',
  'make.cancel': 'Annuler',
  'make.cancelled': 'Création annulée.',
  'make.none': 'Aucune salle n’a été trouvée pour ce mot. Réessayez, ou changez de difficulté.',
  'make.failed': 'Le créateur de salles n’a pas pu être chargé. Vérifiez votre connexion, puis réessayez.',
  'make.roomTitle': 'Salle {number}',
  'make.facts': '{title} · {level} · objectif {par}',
  'make.myRooms': 'Vos salles',
  'make.flaw.stopped': 'Vous avez arrêté la recherche : voici la meilleure salle trouvée jusque-là.',
  'make.flaw.plain': 'Celle-ci est un peu fade. Une autre aura peut-être plus de piquant.',
  'make.told': 'Votre ami lira : « {text} »',
  'make.play': 'Jouer',
  'make.send': 'Envoyer',
  'make.another': 'Une autre',
  'make.edit': 'Modifier',
  'make.earlier': 'Salle précédente',
  'make.later': 'Salle suivante',
  'make.place': '{place} sur {count}',
  'make.delete': 'Supprimer cette salle',
  'make.delete.heading': 'Supprimer « {title} » ?',
  'make.delete.body': 'Les liens déjà envoyés continueront de fonctionner.',
  'make.delete.keep': 'La garder',
  'make.delete.confirm': 'Supprimer',
  'make.sendToFriend': 'Envoyer à un ami',
  'make.leave': 'Retour à la création',
  'make.missing':
    'Cette salle a été créée dans un autre navigateur, ou supprimée. Pour transmettre une salle, utilisez Envoyer.',
  'make.sheet': 'Envoyer le lien',
  'make.watchSolution': 'Voir la solution',

  'make.task.clue': `${TASK} le mot qui répond à la définition.`,
  'make.task.word': `${TASK} ${WORD}.`,
  'make.task.begins': `${TASK} ${WORD} qui commence par {first}.`,
  'make.task.name': `${TASK} un nom qui commence par {first}.`,
  'make.task.unlisted': `${TASK} un nom ou un mot rare qui commence par {first}.`,

  'make.here.whole':
    'La salle remplace tout le labyrinthe. Pour la placer ailleurs, sélectionnez d’abord des cases.',
  'make.here.selection': 'La salle remplace les {width}×{height} cases sélectionnées.',
  'make.here.keepWalls': 'Garder les murs existants',
  'make.here.noWords':
    'Xor n’a pas de mots. Pour créer une salle, changez de règles dans l’onglet Labyrinthe.',
  'make.here.tooLarge':
    'Sélectionnez d’abord les cases de la salle : {width}×{height} au plus, murs d’enceinte compris.',
  'make.here.done': 'La salle est en place. Il suffit d’annuler pour la retirer.',
  'make.here.joined':
    'La salle est en place, avec {count, plural, one {une porte} other {# portes}} vers le reste du labyrinthe. Il suffit d’annuler pour la retirer.',
  'make.here.sealed':
    'La salle est en place, mais toute porte l’aurait gâchée. Percez-en une, ou annulez et réessayez.',

  'checks.title': 'Examen de la salle',
  'checks.language': 'Langue du mot',
  'checks.running': 'Exploration de tous les chemins de la salle…',
  'checks.failed': 'L’examen n’a pas pu être chargé. Vérifiez votre connexion, puis réessayez.',
  'checks.summary':
    '{count, plural, =0 {Rien à corriger. Reste à y jouer pour savoir si elle est amusante.} one {Un point à revoir.} other {# points à revoir.}}',
  'checks.close': 'Fermer',
  'checks.verdict':
    '{verdict, select, pass {Réussi :} fail {Échec :} unknown {Indéterminé :} other {Non vérifié :}}',
  'checks.size.pass': 'Elle tient sur un écran.',
  'checks.size.fail': 'Elle dépasse un écran, soit {width}×{height} cases.',
  'checks.size.unsearched':
    'Les autres tests portent sur une seule salle. Copiez-en une dans un brouillon à part pour l’examiner.',
  'checks.winnable.pass': 'Elle a une solution.',
  'checks.winnable.fail': 'Elle n’a pas de solution.',
  'checks.winnable.unknown': 'La recherche s’est arrêtée avant de trouver une solution.',
  'checks.par.pass': 'L’objectif est de {par}, et il n’y a pas plus court.',
  'checks.par.fail': 'Le plus court chemin prend {par} coups. Une salle ne devrait pas dépasser {mostMoves}.',
  'checks.par.unknown': 'La recherche s’est arrêtée avant d’établir le plus court chemin.',
  'checks.limit.pass': 'La limite de coups permet de tâtonner.',
  'checks.limit.fail': 'La limite de coups est serrée. Accordez-en au moins {limit}.',
  'checks.fair.pass': 'Aucun autre mot du dictionnaire ne peut être formé sur les cases.',
  'checks.fair.fail':
    'Un joueur pourrait former {rivals} sur les cases. Ajoutez une définition, ou barrez le chemin.',
  'checks.fair.unknown': 'La recherche s’est arrêtée avant d’écarter {rivals}.',
  'checks.fair.skipped': 'Chaque mot a sa définition : aucun autre ne peut induire en erreur.',
  'checks.fair.noDictionary': 'Faute de dictionnaire pour ce mot, les autres mots n’ont pas été écartés.',
  'checks.lesson.pass': 'Son idée est incontournable. « {idea} »',
  'checks.lesson.fail': 'Un joueur peut contourner son idée. « {idea} »',
  'checks.lesson.unknown':
    'La recherche s’est arrêtée avant de prouver que son idée est nécessaire. « {idea} »',
  'checks.lesson.skipped': 'Aucune idée à tester n’a été trouvée, comme une lettre qui servirait d’outil.',
  'checks.clutter.pass': 'Chaque objet a son rôle.',
  'checks.clutter.fail': 'Elle se joue de la même façon sans {objects}.',
  'checks.clutter.unknown': 'La recherche s’est arrêtée avant de trouver un rôle pour {objects}.',
  'checks.clutter.object': '{object} en {cell}',
  'checks.obvious.pass': 'Pousser les lettres tout droit vers leurs cases ne suffit pas.',
  'checks.obvious.fail': 'Elle est évidente : il suffit de pousser les lettres tout droit vers leurs cases.',
  'checks.obvious.unknown': 'La recherche s’est arrêtée avant de dire si la méthode évidente suffit.',
  'checks.shuffle.pass':
    'Elle demande {pushes, plural, one {# poussée} other {# poussées}}, avec peu de va-et-vient.',
  'checks.shuffle.fail':
    'Trop de va-et-vient : {pushes, plural, one {# poussée} other {# poussées}}, dont {reversals, plural, one {# demi-tour} other {# demi-tours}}.',
};
