import { readFileSync } from "node:fs";
import { winners } from "./winners.js";

console.log(await winners(readFileSync("club-swiss.trf")));
