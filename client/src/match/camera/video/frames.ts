/** What the browser can tell of a video by itself. It may not know the codec, so each answer can be empty. */

const PATIENCE_MS = 3000;

function videoAt(src: string, event: "loadedmetadata" | "seeked", time = 0): Promise<HTMLVideoElement> {
  const video = Object.assign(document.createElement("video"), { muted: true, preload: "auto", src });
  video.currentTime = time;
  return new Promise((done) => {
    for (const type of [event, "error"]) video.addEventListener(type, () => done(video));
    setTimeout(done, PATIENCE_MS, video);
  });
}

/** It frees the decoder, of which a phone has few. */
function release(video: HTMLVideoElement): void {
  video.removeAttribute("src");
  video.load();
}

export async function lengthOf(src: string): Promise<number> {
  const video = await videoAt(src, "loadedmetadata");
  const seconds = video.videoWidth && Number.isFinite(video.duration) ? video.duration : 0;
  release(video);
  return seconds;
}

/** As an address for an image. */
export async function frameAt(src: string, time: number): Promise<string | null> {
  const video = await videoAt(src, "seeked", Math.max(time, 0.001));
  const { videoWidth: width, videoHeight: height, readyState } = video;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const isThere = width > 0 && readyState >= video.HAVE_CURRENT_DATA;
  if (isThere) canvas.getContext("2d")?.drawImage(video, 0, 0);
  release(video);
  return isThere ? canvas.toDataURL("image/jpeg") : null;
}

/** As a player shows it: 1:05. */
export const timeText = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;
