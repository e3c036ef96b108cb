// Browsers send no events for a pad's buttons, so each frame is compared with the last.

const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ").map((name) => `Pad${name}`);
const PUSHED = 0.4;

function connected() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    return []; // An iframe may not be allowed pads.
  }
}

export function padPoller(report) {
  let inUse = null;
  let down = new Set();
  let tilts = "";
  return () => {
    const pads = connected();
    // Only a pad of the standard layout has its sticks on known axes. On others, a trigger may rest at -1.
    const sticks = (pad) => pad.axes.slice(0, pad.mapping === "standard" ? 4 : 2);
    const busy = (pad) => pad.buttons.some((b) => b.value > PUSHED) || sticks(pad).some((a) => Math.abs(a) > PUSHED);
    const last = pads.find((pad) => pad.index === inUse);
    if (inUse !== null && !last) {
      report("unplug");
      [inUse, down, tilts] = [null, new Set(), ""];
    }
    const pad = last && busy(last) ? last : (pads.find(busy) ?? last);
    if (!pad) return;
    inUse = pad.index;
    const now = new Set(BUTTONS.filter((_, place) => pad.buttons[place]?.value > PUSHED));
    for (const name of now) if (!down.has(name)) report("press", name);
    for (const name of down) if (!now.has(name)) report("release", name);
    down = now;
    const [x = 0, y = 0, aimX = 0, aimY = 0] = sticks(pad);
    if (tilts !== (tilts = `${[x, y, aimX, aimY]}`)) {
      report("tilt", 0, x, y);
      report("tilt", 1, aimX, aimY);
    }
  };
}
