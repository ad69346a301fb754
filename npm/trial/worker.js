import { winners } from "./winners.js";

onmessage = async ({ data }) => postMessage(await winners(data).catch(String));
