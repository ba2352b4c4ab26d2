import { expect, test } from 'vitest';
import { PadReader } from '../../../src/platform/input/pad-reader';

const pad = (x, y, index = 0) => ({ index, axes: [x, y], buttons: [] });

test('an axis that rests at full tilt moves nothing, and the other axis still works', () => {
  const reader = new PadReader();
  const presses = [pad(0, 1), pad(0, 1), pad(-0.9, 1), pad(0, 1)].map(
    (state) => reader.read([state]).pressed,
  );
  expect(presses).toEqual([[], [], ['Left'], []]);
});

test('each pad is judged by itself, and afresh when it is plugged in again', () => {
  const reader = new PadReader();
  reader.read([pad(0, 0), pad(1, 0, 1)]);
  expect(reader.read([pad(0, -1), pad(1, 0, 1)]).pressed).toEqual(['Up']);
  expect(reader.read([]).released).toEqual(['Up']);
  expect(reader.read([pad(0, -1)]).pressed).toEqual([]);
});
