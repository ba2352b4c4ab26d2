import { ruleSetOf } from '../../../maze/rule-sets';
import { t } from '../../../messages/translate';
import type { EditorAction } from '../../../platform/input/contexts/editor';
import { button } from '../../../ui/button';
import { el, setText } from '../../../ui/dom';
import type { DraftView } from '../board/draft-view';
import type { Desk, Tab } from '../desk';
import { checkPanel } from './check-panel';
import { setPressed, type Part } from './controls';
import { mazePanel } from './maze-panel';
import { palette } from './palette';
import { wordsPanel } from './words-panel';

/** With this much room, the check stays in sight below the other panels. The style sheet has the same query. */
const ROOMY = '(min-width: 900px) and (min-height: 600px)';

/** The tabs, and the panel of the chosen one. */
export function side(desk: Desk, view: DraftView, act: (action: EditorAction) => void): Part {
  const panels: Record<Tab, Part> = {
    objects: palette(desk),
    words: wordsPanel(desk, view),
    maze: mazePanel(desk),
    check: checkPanel(desk, view, act),
  };
  const roomy = matchMedia(ROOMY);
  const names = Object.keys(panels) as Tab[];
  let lastTab: Tab = 'objects';

  function choose(tab: Tab): void {
    const { editor } = desk;
    if (tab === 'words' && ruleSetOf(editor.maze).hasWords) editor.chooseTool('word');
    else if (tab === 'objects' && editor.tool === 'word') editor.chooseTool('paint');
    desk.tab = tab;
    desk.refresh();
  }

  const tabs = names.map((name) =>
    button({ label: t(`editor.tab.${name}`), look: 'quiet', onPress: () => choose(name) }),
  );
  const badge = el('span', { class: 'fault-count' });
  tabs.at(-1)!.append(badge);
  const sections = names.map((name) =>
    el('section', { class: `${name}-section`, 'aria-label': t(`editor.tab.${name}`) }, panels[name].element),
  );

  return {
    element: el('div', { class: 'side' }, el('div', { class: 'side-tabs' }, ...tabs), ...sections),
    update() {
      if (roomy.matches && desk.tab === 'check') desk.tab = lastTab;
      if (desk.tab !== 'check') lastTab = desk.tab;
      const faults = desk.problems.length + Number(desk.solution.is === 'broken');
      setText(badge, faults === 0 ? '' : String(faults));
      names.forEach((name, index) => {
        const isShown = name === desk.tab || (name === 'check' && roomy.matches);
        setPressed(tabs[index], name === desk.tab);
        sections[index].hidden = !isShown;
        if (isShown) panels[name].update();
      });
    },
  };
}
