import {
  DirectionalLight,
  type Group,
  HemisphereLight,
  Line,
  MathUtils,
  Mesh,
  type PerspectiveCamera,
  Points,
  Scene,
  type Sphere,
  Vector3,
  type WebGLRenderer,
} from "three";
import type { Point } from "../recording";
import { Boarder } from "./boarder";
import { GATE_NAMES } from "./course";
import { Hill } from "./hill";
import type { Palette } from "./palette";
import { Route } from "./route";
import { signs } from "./signs";
import { sky } from "./sky";
import { snow } from "./snow";
import type { Rider } from "./stage";
import { trail } from "./trail";

export interface Caption {
  text: string;
  colour: string;
  spot: Vector3;
}

/** All that is drawn for one set of riders in one theme. */
export class World {
  readonly lead: Route;
  readonly hill: Hill;
  readonly snow: Mesh;
  readonly gateNames: Caption[];
  private readonly sky: Group;
  private readonly cast: { rider: Rider; boarder: Boarder }[];
  private readonly course = new Scene();
  /** Drawn over the course: the snow is a guess, and must never hide a rider. */
  private readonly foreground = new Scene();

  constructor(first: Rider, others: Rider[], ground: Point[], palette: Palette) {
    const origin = first.recording.position(0);
    const lead = new Route(first.recording, origin);
    const routed = [
      { rider: first, route: lead },
      ...others.map((rider) => ({ rider, route: new Route(rider.recording, origin) })),
    ];
    this.lead = lead;
    this.hill = new Hill(
      routed.map(({ route }) => route),
      ground.map((point) => lead.place(point)),
    );
    this.snow = snow(this.hill, palette);
    this.sky = sky(palette);
    this.cast = routed.map(({ rider, route }) => ({
      rider,
      boarder: new Boarder(route, rider.colour, this.hill, palette),
    }));
    this.gateNames = first.recording.about.gates.flatMap(({ kind, crossedAt }) =>
      crossedAt === null
        ? []
        : [
            {
              text: GATE_NAMES[kind],
              colour: palette.gates[kind],
              spot: lead.position(crossedAt).add(new Vector3(0, 7, 0)),
            },
          ],
    );
    this.course.add(
      this.sky,
      this.snow,
      signs(lead, palette),
      ...routed.map(({ rider, route }) => trail(route, rider.colour)),
    );
    // Where riders coincide, as at the start, the first is the one seen.
    this.cast[0]?.boarder.traverse((part) => {
      part.renderOrder += 1;
    });
    const sun = new DirectionalLight("white", 1.8);
    sun.position.set(-0.6, 1, 0.5);
    this.foreground.add(
      sun,
      new HemisphereLight("white", palette.grid, 1.7),
      ...this.cast.map(({ boarder }) => boarder),
    );
  }

  get inSight(): { rider: Rider; ball: Sphere }[] {
    return this.cast
      .filter(({ boarder }) => boarder.visible)
      .map(({ rider, boarder }) => ({ rider, ball: boarder.ball }));
  }

  draw(renderer: WebGLRenderer, camera: PerspectiveCamera, frames: number[]): void {
    const size = camera.far / 100;
    // From afar the mountains rise, so that the course lies against them and not in the sky.
    const rise = 3.2 * MathUtils.smoothstep(this.hill.course.distanceToPoint(camera.position), 20, 500);
    this.sky.position.copy(camera.position).setY(camera.position.y + rise * size);
    this.sky.scale.setScalar(size);
    for (const [index, { boarder }] of this.cast.entries()) {
      boarder.pose(frames[index] ?? 0, camera.position);
    }
    renderer.clear();
    renderer.render(this.course, camera);
    renderer.clearDepth();
    renderer.render(this.foreground, camera);
  }

  dispose(): void {
    for (const scene of [this.course, this.foreground]) {
      scene.traverse((part) => {
        if (part instanceof Mesh || part instanceof Line || part instanceof Points) {
          part.geometry.dispose();
          part.material.map?.dispose();
          part.material.dispose();
        }
      });
    }
  }
}
