// Prints the command's tables in docs/speed.md.
import { measureBesidePeer } from "./beside-peer";
import { measureOutlook } from "./outlook";
import { measureScaling } from "./scaling";
import { measureTeams } from "./teams";

measureBesidePeer();
measureScaling();
measureTeams();
measureOutlook();
