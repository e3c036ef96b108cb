// Decodes Ogg Vorbis where the browser cannot, as in Safari before 18.4. The decoder is fetched only there.

let decoder;
let queue = Promise.resolve();

function loadDecoder() {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: "ogg-vorbis-decoder.min.js" });
    script.onload = () => resolve(new globalThis["ogg-vorbis-decoder"].OggVorbisDecoderWebWorker());
    script.onerror = reject;
    document.head.append(script);
  });
}

async function decode(bytes) {
  const worker = await (decoder ??= loadDecoder());
  await worker.ready;
  const { channelData, sampleRate, samplesDecoded } = await worker.decodeFile(new Uint8Array(bytes));
  await worker.reset();
  const buffer = new AudioBuffer({ length: samplesDecoded, numberOfChannels: channelData.length, sampleRate });
  channelData.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return buffer;
}

// The decoder takes one file at a time.
export function decodeVorbis(bytes) {
  const decoded = queue.then(() => decode(bytes));
  queue = decoded.catch(() => {});
  return decoded;
}
