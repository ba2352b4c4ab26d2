import { translatorFor } from '../../../messages/languages';
import type { Translate } from '../../../messages/translate';
import { type Layout, LAYOUTS, USUAL_LAYOUTS } from '../../../motus/panel';
import { type Language, LENGTHS, type Mode } from '../../../motus/words';
import { changeMotusOptions, motusOptions } from '../../../saves/motus';
import { type Child, el } from '../../../ui/dom';
import { captionedChoice, flagSwitch, showSwitch } from './controls';

type Switch = 'dictionaryOnly' | 'refusesUnknown' | 'timeLimit' | 'hard' | 'fillsGaps';

/** Until the player chooses, a touch screen has the keyboard that they know, and anything else the original's panel. */
export function panelLayout(language: Language): Layout {
  return motusOptions().layout ?? (matchMedia('(pointer: coarse)').matches ? USUAL_LAYOUTS[language] : 'abc');
}

function optionSwitch(t: Translate, option: Switch, onTurnedOn?: () => void): HTMLElement {
  return flagSwitch(t, {
    label: t(`motus.${option}`),
    note: t(`motus.${option}Note`),
    isOn: motusOptions()[option] ?? false,
    onChange: (isOn) => {
      changeMotusOptions({ [option]: isOn });
      if (isOn) onTurnedOn?.();
    },
  });
}

/** An unknown word either costs the turn or is refused, so each of those switches turns the other off. */
function classicSettings(t: Translate): Child[] {
  const turnOff = (option: Switch, control: HTMLElement): void => {
    changeMotusOptions({ [option]: false });
    showSwitch(t, control, false);
  };
  const forfeits: HTMLElement = optionSwitch(t, 'dictionaryOnly', () => turnOff('refusesUnknown', refuses));
  const refuses: HTMLElement = optionSwitch(t, 'refusesUnknown', () => turnOff('dictionaryOnly', forfeits));
  return [forfeits, optionSwitch(t, 'timeLimit'), refuses];
}

function lengthChoice(t: Translate): HTMLElement {
  const lengths = LENGTHS.map(
    (length) => [length, String(length), { ariaLabel: t('motus.letters', { length }) }] as const,
  );
  return captionedChoice({
    label: t('motus.length'),
    choices: [...lengths, [undefined, t('motus.anyLength')]],
    chosen: motusOptions().length,
    onChoose: (length) => changeMotusOptions({ length }),
  });
}

/** The rules of the next round. A challenge brings its own length. */
export function ruleSettings(t: Translate, mode: Mode, offersLength: boolean): Child[] {
  if (mode === 'classic') return classicSettings(t);
  return [
    offersLength && lengthChoice(t),
    offersLength && !navigator.onLine && el('p', { class: 'muted motus-small' }, t('motus.needsConnection')),
    optionSwitch(t, 'hard'),
    optionSwitch(t, 'timeLimit'),
  ];
}

export function panelSettings(language: Language): Child[] {
  const t = translatorFor(language);
  return [
    captionedChoice({
      label: t('motus.keyboard'),
      choices: LAYOUTS.map((layout) => [
        layout,
        layout === 'abc' ? t('motus.layout.abc') : layout.toUpperCase(),
      ]),
      chosen: panelLayout(language),
      onChoose: (layout) => changeMotusOptions({ layout }),
    }),
    optionSwitch(t, 'fillsGaps'),
  ];
}
