import { backdropAtlas } from '../art/backdrop';
import { pageLocale } from '../messages/translate';
import { wantsWebGl } from '../platform/graphics';
import { el } from '../ui/dom';

/** A browser loads its locale data when it is first asked for it. */
function loadLocaleData(): void {
  new Intl.NumberFormat(pageLocale()).format(1);
  new Intl.PluralRules(pageLocale()).select(1);
}

/** The same goes for fonts, and for what shapes text and lays it out. */
function layOutText(): void {
  const word = 'XorGramana';
  const button = el('button', { class: 'button' }, word, el('kbd', {}, word));
  const sample = el('div', { class: 'visually-hidden' }, el('h1', {}, word), button);
  document.body.append(sample);
  sample.getBoundingClientRect();
  sample.remove();
}

/** Does the slow parts of opening the menu that need no Phaser, in the time that Phaser takes to download. */
export function warmUp(): void {
  wantsWebGl();
  loadLocaleData();
  layOutText();
  if (/^(#\/?)?$/.test(location.hash)) backdropAtlas(devicePixelRatio);
}
