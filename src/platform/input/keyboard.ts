import { actionForKey, type InputTarget } from './context';
import { inputBegan, noteDevice, press } from './dispatch';
import { isTyping, keyNames, learnKeyboardLayout } from './key-names';
import { runsOn } from './key-run';
import { repeater } from './repeater';

const TEXT_FIELDS = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=file])';
const PRESSABLE = 'button, a[href], input, summary';
const MODIFIERS = ['Shift', 'Control', 'Meta', 'Alt', 'AltGraph'];

export function isTextField(element: EventTarget | null): boolean {
  return element instanceof Element && element.matches(TEXT_FIELDS);
}

function onKeyDown(event: KeyboardEvent, target: InputTarget): void {
  const focused = event.target instanceof Element ? event.target : document.body;
  if (isTextField(focused) && event.key !== 'Escape' && event.key !== 'F11') return;
  noteDevice('keyboard');
  if ((event.key === 'Enter' || event.key === ' ') && focused.matches(PRESSABLE)) {
    // The browser presses a focused button, once however long the key is held.
    if (event.repeat) event.preventDefault();
    return;
  }
  if (isTyping(event) && !event.repeat && target.onText?.(event.key)) {
    event.preventDefault();
    return;
  }
  const action = actionForKey(target.context, keyNames(event));
  if (!action) return;
  event.preventDefault();
  // The system's own repeats are dropped: the repeater sets the pace.
  if (!event.repeat) press(target, action, event.code);
}

/** With nothing of ours to scroll, Space would scroll the page around a frame. */
function keepFromScrolling(event: KeyboardEvent): void {
  const hasUse =
    event.target instanceof Element && event.target.closest(`.scrolls, ${TEXT_FIELDS}, ${PRESSABLE}`);
  if (isTyping(event) && !hasUse) event.preventDefault();
}

/** A DOM listener, since Phaser's keyboard plugin drops fast presses. */
export function listenToKeyboard(currentTarget: () => InputTarget | undefined): void {
  void learnKeyboardLayout();
  let pressedOn: InputTarget | undefined;
  const stopRunningOn = (event: KeyboardEvent): void => {
    const target = currentTarget();
    if (!target || MODIFIERS.includes(event.key)) return;
    if (event.repeat ? target !== pressedOn : runsOn(event.code, target, event.timeStamp)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (!event.repeat) {
      pressedOn = target;
      inputBegan.emit();
    }
    // Added now so that it runs last, since to other listeners a prevented key is one that has been handled.
    if (event.key === ' ') addEventListener('keydown', keepFromScrolling, { once: true });
  };
  addEventListener('keydown', stopRunningOn, true);
  addEventListener('keydown', (event) => {
    const target = currentTarget();
    if (target && event.key && !event.defaultPrevented) onKeyDown(event, target);
  });
  addEventListener('keyup', (event) => {
    // macOS sends no keyup for a key released while Cmd is down.
    if (MODIFIERS.includes(event.key)) repeater.stop();
    else repeater.release(event.code);
  });
  addEventListener('blur', () => repeater.stop());
  document.addEventListener('visibilitychange', () => repeater.stop());
}
