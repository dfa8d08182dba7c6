import { PerspectiveCamera, Raycaster, Vector2, Vector3, WebGLRenderer } from "three";
import type { Point } from "../recording";
import { nearestSpot } from "./course";
import { follow } from "./follow";
import { type Label, Labels } from "./labels";
import { Orbit } from "./orbit";
import { readPalette } from "./palette";
import { type Painter, Screen } from "./screen";
import type { Camera, OnPick, Pin, Rider, Stage } from "./stage";
import { World } from "./world";

/** A click within this many pixels of the line means the line, not the snow behind it. */
const ON_THE_LINE = 12;
/** The follow camera names only the places within this many metres. */
const IN_SIGHT = { gate: 300, loss: 150, gain: 150, landing: 100 };

const DESCRIPTIONS: Record<Camera, string> = {
  follow: "The run, seen from behind the rider",
  free: "The course. Arrow keys move the camera, with Shift they turn it, and plus and minus zoom.",
};

/** The course in three dimensions. */
export class SceneStage implements Stage, Painter {
  private readonly camera = new PerspectiveCamera(55);
  private readonly host: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  private readonly ground: Point[];
  private readonly onPick: OnPick;
  private readonly renderer: WebGLRenderer;
  private readonly screen: Screen;
  private readonly labels: Labels;
  private world: World | null = null;
  private orbit: Orbit | null = null;
  private framed = false;
  private riders: Rider[] = [];
  private pins: Pin[] = [];
  private company: number | undefined;
  private frames: number[] = [];

  constructor(
    host: HTMLElement,
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    ground: Point[],
    onPick: OnPick,
  ) {
    this.ground = ground;
    this.host = host;
    this.canvas = canvas;
    this.onPick = onPick;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.autoClear = false;
    this.screen = new Screen(host, canvas, this);
    this.labels = new Labels(canvas);
    canvas.role = "img";
    canvas.ariaLabel = DESCRIPTIONS.follow;
    canvas.addEventListener("webglcontextrestored", () => this.screen.repaint());
  }

  setRiders(riders: Rider[]): void {
    const [first, ...others] = riders;
    this.framed &&= first?.recording === this.riders[0]?.recording;
    this.riders = riders;
    this.world?.dispose();
    this.world = first ? new World(first, others, this.ground, readPalette(this.host)) : null;
    this.screen.repaint();
  }

  setPins(pins: Pin[]): void {
    this.pins = pins;
    this.screen.repaint();
  }

  setCamera(camera: Camera): void {
    if (camera === "free") {
      this.orbit ??= new Orbit(this.camera, this.canvas, () => this.screen.repaint());
    } else {
      this.orbit?.dispose();
      this.orbit = null;
      this.framed = false;
    }
    this.canvas.ariaLabel = DESCRIPTIONS[camera];
    this.screen.repaint();
  }

  show(frames: number[], company?: number): void {
    this.company = company;
    this.frames = frames;
    this.screen.repaint();
  }

  dispose(): void {
    this.orbit?.dispose();
    this.world?.dispose();
    this.renderer.dispose();
    this.labels.dispose();
    this.screen.dispose();
  }

  changeTheme(): void {
    this.setRiders(this.riders);
  }

  click(x: number, y: number): void {
    if (!this.world || this.labels.click(x, y)) {
      return;
    }
    const { lead, snow } = this.world;
    const size = this.renderer.getSize(new Vector2());
    const pixelsAway = (spot: Point): number => this.pixel(lead.place(spot), size).distanceTo({ x, y });
    const seen = nearestSpot(lead.recording, pixelsAway);
    if (pixelsAway(seen) <= ON_THE_LINE) {
      this.onPick(seen);
      return;
    }
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * x) / size.x - 1, 1 - (2 * y) / size.y), this.camera);
    const [hit] = ray.intersectObject(snow);
    if (hit) {
      this.onPick(nearestSpot(lead.recording, (spot) => lead.place(spot).distanceToSquared(hit.point)));
    }
  }

  paint(width: number, height: number): void {
    const { world, camera, renderer } = this;
    const size = new Vector2(width, height);
    const density = Math.min(2, devicePixelRatio);
    if (!renderer.getSize(new Vector2()).equals(size) || renderer.getPixelRatio() !== density) {
      renderer.setDrawingBufferSize(width, height, density);
    }
    if (!world) {
      renderer.clear();
      this.labels.show([], [], width, height);
      return;
    }
    camera.aspect = width / height;
    this.aim(world);
    world.draw(renderer, camera, this.frames);
    this.label(world, size);
  }

  private label(world: World, size: Vector2): void {
    const { camera, orbit } = this;
    const up = new Vector3(0, 1, 0).applyQuaternion(camera.quaternion);
    const riders = world.inSight.flatMap(({ rider: { name, colour }, ball: { center, radius } }) => {
      const { x, y } = this.pixel(center, size);
      const reach = y - this.pixel(center.clone().addScaledVector(up, radius), size).y;
      const label: Label = { kind: "rider", text: name, colour, x, y };
      return Number.isFinite(reach) ? [{ label, room: { x, y, across: reach, up: reach } }] : [];
    });
    const places = [
      ...world.gateNames.map((gate) => ({ ...gate, kind: "gate" as const })),
      ...this.pins.map((pin) => ({ ...pin, text: orbit ? pin.short : pin.text, spot: world.lead.position(pin.frame) })),
    ]
      .filter(({ spot, kind }) => orbit || spot.distanceTo(camera.position) < IN_SIGHT[kind])
      .map((place): Label => ({ ...place, ...this.pixel(place.spot, size) }));
    this.labels.show(
      [...riders.map(({ label }) => label), ...places],
      riders.map(({ room }) => room),
      size.x,
      size.y,
    );
  }

  private aim({ lead, hill }: World): void {
    const { camera } = this;
    if (!this.orbit) {
      const other = this.company ?? 0;
      const beside = this.riders[other]?.recording.position(this.frames[other] ?? 0);
      follow(camera, lead, this.frames[0] ?? 0, hill, beside && lead.place(beside));
    } else if (!this.framed) {
      this.orbit.frame(hill.course);
      this.framed = true;
    }
    const outside = hill.course.distanceToPoint(camera.position);
    camera.near = Math.max(0.5, outside / 100);
    camera.far = 2000 + outside + 2 * hill.course.getSize(new Vector3()).length();
    camera.updateProjectionMatrix();
  }

  /** A spot behind the camera is infinitely far off the picture. */
  private pixel(spot: Vector3, size: Vector2): Vector2 {
    const { x, y, z } = spot.clone().project(this.camera);
    return Math.abs(z) > 1 ? new Vector2(Infinity, Infinity) : new Vector2((1 + x) / 2, (1 - y) / 2).multiply(size);
  }
}
