// Collects what the player does, as calls to be made on the engine's Devices.

const BUTTONS = { 0: "Click", 1: "MiddleClick", 2: "RightClick" };
const MODIFIER = /^(Control|Alt|Meta)/;
const EDITOR_CHORDS = /^[cosvxyz]$/i; // With Ctrl.

export function listen(canvas, painter, onGesture, editing) {
  const calls = [];
  const report = (...call) => calls.push(call);

  function placeOf({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    return [((clientX - box.left) * painter.WIDTH) / box.width, ((clientY - box.top) * painter.HEIGHT) / box.height];
  }
  const point = (event) => report("point", ...placeOf(event));

  // Taking the touch events also stops the browser from scrolling, zooming, or faking a mouse.
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    const hear = (event) => {
      if (event.cancelable) event.preventDefault();
      if (type === "touchend") onGesture();
      for (const finger of event.changedTouches) {
        if (type === "touchstart" || type === "touchmove") report("touch", finger.identifier, ...placeOf(finger));
        else report("lift", finger.identifier);
      }
    };
    addEventListener(type, hear, { passive: false });
  }

  addEventListener("keydown", (event) => {
    onGesture();
    const forBrowser = event.ctrlKey || event.metaKey || event.altKey || /^F(5|11|12)$/.test(event.code);
    const chord = editing && (event.ctrlKey || event.metaKey) && !event.altKey && EDITOR_CHORDS.test(event.key);
    const ours = !forBrowser || chord || (editing && event.code === "F5" && !event.ctrlKey);
    // Left alone, Ctrl+V brings a paste event.
    if (ours && !(chord && /v/i.test(event.key))) event.preventDefault();
    if (editing && /^Key/.test(event.code) && /^[a-z]$/i.test(event.key)) report("layout", { [event.code]: event.key });
    if (!event.repeat && (ours || MODIFIER.test(event.code))) report("press", event.code);
    // AltGr, which types letters, is reported as Ctrl and Alt together.
    const command = event.metaKey || (event.ctrlKey && !event.altKey);
    if (editing && !command && [...event.key].length === 1) report("type", event.key);
  });
  addEventListener("keyup", (event) => report("release", event.code));
  addEventListener("mousemove", point);
  addEventListener("mousedown", (event) => {
    onGesture();
    canvas.focus(); // In an iframe, this is what brings the keyboard.
    point(event);
    if (event.button in BUTTONS) report("press", BUTTONS[event.button]);
  });
  addEventListener("mouseup", (event) => event.button in BUTTONS && report("release", BUTTONS[event.button]));
  addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      report("scroll", -event.deltaY, event.timeStamp / 1000);
    },
    { passive: false },
  );
  addEventListener("blur", () => report("focus", false));
  addEventListener("focus", () => report("focus", true));
  document.addEventListener("visibilitychange", () => document.hidden && report("blur"));

  // Not every browser tells the layout, and none does in an iframe. Keys then keep their QWERTY names.
  navigator.keyboard?.getLayoutMap().then(
    (keys) => report("layout", Object.fromEntries([...keys].filter(([code]) => code.startsWith("Key")))),
    () => {},
  );
  return calls;
}
