import { packageText } from './packages';

interface Affix {
  isPrefix: boolean;
  /** Whether it combines with an affix at the word's other end. */
  crosses: boolean;
  strip: string;
  add: string;
  condition: RegExp;
  /** The flags that the affixed form carries in its turn. */
  continuation: string[];
}

export interface Form {
  word: string;
  /** The dictionary entry that the form comes from. */
  stem: string;
  /** The flags that the form's suffix hands on. */
  continuation: string[];
}

function splitFlags(flags: string, long: boolean): string[] {
  return flags.match(long ? /../gu : /./gu) ?? [];
}

function readAffixes(text: string, long: boolean): Map<string, Affix[]> {
  const affixes = new Map<string, Affix[]>();
  let crosses = false;
  for (const line of text.split('\n')) {
    const [kind, flag, strip, addition, pattern = '.'] = line.trim().split(/\s+/);
    if (kind !== 'PFX' && kind !== 'SFX') continue;
    const rules = affixes.get(flag);
    if (!rules) {
      crosses = strip === 'Y';
      affixes.set(flag, []);
      continue;
    }
    const [add, continuation = ''] = addition.split('/');
    // Elisions such as l' never make a word of plain letters.
    if (/['’]/.test(add)) continue;
    const isPrefix = kind === 'PFX';
    rules.push({
      isPrefix,
      crosses,
      strip: strip === '0' ? '' : strip,
      add: add === '0' ? '' : add,
      condition: new RegExp(isPrefix ? `^${pattern}` : `${pattern}$`),
      continuation: splitFlags(continuation, long),
    });
  }
  return affixes;
}

function affixed(word: string, { isPrefix, strip, add, condition }: Affix, longest: number): string | null {
  if (word.length - strip.length + add.length > longest || !condition.test(word)) return null;
  if (isPrefix) return word.startsWith(strip) ? add + word.slice(strip.length) : null;
  return word.endsWith(strip) ? word.slice(0, word.length - strip.length) + add : null;
}

/** Every form of at most `longest` characters in a Hunspell dictionary package. */
export function* expand(
  name: string,
  longest: number,
  skipsFlag: (flag: string) => boolean,
): Generator<Form> {
  const settings = packageText(`${name}/index.aff`);
  const long = /^FLAG long/m.test(settings);
  const affixes = readAffixes(settings, long);
  const [needsAffix, forbidden] = ['NEEDAFFIX', 'FORBIDDENWORD'].map(
    (setting) => new RegExp(`^${setting} (\\S+)`, 'm').exec(settings)?.[1] ?? '',
  );

  for (const line of packageText(`${name}/index.dic`).split('\n').slice(1)) {
    const [stem, flagText = ''] = line.split(/\s/)[0].split('/');
    const flags = splitFlags(flagText, long);
    if (!stem || flags.includes(forbidden)) continue;
    if (stem.length <= longest && !flags.includes(needsAffix)) yield { word: stem, stem, continuation: [] };

    const rules = flags.flatMap((flag) => (skipsFlag(flag) ? [] : (affixes.get(flag) ?? [])));
    const prefixes = rules.filter((rule) => rule.isPrefix && rule.crosses);
    for (const rule of rules) {
      const word = affixed(stem, rule, longest);
      if (word === null) continue;
      const { continuation } = rule;
      if (!continuation.includes(needsAffix)) yield { word, stem, continuation };
      if (rule.isPrefix || !rule.crosses) continue;
      for (const prefix of prefixes) {
        const both = affixed(word, prefix, longest);
        if (both !== null) yield { word: both, stem, continuation };
      }
    }
  }
}
