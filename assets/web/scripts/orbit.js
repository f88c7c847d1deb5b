// The cover's picture: two balls on Kepler's ellipses, and the ship at their Lagrange point.
// Only transforms and opacity change, so it keeps moving while Python's start blocks the page.
// Lengths are in hundredths of the picture's width.

const ORBIT = { eccentricity: 0.38, semiMajorAxis: 43, milliseconds: 4200, keyframes: 60 };
const ORBIT_BALLS = [
  { name: "blue", side: 1, massShare: 0.42, diameter: 9 },
  { name: "red", side: -1, massShare: 0.58, diameter: 11 },
];

// The vector from red to blue, once round. Kepler's equation gives each keyframe's time.
function orbitSteps() {
  const { eccentricity: e, semiMajorAxis: a, keyframes } = ORBIT;
  return Array.from({ length: keyframes + 1 }, (_, step) => {
    const anomaly = (2 * Math.PI * step) / keyframes;
    const [x, y] = [a * (Math.cos(anomaly) - e), a * Math.sqrt(1 - e * e) * Math.sin(anomaly)];
    const turned = step > keyframes / 2 ? 2 * Math.PI : 0;
    return {
      offset: Math.min((anomaly - e * Math.sin(anomaly)) / (2 * Math.PI), 1),
      anomaly,
      angle: Math.atan2(y, x) + turned,
      distance: Math.hypot(x, y),
    };
  });
}

function moveInOrbit(selector, width, height, keyframeAt) {
  const part = byId("orbit").querySelector(selector);
  Object.assign(part.style, { width: `${width}%`, height: `${height}%` });
  const keyframes = orbitSteps().map((step) => ({ offset: step.offset, ...keyframeAt(step) }));
  return part.animate(keyframes, { duration: ORBIT.milliseconds, iterations: Infinity, iterationStart: 0.2 });
}

// A translation's percentage is of the part's own size.
const along = (length, size) => `${(100 * length) / size}%`;

function moveBall({ name, side, massShare, diameter }) {
  const { eccentricity: e, semiMajorAxis: a } = ORBIT;
  const reach = side * (1 - massShare);
  const ring = 2 * a * Math.abs(reach) + 0.6;
  const toEllipse = `translateX(${along(-reach * a * e, ring)}) scale(${side}, ${side * Math.sqrt(1 - e * e)})`;
  return [
    moveInOrbit(`.${name}.ball`, diameter, diameter, ({ angle, distance }) => ({
      transform: `rotate(${angle}rad) translateX(${along(reach * distance, diameter)}) rotate(${-angle}rad)`,
    })),
    // A fading ring that turns by the eccentric anomaly, seen squashed into the ellipse.
    moveInOrbit(`.${name}.trail`, ring, ring, ({ anomaly }) => ({
      transform: `${toEllipse} rotate(${anomaly}rad)`,
    })),
  ];
}

function moveTetherAndShip() {
  const { eccentricity: e, semiMajorAxis: a } = ORBIT;
  const midpoint = 0.5 - ORBIT_BALLS[0].massShare;
  const [shipSize, triangleHeight] = [4.6, Math.sqrt(3) / 2];
  return [
    moveInOrbit(".tether", a, 0.3, ({ angle, distance }) => ({
      transform: `rotate(${angle}rad) scaleX(${distance / a}) translateX(${along(midpoint, 1)})`,
      opacity: 0.8 * ((a * (1 - e)) / distance) ** 2,
    })),
    moveInOrbit(".ship", shipSize, shipSize, ({ angle, distance }) => ({
      transform: `rotate(${angle}rad) translate(${along(midpoint * distance, shipSize)},
        ${along(triangleHeight * distance, shipSize)}) rotate(-90deg)`,
    })),
  ];
}

// A grid, drawn in toward the centre of mass.
function bendSpace() {
  const ticks = (step) => Array.from({ length: 240 / step + 1 }, (_, index) => index * step - 120);
  const bent = (x, y) => [x, y].map((n) => (n * (1 - 0.55 * Math.exp(-Math.hypot(x, y) / 42))).toFixed(1));
  const lines = ticks(12).flatMap((u) => [ticks(4).map((v) => bent(u, v)), ticks(4).map((v) => bent(v, u))]);
  byId("space").setAttribute("d", lines.map((points) => `M${points.join(" ")}`).join(""));
}

function scatterStars(path, count) {
  const star = () => `M${1000 * Math.random()} ${1000 * Math.random()}h0`;
  path.setAttribute("d", Array.from({ length: count }, star).join(""));
}

scatterStars(byId("sky").firstChild, 220);
scatterStars(byId("sky").lastChild, 50);
bendSpace();
const orbitMotions = [...ORBIT_BALLS.flatMap(moveBall), ...moveTetherAndShip()];
const stopOrbit = () => orbitMotions.forEach((motion) => motion.pause());
