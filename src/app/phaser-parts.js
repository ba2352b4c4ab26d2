// The parts of Phaser that the game uses: about half of the whole. The types still describe all of Phaser,
// so a part that is missing here fails only at run time.
import CONST from 'phaser-source/const';
import Game from 'phaser-source/core/Game';
import CoreEvents from 'phaser-source/core/events';
import Clamp from 'phaser-source/math/Clamp';
import Easing from 'phaser-source/math/easing';
import Linear from 'phaser-source/math/Linear';
import RendererEvents from 'phaser-source/renderer/events';
import SCALE_MODE from 'phaser-source/scale/const/SCALE_MODE_CONST';
import Scene from 'phaser-source/scene/Scene';
import SceneEvents from 'phaser-source/scene/events';

// These register themselves as scene plugins, or as methods of `scene.add`.
import 'phaser-source/cameras/2d/CameraManager';
import 'phaser-source/events/EventEmitter';
import 'phaser-source/gameobjects/blitter/BlitterFactory';
import 'phaser-source/gameobjects/container/ContainerFactory';
import 'phaser-source/gameobjects/DisplayList';
import 'phaser-source/gameobjects/GameObjectCreator';
import 'phaser-source/gameobjects/GameObjectFactory';
import 'phaser-source/gameobjects/graphics/GraphicsFactory';
import 'phaser-source/gameobjects/image/ImageFactory';
import 'phaser-source/gameobjects/UpdateList';
import 'phaser-source/scene/ScenePlugin';
import 'phaser-source/time/Clock';
import 'phaser-source/tweens/TweenManager';

export default {
  ...CONST,
  Core: { Events: CoreEvents },
  Game,
  Math: { Clamp, Easing, Linear },
  Renderer: { Events: RendererEvents },
  Scale: SCALE_MODE,
  Scene,
  Scenes: { Events: SceneEvents },
};
