/** WebGL that is drawn in software is several times slower than the plain canvas, so it does not count. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

let isWanted: boolean | undefined;

/** `?renderer=webgl` or `?renderer=canvas` in the address overrides the choice. */
export function wantsWebGl(): boolean {
  const asked = new URLSearchParams(location.search).get('renderer');
  return (isWanted ??= asked === 'webgl' || (asked !== 'canvas' && hasFastWebGl()));
}
