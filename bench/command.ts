// Prints the command's tables in docs/speed.md.
import { measureBesidePeer } from "./beside-peer";
import { measureScaling } from "./scaling";

measureBesidePeer();
measureScaling();
