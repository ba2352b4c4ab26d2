import { noteDevice } from './dispatch';
import { notePress } from './gestures';

export function listenToPointers(): void {
  noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  addEventListener(
    'pointerdown',
    (event) => noteDevice(event.pointerType === 'mouse' ? 'keyboard' : 'touch'),
    true,
  );
  addEventListener('pointerdown', notePress);
  // A clicked button never takes the focus, so that Enter goes on doing its game action.
  addEventListener('mousedown', (event) => {
    if (!(event.target instanceof Element) || !event.target.closest('button, .button')) return;
    event.preventDefault();
    // A text field still gives the focus up, as it would without this.
    if (document.activeElement?.matches('textarea, input')) (document.activeElement as HTMLElement).blur();
  });
}
