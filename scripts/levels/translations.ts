// Brings levels/translations into line with the mazes. A new or changed English text gets an empty entry to fill in.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readTranslations, reconcile } from '../build/read-translations';

for (const file of readTranslations('levels')) {
  const { entries, missing, unused } = reconcile(file);
  mkdirSync(dirname(file.path), { recursive: true });
  writeFileSync(file.path, `${JSON.stringify(entries, null, 2)}\n`);
  console.log(`${file.path}: ${missing.length} to translate, ${unused.length} removed`);
  for (const line of missing) console.log(`  + ${line}`);
  for (const line of unused) console.log(`  - ${line}`);
}
