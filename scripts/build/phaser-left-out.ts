// Phaser's core requires much that the game never calls, and a bundler cannot shake CommonJS. Paths are within
// Phaser's `src`, without `.js`. Check them when Phaser is upgraded: the build fails on one that matches nothing.

const inert = (members = ''): string => `module.exports = class { ${members} };`;

/** Phaser makes these as it starts, so each has a stand-in that does nothing. */
const STAND_INS: [RegExp, string][] = [
  [/^animations\/AnimationManager$/, inert()],
  [/^math\/index$/, 'module.exports = { RandomDataGenerator: class {} };'],
  [/^input\/InputManager$/, inert()],
  [/^gameobjects\/tilesprite\/TileSprite$/, inert('setOrigin() { return this; }')],
  [/^gameobjects\/layer\/Layer$/, inert()],
  [/^gameobjects\/components\/PathFollower$/, inert()],
  [
    /^cameras\/2d\/effects\/(Fade|Flash|Pan|RotateTo|Shake|Zoom)$/,
    inert('reset() {} update() {} preRender() {} postRenderCanvas() {} postRenderWebGL() {}'),
  ],
];

/** Nothing calls these unless the game asks for them. */
const UNUSED = [
  /^filters\//,
  /^device\/(Audio|Video)$/,
  /^textures\/(Canvas|Dynamic)Texture$/,
  /^textures\/parsers\/(?!index|Image)/,
  /^tweens\/(tween\/TweenChain|builders\/(TweenChain|NumberTween|Stagger)Builder)$/,
  /^renderer\/snapshot\//,
  /^renderer\/webgl\/renderNodes\/(filters\/|DynamicTexture|BatchHandler(PointLight|Strip|TileSprite|Tri)$)/,
  /^renderer\/webgl\/renderNodes\/\w+\/[A-Z][a-z]+(Mesh|Tile|Stamp|Vertex)/,
];

export const LEFT_OUT: readonly [RegExp, string][] = [
  ...STAND_INS,
  ...UNUSED.map((path): [RegExp, string] => [
    path,
    `module.exports = function () { throw new Error('This part of Phaser is left out: see scripts/build/phaser-left-out.ts.'); };`,
  ]),
];
