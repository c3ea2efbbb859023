/** The camera: a position from a photo, and analysed shots from a video. */

import type { FunctionComponent } from "preact";
import { words } from "#words/camera";
import type { Look } from "../../scene/looks";
import { AidButton } from "../controls/Aids";
import { Photo } from "../placing/Photo";
import { usePage } from "../state/context";
import type { Feature } from "../state/state";
import { filmOf } from "./video/film";
import { type Coach, Shots } from "./video/Shots";

function BackToVideo() {
  const state = usePage();
  if (state.session.mode.value !== "practice" || filmOf(state).shots.value.length === 0) return null;
  return <AidButton icon="video" label={words.backToVideo} onClick={() => state.openDialog("video")} />;
}

/** The games on one kind of table give their look, and whatever their coach adds. */
export function cameraFeature(
  look: Look,
  coach?: Coach,
  dialogs?: Record<string, FunctionComponent>,
): Feature {
  return {
    slots: { offers: BackToVideo },
    dialogs: { ...dialogs, photo: Photo, video: () => <Shots look={look} coach={coach} /> },
    start(state) {
      coach?.start(state);
      if (!("camera" in state.navigation.address.peek())) return;
      state.navigation.amend({ camera: undefined }, "replace");
      state.openDialog("video");
    },
  };
}
