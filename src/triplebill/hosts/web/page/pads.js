// Browsers send no events for a pad's buttons, so each frame is compared with the last.

const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ").map((name) => `Pad${name}`);
const PUSHED = 0.4;
const GUESSED = 10; // Of a pad whose layout is not known, as on the desktop. The rest go by number.

function connected() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    return []; // An iframe may not be allowed pads.
  }
}

export function rumble(index, strength, seconds) {
  const effect = { duration: 1000 * seconds, strongMagnitude: strength, weakMagnitude: strength / 2 };
  const pad = connected().find((each) => each.index === index);
  pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}

export function padPoller(report) {
  const known = new Map();
  return () => {
    const pads = connected();
    for (const index of known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      known.delete(index);
      report("unplug", index);
    }
    for (const pad of pads) {
      const last = known.get(pad.index) ?? { down: [], tilts: "" };
      if (!known.has(pad.index)) report("describe", pad.id ?? "", pad.index);
      const named = pad.mapping === "standard" ? BUTTONS.length : GUESSED;
      const nameOf = (place) => (place < named ? BUTTONS[place] : `Pad${place + 1}`);
      const down = [...pad.buttons].flatMap(({ value }, place) => (value > PUSHED ? [nameOf(place)] : []));
      for (const name of down) if (!last.down.includes(name)) report("press", name, pad.index);
      for (const name of last.down) if (!down.includes(name)) report("release", name, pad.index);
      // Only a pad of the standard layout has its sticks on known axes. On others, a trigger may rest at -1.
      const [x = 0, y = 0, aimX = 0, aimY = 0] = pad.axes.slice(0, pad.mapping === "standard" ? 4 : 2);
      const tilts = `${[x, y, aimX, aimY]}`;
      if (tilts !== last.tilts) {
        report("tilt", 0, x, y, pad.index);
        report("tilt", 1, aimX, aimY, pad.index);
      }
      known.set(pad.index, { down, tilts });
    }
  };
}
