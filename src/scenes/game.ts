import Phaser from 'phaser';

/** WebGL that is drawn in software is several times slower than the plain canvas, so it does not count. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** `?renderer=webgl` or `?renderer=canvas` in the address overrides the choice. */
function rendererType(): number {
  const asked = new URLSearchParams(location.search).get('renderer');
  return asked === 'webgl' || (asked !== 'canvas' && hasFastWebGl()) ? Phaser.AUTO : Phaser.CANVAS;
}

/** A Phaser game that only draws: input comes from DOM listeners, and sound from Howler. */
export function createGame(parent: HTMLElement): Promise<Phaser.Game> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: rendererType(),
      parent,
      backgroundColor: '#12141a',
      banner: false,
      autoFocus: false,
      scale: { mode: Phaser.Scale.NONE, width: 1, height: 1, expandParent: false },
      render: { antialiasGL: false },
      fps: { smoothStep: false },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      callbacks: { postBoot: resolve },
    });
  });
}
