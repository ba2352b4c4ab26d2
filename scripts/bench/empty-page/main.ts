import Phaser from 'phaser';

// The cheapest start that Phaser has: the plain canvas, and no sound.
const game = new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: {} });
game.events.once(Phaser.Core.Events.POST_RENDER, () =>
  requestAnimationFrame(() => performance.mark('usable')),
);
