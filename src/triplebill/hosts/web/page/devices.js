// Collects what the player does, as calls to be made on the engine's Devices.

const BUTTONS = { 0: "Click", 1: "MiddleClick", 2: "RightClick" };
const WHEEL_GAP = 120; // Milliseconds. A touchpad sends a stream of tiny turns.

export function listen(canvas, { WIDTH, HEIGHT }, onGesture) {
  const happenings = [];
  const report = (...call) => happenings.push(call);
  let lastTurn = 0;

  function placeOf({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    return [((clientX - box.left) * WIDTH) / box.width, ((clientY - box.top) * HEIGHT) / box.height];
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
    if (forBrowser) return;
    event.preventDefault();
    if (!event.repeat) report("press", event.code);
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
      if (!event.deltaY || event.timeStamp - lastTurn < WHEEL_GAP) return;
      lastTurn = event.timeStamp;
      report("tap", event.deltaY < 0 ? "WheelUp" : "WheelDown");
    },
    { passive: false },
  );
  addEventListener("blur", () => report("blur"));
  document.addEventListener("visibilitychange", () => document.hidden && report("blur"));

  // Not every browser tells the layout, and none does in an iframe. Keys then keep their QWERTY names.
  navigator.keyboard?.getLayoutMap().then(
    (keys) => report("layout", Object.fromEntries([...keys].filter(([code]) => code.startsWith("Key")))),
    () => {},
  );
  return happenings;
}
