import { expand, type Form } from './hunspell';
import { badWords, packageJson } from './packages';
import { LONGEST, type Recipe } from './recipe';

/** The `U` flags put metric prefixes on unit symbols. */
function isUnitPrefix(flag: string): boolean {
  return flag.startsWith('U');
}

/** The dictionary lets `n'` stand before every form of a verb except its past participles. */
function isConjugated({ word, stem, continuation }: Form): boolean {
  return word !== stem && continuation.includes("n'");
}

/** Words such as `sentis`, which pass for a participle's plural but are common only as a tense of their verb. */
function disguisedTenses(forms: Form[]): string[] {
  const endsInIs = forms.filter(({ word }) => word.endsWith('is'));
  const tenses = new Set(endsInIs.filter(isConjugated).map(({ word }) => word));
  const others = new Set(endsInIs.filter(({ stem }) => !stem.endsWith('ir')).map(({ word }) => word));
  const participles = new Set(forms.filter((form) => !isConjugated(form)).map(({ word }) => word));
  return [...tenses].filter((word) => participles.has(word.slice(0, -1)) && !others.has(word));
}

function withoutLigature(word: string): string {
  return word.replace('œ', 'oe');
}

export const french: Recipe = {
  packages: [
    'dictionary-fr',
    'an-array-of-french-words',
    '@zxcvbn-ts/language-fr',
    'naughty-words',
    'french-badwords-list',
  ],
  read() {
    const forms = [...expand('dictionary-fr', LONGEST, isUnitPrefix)];
    const listed = packageJson('an-array-of-french-words/index.json');
    const inList = new Set(listed.filter((word) => word.length <= LONGEST).map(withoutLigature));
    const spellings = new Map(
      forms.filter((form) => !isConjugated(form)).map(({ word }) => [withoutLigature(word), word]),
    );
    return {
      accepted: [...forms.map((form) => form.word), ...listed],
      answers: packageJson('@zxcvbn-ts/language-fr/src/commonWords.json')
        .map(withoutLigature)
        .filter((word) => inList.has(word))
        .flatMap((word) => spellings.get(word) ?? []),
      unfit: [
        ...packageJson('naughty-words/fr.json'),
        ...badWords('french-badwords-list'),
        ...disguisedTenses(forms),
      ],
    };
  },
};
