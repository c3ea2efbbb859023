import { POOL_HALL } from "../../scene/looks";
import { cameraFeature } from "./feature";

export default cameraFeature(POOL_HALL);
