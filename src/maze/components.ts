import type { ObjectKind } from './objects';

/** A store that moves change. Its values live in the world's memory, from the address `base`. */
interface Journalled {
  base: number;
}

/** Every store is indexed by entity, and holds 0 for an entity without the component. */
export interface Components {
  /** `cell` is `OFF_GRID` once the object has been collected, used up or destroyed. */
  Position: Journalled & { cell: Int32Array };
  /** The character code that the object is written and spelt with. */
  Glyph: Journalled & { code: Int32Array };
  /** Journalled, because a flip changes the way that `l` and `s` can be pushed. */
  Pushable: Journalled & { axes: Int32Array };
  /** Set only while a move resolves. */
  Sliding: Journalled & { direction: Int32Array };
  Gravitates: { direction: Uint8Array };
  HardPush: { axes: Uint8Array };
  Explodes: { axis: Uint8Array };
  Flips: { present: Uint8Array };
  /** The axes along which the cell can be entered. Floor, entity 0, admits both. */
  Filter: { axes: Uint8Array };
  Shield: { number: Uint8Array };
  Mask: { present: Uint8Array };
  MapPiece: { quarter: Uint8Array };
  WallSwitch: { present: Uint8Array };
  Teleport: { present: Uint8Array };
  Exit: { present: Uint8Array };
  Wall: { present: Uint8Array };
}

export const JOURNALLED_STORES = 4;

/** Stores for `size` entity ids. The journalled ones are laid out in `memory` from `firstAddress`. */
export function createComponents(memory: Int32Array, firstAddress: number, size: number): Components {
  const base = (index: number): number => firstAddress + index * size;
  const view = (index: number): Int32Array => memory.subarray(base(index), base(index + 1));
  const bytes = (): Uint8Array => new Uint8Array(size);
  return {
    Position: { base: base(0), cell: view(0) },
    Glyph: { base: base(1), code: view(1) },
    Pushable: { base: base(2), axes: view(2) },
    Sliding: { base: base(3), direction: view(3) },
    Gravitates: { direction: bytes() },
    HardPush: { axes: bytes() },
    Explodes: { axis: bytes() },
    Flips: { present: bytes() },
    Filter: { axes: bytes() },
    Shield: { number: bytes() },
    Mask: { present: bytes() },
    MapPiece: { quarter: bytes() },
    WallSwitch: { present: bytes() },
    Teleport: { present: bytes() },
    Exit: { present: bytes() },
    Wall: { present: bytes() },
  };
}

export type Behaviour = [component: object, store: Int32Array | Uint8Array, value: number];

/** The components that a row of the object table gives an entity, with their values. */
export function behavioursOf(kind: ObjectKind, stores: Components): Behaviour[] {
  const all: Behaviour[] = [
    [stores.Glyph, stores.Glyph.code, kind.glyph.charCodeAt(0)],
    [stores.Pushable, stores.Pushable.axes, kind.pushable ?? 0],
    [stores.Gravitates, stores.Gravitates.direction, kind.gravitates ?? 0],
    [stores.HardPush, stores.HardPush.axes, kind.hardPush ?? 0],
    [stores.Explodes, stores.Explodes.axis, kind.explodes ?? 0],
    [stores.Flips, stores.Flips.present, kind.flips ? 1 : 0],
    [stores.Filter, stores.Filter.axes, kind.filter ?? 0],
    [stores.Shield, stores.Shield.number, kind.shield ?? 0],
    [stores.Mask, stores.Mask.present, kind.mask ? 1 : 0],
    [stores.MapPiece, stores.MapPiece.quarter, kind.mapPiece ?? 0],
    [stores.WallSwitch, stores.WallSwitch.present, kind.wallSwitch ? 1 : 0],
    [stores.Teleport, stores.Teleport.present, kind.teleport ? 1 : 0],
    [stores.Exit, stores.Exit.present, kind.exit ? 1 : 0],
    [stores.Wall, stores.Wall.present, kind.wall ? 1 : 0],
  ];
  return all.filter(([, , value]) => value !== 0);
}
