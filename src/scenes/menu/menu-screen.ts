import { el } from '../../ui/dom';
import { Screen } from '../screen';

export class MenuScreen extends Screen {
  constructor() {
    super('menu');
  }

  create(): void {
    this.root.append(el('h1', {}, 'XorGramana'), el('a', { class: 'button', href: '#/motus' }, 'Motus'));
  }
}
