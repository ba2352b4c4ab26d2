/** The standard gamepad mapping, in the order of its buttons. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Select',
  'Start',
  'LS',
  'RS',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

export interface Binding {
  /**
   * Key names: `m` or `ArrowUp` by what the key means, `@KeyW` by where it is, `y@KeyZ` by both, and any after `Ctrl+` (which
   * also means Cmd) and `Shift+`. Prompts show the first.
   */
  keys: readonly string[];
  pad?: PadButton;
  /** Holding it repeats the action, at the game's own pace. */
  repeats?: boolean;
}

/** The named actions of one kind of screen, and what sets off each. */
export type InputContext<Action extends string = string> = Readonly<Record<Action, Binding>>;

export type ActionOf<Context> = keyof Context & string;

/** Whatever is taking the player's input: the top screen. */
export interface InputTarget {
  readonly context: InputContext;
  onAction(action: string, isRepeat: boolean): void;
  /** Offered each printable character before it is looked up. Return true to take it. */
  onText?(character: string): boolean;
  /** False holds back a repeat, so that a held key never runs ahead of the picture. */
  readonly acceptsRepeat: boolean;
}

export function actionForKey(context: InputContext, names: readonly string[]): string | undefined {
  for (const name of names) {
    const action = Object.keys(context).find((candidate) => context[candidate].keys.includes(name));
    if (action) return action;
  }
  return undefined;
}
