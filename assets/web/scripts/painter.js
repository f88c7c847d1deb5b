// Carries out the drawing commands of game/ui/graphics/commands.py on the canvas.
// canvas_painter.py there says how they are encoded, and geometry.py derives the shapes.

// The whole of a worker's script, which painter-thread.js starts. It can use nothing outside it.
function runPainter() {
  const RIPPLE_CELLS = 2;
  const TAIL_STEPS = 14, LONGEST_TAIL = 6, TAIL_ALPHA = 0.42, WARNING_STEPS = 60;
  const SCREEN = 0; // the game numbers its pictures from 1
  const SMALL = 512, MOST_STRETCHED = 48;
  const pictures = new Map(), stretched = new Map();
  const styles = new Map();
  let context, numbers, cursor, style, pictureNumbers, pictureCursor;

  const next = () => numbers[cursor++];
  const take = (count) => numbers.subarray(cursor, (cursor += count));
  const takeList = (numbersToAnItem) => take(next() * numbersToAnItem);

  // A small picture that is stretched, such as a glow, is stretched once and kept.
  function nextPicture(w, h) {
    const number = pictureNumbers[pictureCursor++], picture = pictures.get(number).canvas;
    if ((w === picture.width && h === picture.height) || Math.max(w, h) > SMALL) return picture;
    const key = `${number} ${w} ${h}`;
    let copy = stretched.get(key);
    if (!copy) (copy = new OffscreenCanvas(w, h)).getContext("2d").drawImage(picture, 0, 0, w, h);
    stretched.delete(key); // so that the first is the one unused for longest
    stretched.set(key, copy);
    if (stretched.size > MOST_STRETCHED) {
      const [[oldestKey, oldest]] = stretched;
      oldest.width = 0;
      stretched.delete(oldestKey);
    }
    return copy;
  }

  function bytesOf(base64) {
    const text = atob(base64);
    const bytes = new Uint8ClampedArray(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }

  function beginShape() {
    const rgb = next();
    if (!styles.has(rgb)) styles.set(rgb, `#${rgb.toString(16).padStart(6, "0")}`);
    style = styles.get(rgb);
    context.globalAlpha = Math.min(next(), 1);
    context.beginPath();
  }

  function trace(points) {
    for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
  }

  // The numbers are used once, so they are transformed where they lie.
  function takePath() {
    const a = next(), b = next(), c = next(), d = next(), points = takeList(2);
    for (let i = 0; i < points.length; i += 2) {
      points[i] = a * points[i] + c;
      points[i + 1] = b * points[i + 1] + d;
    }
    return points;
  }

  function fill() {
    context.fillStyle = style;
    context.fill();
  }

  function stroke(width) {
    context.strokeStyle = style;
    context.lineWidth = width;
    context.miterLimit = 2;
    context.stroke();
  }

  function clip() {
    context.save();
    context.beginPath();
    context.rect(next(), next(), next(), next());
    context.clip();
  }

  function unclip() {
    context.restore();
  }

  function sprite() {
    context.globalAlpha = Math.min(next(), 1);
    const boxes = takeList(4), points = takePath();
    for (let at = 0; at < boxes.length; at += 4) {
      const [dx, dy, w, h] = boxes.subarray(at, at + 4), picture = nextPicture(w, h);
      for (let i = 0; i < points.length; i += 2) {
        context.drawImage(picture, Math.round(points[i] + dx), Math.round(points[i + 1] + dy), w, h);
      }
    }
  }

  function rectangle() {
    beginShape();
    const width = next(), x = next(), y = next(), w = next(), h = next(), cut = next();
    const inset = width / 2, corner = Math.max(0, cut - inset);
    const left = x + inset, top = y + inset, right = x + w - inset, bottom = y + h - inset;
    trace([left + corner, top, right, top, right, bottom - corner]);
    trace([right - corner, bottom, left, bottom, left, top + corner]);
    context.closePath();
    if (width) stroke(width);
    else fill();
  }

  function circle() {
    beginShape();
    const width = next(), x = next(), y = next(), radius = next();
    context.arc(x, y, Math.max(0, radius - width / 2), 0, 2 * Math.PI);
    if (width) stroke(width);
    else fill();
  }

  function line() {
    beginShape();
    const width = next();
    trace(takePath());
    stroke(width);
  }

  function dashes() {
    beginShape();
    const width = next(), start = next(), end = next(), ends = takePath();
    for (let i = 0; i < ends.length; i += 4) {
      const x = ends[i], y = ends[i + 1], dx = ends[i + 2] - x, dy = ends[i + 3] - y;
      context.moveTo(x + dx * start, y + dy * start);
      context.lineTo(x + dx * end, y + dy * end);
    }
    stroke(width);
  }

  function polygon() {
    beginShape();
    trace(takePath());
    fill();
  }

  function ribbon() {
    beginShape();
    const width = next(), points = takePath(), last = points.length - 2;
    const edge = (i, side) => {
      const before = Math.max(0, i - 2), after = Math.min(last, i + 2);
      const dx = points[after] - points[before], dy = points[after + 1] - points[before + 1];
      const reach = (side * width * i) / (2 * last * (Math.sqrt(dx * dx + dy * dy) || 1));
      context.lineTo(points[i] - dy * reach, points[i + 1] + dx * reach);
    };
    for (let i = 0; i <= last; i += 2) edge(i, 1);
    for (let i = last; i > 0; i -= 2) edge(i, -1);
    fill();
  }

  function bend(x, y, spacing, wells, ripples, nodes, at) {
    for (let i = 0; i < wells.length; i += 4) {
      const dx = wells[i] - x, dy = wells[i + 1] - y, reach = wells[i + 2];
      const share = wells[i + 3] / (1 + (dx * dx + dy * dy) / (reach * reach));
      x += dx * share;
      y += dy * share;
    }
    for (let i = 0; i < ripples.length; i += 4) {
      const dx = x - ripples[i], dy = y - ripples[i + 1], distance = Math.sqrt(dx * dx + dy * dy);
      const offCrest = (distance - ripples[i + 2]) / (RIPPLE_CELLS * spacing);
      if (Math.abs(offCrest) >= 1) continue;
      const share = (ripples[i + 3] * (1 - offCrest ** 2) ** 2) / (distance + spacing);
      x += dx * share;
      y += dy * share;
    }
    nodes[2 * at] = x;
    nodes[2 * at + 1] = y;
  }

  function grid() {
    beginShape();
    const left = next(), top = next(), spacing = next(), columns = next(), rows = next();
    const wells = takeList(4), ripples = takeList(4), count = columns * rows;
    const nodes = new Float32Array(2 * count);
    for (let at = 0; at < count; at++) {
      const x = left + (at % columns) * spacing, y = top + Math.floor(at / columns) * spacing;
      bend(x, y, spacing, wells, ripples, nodes, at);
    }
    const thread = (start, end, step) => {
      context.moveTo(nodes[2 * start], nodes[2 * start + 1]);
      for (let at = start + step; at < end; at += step) context.lineTo(nodes[2 * at], nodes[2 * at + 1]);
    };
    for (let start = 0; start < count; start += columns) thread(start, start + columns, 1);
    for (let start = 0; start < columns; start++) thread(start, count, columns);
    stroke(1); // the widest line that browsers draw without building its outline
  }

  // One with its base centred on (x, y), and its tip at (u, v) from there.
  function triangle(x, y, u, v, breadth) {
    context.moveTo(x - v * breadth, y + u * breadth);
    context.lineTo(x + u, y + v);
    context.lineTo(x + v * breadth, y - u * breadth);
    context.closePath();
  }

  function stepsToComeIn(place, step, room) {
    if (Math.abs(place) <= room) return 0;
    return place * step < 0 ? (Math.abs(place) - room) / Math.abs(step) : Infinity;
  }

  function comets() {
    beginShape();
    const alpha = context.globalAlpha, radius = next(), steps = next(), room = next(), runs = takeList(2);
    const a = next(), b = next(), c = next(), d = next(), motions = takeList(4);
    const heads = [], warnings = [];
    context.globalAlpha = alpha * TAIL_ALPHA;
    for (let i = 0; i < motions.length; i += 4) {
      const dx = motions[i + 2], dy = motions[i + 3], speed = Math.hypot(a * dx, b * dy);
      const x = motions[i] + dx * steps, y = motions[i + 1] + dy * steps;
      heads.push(a * x + c, b * y + d);
      if (speed && Math.max(Math.abs(x), Math.abs(y)) <= room) {
        const length = Math.min(speed * TAIL_STEPS, radius * LONGEST_TAIL), back = -length / speed;
        triangle(a * x + c, b * y + d, a * dx * back, b * dy * back, (0.8 * radius) / length);
      }
      const waitX = stepsToComeIn(x, dx, room), wait = Math.max(waitX, stepsToComeIn(y, dy, room));
      if (wait === 0 || wait >= WARNING_STEPS) continue;
      const footX = x + dx * wait, footY = y + dy * wait;
      if (Math.abs(wait === waitX ? footY : footX) > room) continue;
      const size = radius * (2.2 - (1.4 * wait) / WARNING_STEPS);
      const inward = wait === waitX ? [size * Math.sign(a * dx), 0] : [0, size * Math.sign(b * dy)];
      warnings.push([a * footX + c, b * footY + d, ...inward]);
    }
    fill();
    context.globalAlpha = alpha;
    context.beginPath();
    for (const warning of warnings) triangle(...warning, 0.5);
    fill();
    for (let at = 0, i = 0; at < runs.length; at += 2) {
      const side = runs[at + 1], picture = nextPicture(side, side);
      for (const end = i + 2 * runs[at]; i < end; i += 2) {
        context.drawImage(picture, Math.round(heads[i] - side / 2), Math.round(heads[i + 1] - side / 2));
      }
    }
  }

  const KINDS = [clip, unclip, sprite, rectangle, circle, line, dashes, polygon, ribbon, grid, comets];

  function contextOf(picture, width, height, alpha) {
    if (!pictures.has(picture)) {
      pictures.set(picture, new OffscreenCanvas(width, height).getContext("2d", { alpha }));
    }
    const target = pictures.get(picture).canvas;
    // Resizing clears a canvas. Done just before painting, the empty canvas is never seen.
    if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
    return pictures.get(picture);
  }

  const methods = {
    paint(picture, width, height, commands) {
      context = contextOf(picture, width, height, false);
      numbers = new Float32Array(bytesOf(commands).buffer);
      cursor = pictureCursor = 0;
      pictureNumbers = takeList(1);
      while (cursor < numbers.length) KINDS[next()]();
    },

    show(width, height, commands) {
      methods.paint(SCREEN, width, height, commands);
    },

    load(picture, width, height, pixels) {
      contextOf(picture, width, height, true).putImageData(new ImageData(bytesOf(pixels), width), 0, 0);
    },

    discard(picture) {
      const unused = pictures.get(picture)?.canvas;
      if (unused) unused.width = 0; // Safari counts a canvas's memory until it is emptied
      pictures.delete(picture);
    },
  };

  // The first message is the screen's canvas, and each later one a frame's calls.
  onmessage = ({ data: screen }) => {
    pictures.set(SCREEN, screen.getContext("2d", { alpha: false }));
    screen.oncontextrestored = () => postMessage("lost");
    onmessage = ({ data: calls }) => {
      for (const [name, ...values] of calls) methods[name](...values);
      postMessage("painted");
    };
  };
}
