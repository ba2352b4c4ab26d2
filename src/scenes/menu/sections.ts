import { Trash2 } from 'lucide';
import { t } from '../../messages/translate';
import { shownPackName } from '../../messages/untitled';
import { chapterOf, findPack } from '../../packs/packs';
import type { Group } from '../../saves/groups';
import { forgetGroup } from '../../saves/kept';
import { packText, type Listing } from '../../saves/shelves';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { confirmRemoval } from './maze-row';

/** A chapter of a pack, a group of the player's mazes, or the mazes that are in neither. */
export interface Section {
  name: string;
  group?: Group;
  listings: Listing[];
}

export function sectionsOf(listings: readonly Listing[]): Section[] {
  const sections = new Map<unknown, Section>();
  for (const listing of listings) {
    const { set, key, group } = listing;
    const pack = findPack(set);
    const chapter = pack && chapterOf(pack, key);
    const section = sections.get(group ?? chapter) ?? {
      name: group ? shownPackName(group.name) : chapter ? packText(chapter.name) : '',
      group,
      listings: [],
    };
    section.listings.push(listing);
    sections.set(group ?? chapter, section);
  }
  return [...sections.values()];
}

export function sectionHeading(
  { name, group, listings }: Section,
  solved: string,
  onRemoved: () => void,
): HTMLElement | null {
  if (!name && !group) return null;
  const removal = (removed: Group): HTMLElement =>
    button({
      label: t('menu.removePack', { name }),
      icon: Trash2,
      look: 'icon',
      onPress: () =>
        confirmRemoval(name, t('menu.removePackWarning', { count: listings.length }), () => {
          forgetGroup(removed);
          onRemoved();
        }),
    });
  return el(
    'div',
    { class: 'section-heading' },
    el('h2', {}, name),
    el('span', { class: 'muted' }, solved),
    group && removal(group),
  );
}
