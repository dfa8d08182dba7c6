import {
  CustomBlending,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  OneFactor,
  ShapeGeometry,
  Sphere,
  Vector3,
} from "three";
import { figure, outline } from "./figure";
import type { Hill } from "./hill";
import type { Palette } from "./palette";
import type { Route } from "./route";

const UP = new Vector3(0, 1, 0);
/** Further off than this, in metres, a rider is enlarged so as to shrink no more. */
const LIFE_SIZE = 45;

/** A rider in the scene, with a shadow, and a plumb line down to it that shows the air. */
export class Boarder extends Group {
  private readonly route: Route;
  private readonly hill: Hill;
  private readonly figure: Group;
  private readonly shadow: Mesh;
  private readonly plumb: Mesh;

  constructor(route: Route, colour: string, hill: Hill, palette: Palette) {
    super();
    this.route = route;
    this.hill = hill;
    this.figure = figure(colour);
    // Blended without being "transparent", which would draw it last, over a board that dips through it.
    const shade = new MeshBasicMaterial({
      color: palette.shadow,
      opacity: 0.3,
      depthWrite: false,
      blending: CustomBlending,
      blendSrcAlpha: OneFactor,
    });
    const patch = new ShapeGeometry(outline(), 5)
      .scale(1.9, 1.15, 1)
      .rotateX(-Math.PI / 2)
      .translate(0, -0.12, 0);
    this.shadow = new Mesh(patch, shade);
    this.plumb = new Mesh(new CylinderGeometry(0.012, 0.012, 1, 4).translate(0, 0.5, 0), shade);
    this.shadow.renderOrder = -2;
    this.add(this.figure, this.shadow, this.plumb);
  }

  /** This holds the whole figure, however it is turned. */
  get ball(): Sphere {
    const { position, quaternion, scale } = this.figure;
    const waist = UP.clone()
      .applyQuaternion(quaternion)
      .multiplyScalar(0.7 * scale.y);
    return new Sphere(waist.add(position), 1.15 * scale.y);
  }

  pose(frame: number, eye: Vector3): void {
    const position = this.route.position(frame);
    const ground = this.route.ground(frame);
    const away = eye.distanceTo(position);
    const size = Math.max(1, away / LIFE_SIZE);
    // A ghost that passes through the camera would fill the picture.
    this.visible = away > 3.5;
    this.figure.position.copy(position);
    this.figure.quaternion.copy(this.route.rotation(frame));
    this.figure.scale.setScalar(size);
    const nose = new Vector3(0, 0, -1).applyQuaternion(this.figure.quaternion);
    this.shadow.position.copy(ground);
    this.shadow.quaternion.setFromUnitVectors(UP, this.hill.normalAt(ground));
    this.shadow.rotateY(Math.atan2(-nose.x, -nose.z));
    this.shadow.scale.setScalar(size);
    this.plumb.position.copy(ground);
    this.plumb.scale.set(size, Math.max(0.001, position.y - ground.y), size);
  }
}
