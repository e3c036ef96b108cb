// The browser's storage, for local_storage.py. Other games may share this origin, so our keys are prefixed.

const PREFIX = "triplebill:";

const METHODS = {
  names: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [])),
  read: (name) => localStorage.getItem(PREFIX + name)?.toWellFormed(),
  write: (name, text) => localStorage.setItem(PREFIX + name, text),
  remove: (name) => localStorage.removeItem(PREFIX + name),
};

// Where storage is blocked, merely naming `localStorage` throws.
export function storage(call) {
  const [method, ...values] = JSON.parse(call);
  try {
    return JSON.stringify([METHODS[method](...values) ?? null, null]);
  } catch (error) {
    const full = error.name === "QuotaExceededError";
    return JSON.stringify([null, `the browser's storage is ${full ? "full" : "blocked"}`]);
  }
}
