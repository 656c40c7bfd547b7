// The pictures of the battles that a force can be taken to. One that can't be had is left blank.
import { drawPictures } from "../shared/map/pictures.js";

await drawPictures();
