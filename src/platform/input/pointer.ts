import { inputBegan, noteDevice } from './dispatch';
import { endKeyRun } from './key-run';
import { guardTaps } from './tap-guard';

export function listenToPointers(): void {
  noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  // First, so that nothing else hears a press that it stops.
  guardTaps();
  const onPress = ({ pointerType }: PointerEvent): void => {
    noteDevice(pointerType === 'mouse' ? 'keyboard' : 'touch');
    endKeyRun();
    inputBegan.emit();
  };
  addEventListener('pointerdown', onPress, true);
  // A clicked button never takes the focus, so that Enter goes on doing its game action.
  addEventListener('mousedown', (event) => {
    if (!(event.target instanceof Element) || !event.target.closest('button, .button')) return;
    event.preventDefault();
    // That also keeps a frame from taking the keyboard from the page around it.
    window.focus();
    // A text field still gives the focus up, as it would without this.
    if (document.activeElement?.matches('textarea, input')) (document.activeElement as HTMLElement).blur();
  });
}
