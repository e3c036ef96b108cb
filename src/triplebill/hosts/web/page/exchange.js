// Downloads, chosen and dropped files, and the clipboard, for exchange.py.

const TYPES = { gif: "image/gif", json: "application/json", zip: "application/zip" };
const DOWNLOAD_LASTS = 60_000; // Milliseconds for which the browser may still be reading it.

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS);
}

// Calls `report(name, ...values)` with what arrives, and returns the function that Python calls.
export function openExchange(report, { ARRIVAL_LIMIT }) {
  const box = document.querySelector("dialog");
  const field = box.querySelector("textarea");
  const reportText = (text) => report("text", text.toWellFormed());

  function reportFiles(files) {
    for (const file of files) {
      const reader = new FileReader();
      reader.onloadend = () => report("file", file.name.toWellFormed(), reader.result?.split(",")[1] ?? "");
      reader.readAsDataURL(file.slice(0, ARRIVAL_LIMIT + 1));
    }
  }

  // Where the page may not use the clipboard, as in an iframe, the player does it by hand.
  function byHand(words, text) {
    box.querySelector("p").textContent = words;
    field.value = text;
    box.showModal();
    field.select();
  }
  for (const type of ["keydown", "mousedown", "contextmenu", "touchstart", "touchmove", "touchend"]) {
    box.addEventListener(type, (event) => event.stopPropagation());
  }

  addEventListener("paste", (event) => {
    box.close();
    reportText(event.clipboardData.getData("text"));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length) reportFiles(event.dataTransfer.files);
    else reportText(event.dataTransfer.getData("text"));
  });

  const methods = {
    download(name, encoded) {
      const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
      const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
      download(name, new Blob([bytes], { type }));
    },
    choose() {
      const input = Object.assign(document.createElement("input"), { type: "file" });
      input.onchange = () => reportFiles(input.files);
      input.click();
    },
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        byHand("Copy this:", text);
      }
    },
    async paste() {
      try {
        reportText(await navigator.clipboard.readText());
      } catch {
        byHand("Paste it here:", "");
      }
    },
    persist: () => navigator.storage?.persist?.().catch(() => {}),
  };
  return (call) => {
    const [method, ...values] = JSON.parse(call);
    methods[method](...values);
  };
}
