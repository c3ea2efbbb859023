import { TELEVISED } from "../../scene/looks";
import { Calibration } from "./coach/Calibration";
import { Diagnosis, KeepButton } from "./coach/Coaching";
import { countResults } from "./coach/results";
import { cameraFeature } from "./feature";

export default cameraFeature(
  TELEVISED,
  { Diagnosis, KeepButton, start: countResults },
  { calibrate: Calibration },
);
